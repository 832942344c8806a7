import { useEffect, useRef, useState } from "preact/hooks";
import type { GameEvent, Side } from "../api/types";
import { Die } from "../art/Die";
import { Emblem } from "../art/PieceArt";
import { type Table, useTable } from "../game/table";
import { CaseLink } from "../rules/CaseLink";
import { ActionCard, Letters } from "../rules/cards";
import { details } from "../ui/details";
import { Button } from "../ui/parts";
import { cx, pure, signed } from "../ui/util";

const PAGE = 80;

/** Events that change who is winning. */
const MAJOR =
  /^(loyalty|rebellion.*|rebel_control|imperial_control|killed|captured|mission_succeeded|galactic_event|secret|base_revealed|atrocity|game_over)$/;

/** An event's sentence, in which its place shows itself on the board when clicked. */
function Sentence({ table, event }: { table: Table; event: GameEvent }) {
  const place = event.facts?.place ? table.rules.place(Number(event.facts.place)) : undefined;
  const at = place ? event.text.lastIndexOf(place.name) : -1;
  if (!place || at < 0) return event.text;
  const show = () => {
    table.show(place.id);
    table.tab.value = "board";
  };
  return (
    <>
      {event.text.slice(0, at)}
      <button type="button" class="place-link" onClick={show}>
        {place.name}
      </button>
      {event.text.slice(at + place.name.length)}
    </>
  );
}

function DrawnCard({ table: { rules }, event: { facts = {} } }: { table: Table; event: GameEvent }) {
  const [event, letters] = [rules.actionEvent(String(facts.event)), String(facts.letters)];
  const terrain = rules.place(Number(facts.place)).environ?.type ?? "air";
  return (
    <button
      type="button"
      class={`log-card ${terrain}`}
      {...details(() => <ActionCard id={Number(facts.card)} event={event} terrain={terrain} letters={letters} />)}
    >
      <small>Card {String(facts.card)}</small>
      {event.name}
      <Letters letters={letters} />
    </button>
  );
}

const Line = pure(({ table, event, fresh, first }: { table: Table; event: GameEvent; fresh: boolean; first: boolean }) => {
  const { kind, dice, column, modifiers, facts } = event;
  const side = kind === "player_turn" && (facts?.side as Side);
  return (
    <li class={cx(side && `turn ${side}`, MAJOR.test(kind) && "major", fresh && "fresh")}>
      {first && <p class="news">New since your last move</p>}
      <p>
        {side && <Emblem side={side} />}
        {kind === "action_card" ? <DrawnCard table={table} event={event} /> : <Sentence table={table} event={event} />}{" "}
        {!side && <CaseLink rules={table.rules} id={event.case} />}
      </p>
      {(dice || column || modifiers) && (
        <p class="roll">
          {dice?.map((value, at) => (
            <Die key={at} value={value} />
          ))}
          {column && <span>Column {column.replace("..", " to ")}</span>}
          {modifiers?.map(({ name, value }, at) => (
            <span key={at}>
              {name} <b>{signed(value)}</b>
            </span>
          ))}
        </p>
      )}
    </li>
  );
});

/** A phone shows the log or the board. This line under the board gives the gist of what is new, and opens the log. */
export function Latest() {
  const table = useTable();
  const seen = table.seen.value;
  const log = table.log.value;
  const fresh = log.slice(log.findLastIndex(({ seq }) => seq <= seen) + 1).filter(({ event }) => event.kind !== "player_turn");
  const gist = (fresh.findLast(({ event }) => MAJOR.test(event.kind)) ?? fresh.at(-1))?.event;
  const open = () => {
    table.tab.value = "log";
  };
  return (
    <button type="button" class="latest" onClick={open}>
      <span aria-live="polite">{gist?.text ?? "Nothing new since your last move."}</span>
      {fresh.length > 1 && <b>+{fresh.length - 1} more</b>}
    </button>
  );
}

export function Log() {
  const table = useTable();
  const [pages, setPages] = useState(1);
  const scroller = useRef<HTMLDivElement>(null);
  const log = table.log.value;
  const seen = table.seen.value;
  const firstFresh = seen > 0 && table.side && !table.past.value ? log.findLastIndex(({ seq }) => seq <= seen) + 1 : -1;
  // The list is laid out from the bottom, so it stays at its end unless the reader has scrolled away.
  useEffect(() => void (table.chooser.value && scroller.current?.scrollTo(0, 0)), [table.chooser.value]);
  return (
    <div class="log" ref={scroller}>
      <div>
        {log.length > pages * PAGE && (
          <Button kind="quiet" onClick={() => setPages(pages * 3)}>
            Show earlier events
          </Button>
        )}
        {log.length === 0 && <p class="muted">Nothing has happened yet.</p>}
        <div role="log">
          <ol>
            {log.slice(-pages * PAGE).map(({ index, seq, event }) => (
              <Line key={index} table={table} event={event} fresh={seq > seen} first={index === firstFresh} />
            ))}
          </ol>
        </div>
      </div>
    </div>
  );
}
