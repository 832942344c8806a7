// What it takes to win, and all that is in force or known but has no place on the board.
import type { ComponentChildren } from "preact";
import { Emblem } from "../art/PieceArt";
import { type Table, useTable } from "../game/table";
import { CaseLink } from "../rules/CaseLink";
import { assignmentName } from "../rules/cards";
import { SIDE_NAMES, SIDES } from "../rules/ruleset";
import { words } from "../ui/util";

export function Goals({ table: { scenario, rules, view } }: { table: Table }) {
  return (
    <>
      {SIDES.map((side) => (
        <p key={side} class={`goal ${side}`}>
          <Emblem side={side} />
          <span>
            <b>{SIDE_NAMES[side]}.</b> {scenario[`${side}_goal`]}
          </span>
        </p>
      ))}
      <p class="muted">
        The Rebel has {view.value.score} of {scenario.victory_points} points. How they are counted:{" "}
        <CaseLink rules={rules} id={scenario.victory_case} />
      </p>
    </>
  );
}

/** A titled list of terms, left out when empty. */
function Section({ title, rows }: { title: string; rows: [term: ComponentChildren, text?: ComponentChildren][] }) {
  if (rows.length === 0) return null;
  return (
    <>
      <h3 class="info-title">{title}</h3>
      {rows.map(([term, text], at) => (
        <p key={at}>
          <b>{term}</b> <span class="muted">{text}</span>
        </p>
      ))}
    </>
  );
}

export function Status() {
  const table = useTable();
  const { rules } = table;
  const { effects = {}, counters = {}, galactic, planets } = table.view.value;
  const known = Object.entries(planets).map(([id, state]) => ({ ...state, name: rules.place(Number(id)).name }));
  const ruledOut = known.filter((planet) => planet.ruled_out).map(({ name }) => name);
  const events = (galactic?.past_events ?? []).map(rules.galacticEvent).toReversed();
  return (
    <div class="info-page">
      <h3 class="info-title">How to win</h3>
      <Goals table={table} />
      <Section
        title="In force"
        rows={Object.values(effects).map(({ name, text, place }) => [
          place ? `${name} (${rules.place(place).name})` : name,
          text,
        ])}
      />
      <Section title="Counts" rows={Object.entries(counters).map(([name, value]) => [words(name), value])} />
      <Section
        title="Planet secrets that you know"
        rows={known.flatMap(({ name, secret, revealed }) =>
          secret ? [[`${name}: ${rules.secret(secret).name}${revealed ? " (revealed)" : ""}.`, rules.secret(secret).text]] : [],
        )}
      />
      <Section title="Ruled out as the Rebel base" rows={ruledOut.length > 0 ? [[ruledOut.join(", ")]] : []} />
      <Section
        title="Coming assignments"
        rows={(galactic?.upcoming ?? []).map((id, at) => [`${at + 1}.`, assignmentName(rules, id)])}
      />
      <Section title="Galactic events, latest first" rows={events.map(({ name, text }) => [`${name}.`, text])} />
    </div>
  );
}
