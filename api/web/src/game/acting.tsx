// What a click does: takes a step, sends an action, or finds out why it cannot.
import { call, Refusal } from "../api/socket";
import type { Action, Piece } from "../api/types";
import { OptionRow } from "../panel/OptionRow";
import { CaseLink } from "../rules/CaseLink";
import { hideDetails } from "../ui/details";
import { confirm, openDialog } from "../ui/dialog";
import { toast, toastError } from "../ui/toast";
import { refusedAs } from "./session";
import { listed, type Step } from "./steps";
import { type Table, TableContext } from "./table";

function explain(table: Table, error: unknown) {
  if (refusedAs(error, "stale_seq")) return toast("The game had moved on, so that was not played.");
  if (!(error instanceof Refusal)) return toastError(error);
  toast(
    <>
      {error.message} <CaseLink rules={table.rules} id={error.ruleCase} />
    </>,
  );
}

/** Sends an action, asking first if it would lose the game. */
export async function act(table: Table, action: Action, careful = true) {
  const { session } = table;
  const seq = session.seq.value;
  if (session.busy.value) return;
  toast();
  try {
    await session.act(action, careful);
  } catch (error) {
    if (!refusedAs(error, "would_lose")) return explain(table, error);
    const agreed = await confirm("This loses the game", "The other side wins as soon as you do this.", "Do it anyway");
    if (agreed && session.seq.value === seq) await act(table, action, false);
  }
}

export async function resign(table: Table) {
  if (await confirm("Resign?", "The other side wins, and the game cannot be taken up again.", "Resign"))
    await act(table, { type: "resign" });
}

export function undo(table: Table) {
  if (table.chooser.value && table.view.value.can_undo) act(table, { type: "undo" });
}

export async function take(table: Table, step: Step, afresh = false) {
  const chooser = table.chooser.value;
  const { action, complete } = step.option;
  hideDetails();
  if (complete) return act(table, action);
  if (!chooser || table.session.busy.value) return;
  toast();
  // The map shows planets well enough; anything smaller needs its system on view.
  const place = table.placeOf(step);
  if (place && (place.kind !== "planet" || table.focus.value)) table.show(place.id);
  // A ship goes nowhere without its pilot, so one click takes both.
  const piece = table.position.value.piece(step.pieces[0]);
  const pilot = piece && action.type === "move" && table.rules.type(piece.type).kind === "ship" && piece.holder;
  const draft = pilot && !listed(action).includes(pilot) ? { ...action, units: [...listed(action), pilot] } : action;
  await chooser
    .enter(draft, { afresh })
    .catch((error) => (draft === action ? Promise.reject(error) : chooser.enter(action, { afresh })))
    .catch((error) => chooser === table.chooser.value && explain(table, error));
}

export function prefetch(table: Table, steps?: Step[]) {
  for (const { option } of steps ?? []) if (!option.complete) table.chooser.value?.ask(option.action);
}

/** Takes the one step, or asks which of several. */
export function takeOne(table: Table, steps: Step[], title: string, afresh = false) {
  const chooser = table.chooser.value;
  if (steps.length === 1 && steps[0]) return take(table, steps[0], afresh);
  return openDialog(title, ({ close }) => (
    <TableContext.Provider value={table}>
      <div class="options">
        {chooser !== table.chooser.value
          ? "The game has moved on."
          : steps.map((step) => <OptionRow key={step} step={step} onTaken={close} />)}
      </div>
    </TableContext.Provider>
  ));
}

/** Handles a click on a piece, and reports whether it meant anything. */
export function clickPiece(table: Table, piece: Piece): boolean {
  const chooser = table.chooser.value;
  const lit = table.lit.value;
  const { name } = table.rules.type(piece.type);
  const steps = lit.pieces.get(piece.id);
  if (!chooser) return false;
  if (steps) takeOne(table, steps, name);
  else if (table.selected.value.includes(piece.id)) chooser.drop(piece.id).catch((error) => explain(table, error));
  else if (lit.places.has(piece.at)) clickPlace(table, piece.at as number);
  else {
    // A piece that could have begun the draft begins it anew.
    const others = table.light(chooser.firstSteps.value, false).pieces.get(piece.id);
    if (!others?.every((step) => !step.option.complete)) return false;
    takeOne(table, others, name, true);
  }
  return true;
}

/** Handles a click on a place, and reports whether it meant anything. One that is not lit says why not. */
export function clickPlace(table: Table, place: number): boolean {
  const chooser = table.chooser.value;
  const { name, kind } = table.rules.place(place);
  const steps = table.lit.value.places.get(place);
  if (steps) takeOne(table, steps, name);
  if (steps || !chooser) return !!steps;

  const draft = chooser.draft.value;
  // A draft that began with one place can begin anew with another.
  const others = draft?.at
    ? table
        .light(chooser.firstSteps.value, false)
        .places.get(place)
        ?.filter(({ option }) => !option.complete)
    : undefined;
  if (others?.length) {
    takeOne(table, others, name, true);
    return true;
  }

  // The question to put to the server is a lit place's action, with this place in its stead.
  const sameScale = (step: Step) => step.place && (table.rules.place(step.place).kind === "planet") === (kind === "planet");
  const like = [...table.lit.value.places.values()].flat().find(sameScale)?.option;
  const { address } = table.session;
  let answer: Promise<unknown>;
  if (like?.complete) {
    answer = call("check", { ...address, body: { action: { ...like.action, [like.action.to ? "to" : "at"]: place } } });
  } else if (like?.action.at) {
    answer = chooser.ask({ ...like.action, at: place }).reply;
  } else if (draft?.type === "move" && draft.units && kind !== "planet") {
    answer = call("check", { ...address, body: { action: { ...draft, to: place } } });
  } else {
    const needsPieces = kind !== "planet" && chooser.steps.value.some(({ option }) => option.action.from);
    if (needsPieces) toast("Choose the pieces to move first, and then where they go.");
    return needsPieces;
  }
  answer.catch((error) => explain(table, error));
  return true;
}
