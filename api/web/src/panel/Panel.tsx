// The panel that says whose move it is, and offers the pending decision.

import { useEffect, useRef } from "preact/hooks";
import type { Seat } from "../api/seats";
import type { Schemas } from "../api/types";
import { Emblem } from "../art/PieceArt";
import { canNotify, notifying, toggleNotifications } from "../club/notifications";
import { openOrders } from "../club/orders";
import { Aftermath, Players } from "../club/Players";
import { act, undo } from "../game/acting";
import type { Chooser } from "../game/chooser";
import { download, openInvite } from "../game/sharing";
import { CLOSING } from "../game/steps";
import { useTable } from "../game/table";
import { showUpdate, stepHistory } from "../info/History";
import { CaseLink } from "../rules/CaseLink";
import { SIDE_NAMES } from "../rules/ruleset";
import { Button } from "../ui/parts";
import { Link } from "../ui/router";
import { wide } from "../ui/screen";
import { cx, plural } from "../ui/util";
import { Guide } from "./Guide";
import { Advice, HintButton } from "./Hint";
import { OddsList } from "./OptionRow";
import { Steps } from "./Steps";

/** How to go on, in terms of the screen. The engine's prompt says what the decision is. */
function useHint(chooser: Chooser): string | undefined {
  const { lit, selected, focus } = useTable();
  const { places, pieces, stars } = lit.value;
  const [draft, chosen] = [chooser.draft.value, selected.value.length > 0];
  if (draft?.type === "assign" && chosen)
    return `${pieces.size > 0 ? "Add more characters, or choose" : "Choose"} a mission.${wide.value ? " Each shows its chance, if no event interferes." : ""}`;
  if (draft?.type === "wound" || draft?.type === "lose") return `${selected.value.length} chosen so far.`;
  if (draft?.type === "buy") return "Choose a unit, or another place on the board.";
  if (stars.size > 0 && !focus.value) return "Choose a lit system on the map.";
  if (stars.size > 0 && !stars.has(focus.value ?? 0)) return "Your choices are in other systems.";
  if (places.size > 0 && pieces.size > 0 && chosen) return "Add more pieces, or choose a lit place.";
  if (pieces.size > 0) return chosen ? "Add more pieces." : "Choose a lit piece.";
  return places.size > 0 ? "Choose a lit place." : undefined;
}

function Helps({ midway }: { midway?: boolean }) {
  const table = useTable();
  return (
    <>
      {table.view.value.can_undo && (
        <Button icon="undo" onClick={() => undo(table)}>
          Undo
        </Button>
      )}
      {!midway && !table.session.summary.value?.rated && <HintButton />}
    </>
  );
}

function Deciding({ chooser }: { chooser: Chooser }) {
  const table = useTable();
  const { decision } = chooser;
  const draft = chooser.draft.value;
  const hint = useHint(chooser);
  // A piece to place is always in hand, so that is no step to go back from.
  const midway = draft && draft.type !== "place";
  const closing = decision.options.filter(({ action }) => CLOSING.includes(action.type));
  // The brightest button must not be one that throws a turn away. Leaving the stacks alone is the usual answer.
  const routine = decision.kind === "stack" || decision.options.length === 1;
  const foremost = closing.find(({ action, suggested }) => action.type !== "end" || suggested || routine);
  const body = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // The button that had the focus has often just gone, which would send a keyboard back to the top of the page.
    if (document.activeElement === document.body) body.current?.focus({ preventScroll: true });
  }, [chooser, draft]);
  useEffect(() => void body.current?.scrollTo(0, 0), [chooser, table.advice.value]);
  return (
    <>
      <div class="panel-body" ref={body} tabIndex={-1} data-kind={decision.kind}>
        {table.advice.value ? <Advice /> : !wide.value && !midway && <Guide />}
        {hint && <p class="hint">{hint}</p>}
        <Steps chooser={chooser} />
      </div>
      <footer>
        {midway && (
          <Button icon="back" onClick={() => chooser.back()}>
            Back
          </Button>
        )}
        {wide.value && <Helps midway={midway} />}
        {closing.map(({ action, label, odds }) => (
          <Button
            key={label}
            class="closing"
            kind={action === foremost?.action && !midway ? "primary" : undefined}
            data-choice={action.type}
            // The second click of a double click would end the next step as well.
            onClick={(event) => (event.detail < 2 || action.type === "draw") && act(table, action)}
          >
            {label}
            {odds && <OddsList odds={odds} />}
          </Button>
        ))}
      </footer>
    </>
  );
}

function Outcome({ result }: { result: Schemas["Result"] }) {
  const table = useTable();
  const { winner } = result;
  return (
    <>
      <div class={cx("panel-body outcome", winner)}>
        {winner !== "nobody" && <Emblem side={winner} />}
        <h2>
          {winner === "nobody"
            ? "No winner"
            : !table.side
              ? `The ${SIDE_NAMES[winner]} wins`
              : winner === table.side
                ? "Victory"
                : "Defeat"}
        </h2>
        <p>
          {result.reason} <CaseLink rules={table.rules} id={result.case} />
        </p>
        <p class="muted">The Rebel ends with {plural(result.rebel_points, "point")}.</p>
        <Aftermath />
      </div>
      <footer>
        <Button icon="clock" onClick={() => showUpdate(table, 1)}>
          Replay
        </Button>
        <Button icon="download" onClick={() => download(table)}>
          Download
        </Button>
        <Link href="/" class="button primary closing">
          New game
        </Link>
      </footer>
    </>
  );
}

/** On a phone the panel shares its room with the board, and gives way to the other tabs. */
function Folding() {
  const { folded, tab } = useTable();
  const hidden = folded.value || tab.value !== "board";
  const toggle = () => {
    folded.value = !hidden;
    tab.value = "board";
  };
  return (
    <Button
      id="fold"
      kind="quiet"
      icon={hidden ? "up" : "down"}
      label={hidden ? "Show the choices" : "Hide the choices"}
      onClick={toggle}
    />
  );
}

/** What keeps a game moving while the other person has the decision. */
function WhileWaiting() {
  const { session, side } = useTable();
  const summary = session.summary.value;
  // In a live game the decision comes back in moments, and the buttons would only flicker.
  if (!side || summary?.opponent !== "human" || session.clock.value?.pace.mode === "live") return null;
  return (
    <>
      <Button icon="chip" onClick={() => openOrders(session)}>
        Standing orders
      </Button>
      {canNotify && !notifying.value && (
        <Button icon="bell" onClick={toggleNotifications}>
          Notify me
        </Button>
      )}
    </>
  );
}

/** A phone shows the board or the History tab, so it needs a way to step with the board in view. */
function InThePast() {
  const table = useTable();
  return (
    <>
      {!wide.value && table.tab.value !== "history" && (
        <>
          <Button icon="back" label="Previous step" disabled={table.past.value === 1} onClick={() => stepHistory(table, -1)} />
          <Button icon="next" label="Next step" onClick={() => stepHistory(table, 1)} />
        </>
      )}
      <Button kind="primary" class="closing" onClick={() => showUpdate(table, Infinity)}>
        Back to the present
      </Button>
    </>
  );
}

export function Panel({ seat, handOver }: { seat?: Seat; handOver?(): void }) {
  const table = useTable();
  const { session } = table;
  const { waiting_for: waiting, result } = table.view.value;
  const chooser = table.chooser.value;
  const past = table.past.value;
  const listing = chooser?.decision.options.some(({ action }) => !CLOSING.includes(action.type));
  const invite = !session.summary.value?.joined && seat?.invite;
  const other = waiting && SIDE_NAMES[waiting];
  const [title, prompt] = past
    ? ["History", `Step ${past} of ${session.seq.value}.`]
    : chooser
      ? ["Your move", chooser.decision.prompt]
      : result
        ? ["Game over"]
        : ["Waiting", invite ? "Your opponent has not joined yet." : `The ${other} is deciding.`];
  return (
    <section
      class={cx("panel", chooser && "mine", listing && "listing", table.folded.value && "folded", waiting)}
      aria-label="Decision"
    >
      <Players />
      <header aria-live="polite">
        <p class="eyebrow">
          {waiting && !past && <Emblem side={waiting} />}
          {title}
        </p>
        {prompt && (
          <h2>
            {prompt} <CaseLink rules={table.rules} id={chooser?.decision.case} />
          </h2>
        )}
        {!wide.value && (chooser || result) && (
          <div class="panel-tools" aria-live="off">
            {chooser && <Helps />}
            <Folding />
          </div>
        )}
      </header>
      {chooser ? (
        <Deciding chooser={chooser} />
      ) : result && !past ? (
        <Outcome result={result} />
      ) : (
        <footer>
          {past ? (
            <InThePast />
          ) : handOver ? (
            <Button kind="primary" class="closing" id="hand-over" onClick={handOver}>
              Hand over to the {other}
            </Button>
          ) : invite ? (
            <Button kind="primary" class="closing" icon="link" onClick={() => openInvite(session, invite)}>
              Invite your opponent
            </Button>
          ) : (
            <WhileWaiting />
          )}
        </footer>
      )}
    </section>
  );
}
