// Standing orders, which answer a seat's routine decisions during the other side's turn.

import { useState } from "preact/hooks";
import { call } from "../api/socket";
import type { Schemas } from "../api/types";
import type { Session } from "../game/session";
import { openDialog } from "../ui/dialog";
import { Button } from "../ui/parts";
import { toast } from "../ui/toast";
import { useLoad, words } from "../ui/util";
import { Form, Select } from "./forms";
import { setting } from "./settings";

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

type Orders = Record<string, string>;

/** Each gives a kind of decision the first of these orders that it can take. */
const PRESETS = {
  "Ask me everything": [],
  "Act at good odds": ["good_odds"],
  "Never wait for me": ["good_odds", "computer"],
};

/** The orders last saved, in any game. */
const usual = setting<Orders>("orders", {});

function OrdersForm({ standing, save }: { standing: Schemas["StandingOrders"]; save(orders: Orders): Promise<void> }) {
  const [orders, setOrders] = useState<Orders>(standing.orders);
  const kinds = Object.entries(standing.choices).toSorted(([, a], [, b]) => b.length - a.length);
  const each = (orderFor: (kind: string, choices: string[]) => string | undefined): Orders =>
    Object.fromEntries(kinds.map(([kind, choices]) => [kind, orderFor(kind, choices)]).filter(([, order]) => order));
  const preset = (wishes: string[]) => each((_, choices) => wishes.find((wish) => choices.includes(wish)));
  return (
    <Form verb="Save" kind="primary" send={(fields) => save(each(fields.text))}>
      <p>They answer for you during the other side’s turn, so that a slow game keeps moving. Your opponent cannot read them.</p>
      <div class="actions">
        {Object.entries(PRESETS).map(([name, wishes]) => (
          <Button key={name} onClick={() => setOrders(preset(wishes))}>
            {name}
          </Button>
        ))}
        {Object.keys(usual.value).length > 0 && <Button onClick={() => setOrders({ ...usual.value })}>As I last saved</Button>}
      </div>
      <div class="pair">
        {kinds.map(([kind, choices]) => (
          <Select
            key={kind}
            label={KINDS[kind] ?? words(kind)}
            name={kind}
            value={orders[kind] ?? ""}
            options={[["", "Ask me"], ...choices.map((order) => [order, ORDERS[order] ?? words(order)])]}
            onChange={(order) => setOrders({ ...orders, [kind]: order })}
          />
        ))}
      </div>
    </Form>
  );
}

export function openOrders({ address }: Session) {
  openDialog("Standing orders", ({ close }) => {
    const { value, error } = useLoad(() => call("orders", address), []);
    const save = async (orders: Orders) => {
      await call("set_orders", { ...address, body: { orders } });
      usual.value = orders;
      close();
      toast("Your standing orders are saved.");
    };
    return value ? <OrdersForm standing={value} save={save} /> : <p class="muted">{error?.message ?? "Loading…"}</p>;
  });
}
