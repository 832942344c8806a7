// Standing orders, which answer a seat's routine decisions during the other side's turn.
import { call } from "../api/socket";
import type { Session } from "../game/session";
import { openDialog } from "../ui/dialog";
import { toast } from "../ui/toast";
import { useLoad, words } from "../ui/util";
import { type Fields, Form, Select } from "./forms";

const ORDERS: Record<string, string> = { good_odds: "At good odds", computer: "The computer decides" };

const KINDS: Record<string, string> = {
  search: "Search",
  intercept: "Intercept",
  base_fire: "Fire a defence base",
  aid: "Send aid",
  react: "React",
  attack: "Attack",
  engage: "Engage",
  declare: "Declare a fight’s aim",
  defend: "Choose defenders",
  fleet_attack: "Attack a fleet",
  guard: "Guard prisoners",
  hand_over: "Hand over",
  leader: "Choose a leader",
  losses: "Take losses",
  stack: "Choose a stack",
  wounds: "Share wounds",
};

export function openOrders({ address }: Session) {
  openDialog("Standing orders", ({ close }) => {
    const { value, error } = useLoad(() => call("orders", address), []);
    if (!value) return <p class="muted">{error?.message ?? "Loading…"}</p>;
    const kinds = Object.entries(value.choices).toSorted(([, a], [, b]) => b.length - a.length);
    const send = async (fields: Fields) => {
      const orders = Object.fromEntries(kinds.map(([kind]) => [kind, fields.text(kind)]).filter(([, order]) => order));
      await call("set_orders", { ...address, body: { orders } });
      close();
      toast("Your standing orders are saved.");
    };
    return (
      <Form verb="Save" kind="primary" send={send}>
        <p>They answer for you during the other side’s turn, so that a slow game keeps moving. Your opponent cannot read them.</p>
        <div class="pair">
          {kinds.map(([kind, orders]) => (
            <Select
              key={kind}
              label={KINDS[kind] ?? words(kind)}
              name={kind}
              initial={value.orders[kind]}
              options={[["", "Ask me"], ...orders.map((order) => [order, ORDERS[order] ?? words(order)])]}
            />
          ))}
        </div>
      </Form>
    );
  });
}
