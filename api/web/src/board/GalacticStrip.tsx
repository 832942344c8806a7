// The Galactic Game's tracks and cards, kept in view above the board.
import { Emblem } from "../art/PieceArt";
import { useTable } from "../game/table";
import { assignmentName, TextCard } from "../rules/cards";
import { SIDE_NAMES, SIDES } from "../rules/ruleset";
import { details } from "../ui/details";
import { Icon } from "../ui/Icon";
import { Card } from "../ui/parts";
import { wide } from "../ui/screen";

export function GalacticStrip() {
  const table = useTable();
  const { rules } = table;
  const { galactic } = table.view.value;
  if (!galactic) return null;
  const { base, assignment, debt } = galactic;
  const orders = assignment ? assignmentName(rules, assignment) : undefined;
  const event = galactic.event ? rules.galacticEvent(galactic.event) : undefined;
  return (
    <div class="galactic">
      {SIDES.map((side) => (
        <div key={side} class={side}>
          <Emblem side={side} />
          <span class="eyebrow">
            {SIDE_NAMES[side]}
            <span class="wide-only"> resources</span>
          </span>
          <b>
            {galactic[`${side}_points`]}
            {side === "imperial" && !!debt && ` (owes ${debt})`}
          </b>
        </div>
      ))}
      <button
        type="button"
        class="event"
        disabled={!event}
        {...details(() => event && <TextCard kind="Galactic event" of={event} />)}
      >
        <Icon name="galaxy" />
        <span class="eyebrow">Event</span>
        <b>{event?.name ?? "None"}</b>
      </button>
      <button
        type="button"
        disabled={!orders}
        {...details(() => (
          <Card kind="Strategic assignment" title={orders} tone="imperial">
            {rules.stage("strategic_assignment").text} On the map they have a heavy border.
          </Card>
        ))}
      >
        <Icon name="star" />
        <span class="eyebrow">Assignment</span>
        <b>{(wide.value ? orders : orders?.replace("Provinces", "Prov.")) ?? "None"}</b>
      </button>
      <button type="button" disabled={!base} onClick={() => base && table.show(base)}>
        <Icon name="flag" />
        <span class="eyebrow">
          <span class="wide-only">Rebel </span>base
        </span>
        <b>
          {base ? rules.place(base).name : "Unknown"}
          {!!base && !galactic.base_revealed && <span class="wide-only"> (secret)</span>}
        </b>
      </button>
    </div>
  );
}
