// The body of the panel. Steps are laid out by their shape, not by the kind of decision, so a new kind needs no new code.
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Action, Piece } from "../api/types";
import { PieceArt } from "../art/PieceArt";
import { Token } from "../board/Token";
import { take } from "../game/acting";
import type { Chooser } from "../game/chooser";
import { CLOSING, type Step } from "../game/steps";
import { type Table, useTable } from "../game/table";
import { PieceCard } from "../rules/cards";
import { details } from "../ui/details";
import { Icon } from "../ui/Icon";
import { groupBy, plural } from "../ui/util";
import { OptionRow } from "./OptionRow";

/** A list longer than this is folded by star system. */
const LONG_LIST = 9;

/** Verbs whose pieces are gathered in a tray. The others get a row each, since their labels say more. */
const GATHERED: Action["type"][] = ["move", "assign", "place", "defend", "search", "intercept", "aid"];

const rows = (steps: Step[]) => steps.map((step) => <OptionRow key={JSON.stringify(step.option.action)} step={step} />);

/** The pieces that are chosen and those that can be added, by place, with those of the system on view first. */
function Tray({ ids }: { ids: number[] }) {
  const { position, rules, focus } = useTable();
  const onView = ({ at }: Piece) => Number(!!at && rules.place(at).star.id === focus.value);
  const pieces = position.value.pieces.filter(({ id }) => ids.includes(id)).sort((a, b) => onView(b) - onView(a));
  const waiting = (piece: Piece) =>
    position.value.pieces.filter(({ type, status, at }) => type === piece.type && status === "waiting" && !at).length;
  return [...groupBy(pieces, (piece) => piece.at)].map(([place, here]) => (
    <div key={place} class="tray">
      <p class="eyebrow">{place ? rules.place(place).name : "Waiting"}</p>
      {here.map((piece) => (
        <Token key={piece.id} piece={piece} count={place ? undefined : waiting(piece)} />
      ))}
    </div>
  ));
}

function Shop({ steps }: { steps: Step[] }) {
  const table = useTable();
  return (
    <div class="shop">
      {steps.map((step) => {
        const type = table.rules.type(step.option.action.unit_type as number);
        return (
          <button
            key={type.id}
            type="button"
            class="option"
            data-choice="buy"
            aria-label={step.option.label}
            {...details(() => <PieceCard rules={table.rules} type={type} />)}
            onClick={() => take(table, step)}
          >
            <PieceArt type={type} />
            <span>{type.name}</span>
            {step.option.suggested && <small>Suggested</small>}
            <b>{plural(type.cost ?? 0, "point")}</b>
          </button>
        );
      })}
    </div>
  );
}

function Places({ steps }: { steps: Step[] }) {
  const table = useTable();
  const byStar = groupBy(steps, (step) => table.placeOf(step)?.star);
  if (steps.length <= LONG_LIST || byStar.size === 1) return rows(steps);
  const byName = [...byStar].sort(([a], [b]) => (a?.name ?? "").localeCompare(b?.name ?? ""));
  return byName.map(([star, here]) => {
    const open = star?.id === table.focus.value;
    return (
      <div key={star?.id} class="fold" style={{ order: open ? 1 : 2 }}>
        <button
          type="button"
          aria-expanded={open}
          data-choice={open ? undefined : "system"}
          onClick={() => {
            table.focus.value = open ? null : (star?.id ?? null);
          }}
        >
          {star?.name} <small>{plural(here.length, "choice")}</small>
          <Icon name={open ? "up" : "down"} />
        </button>
        {open && rows(here)}
      </div>
    );
  });
}

/** Saves a click for each piece placed or bought, by starting where the last such decision left off. */
function useHeadStart(table: Table, chooser: Chooser) {
  const last = useRef<{ type?: number; at?: number }>({});
  const typeOf = (action: Action) => table.position.value.piece(action.units?.[0])?.type;
  const draft = chooser.draft.value;
  if (draft) last.current = { type: typeOf(draft), at: draft.type === "buy" ? draft.at : undefined };
  useLayoutEffect(() => {
    const { kind, options } = chooser.decision;
    const { type, at } = last.current;
    const kinds = options.filter(({ action, complete }) => action.type === "place" && !complete).map(({ action }) => action);
    const start =
      kind === "buy" && at ? ({ type: "buy", at } as const) : (kinds.find((action) => typeOf(action) === type) ?? kinds[0]);
    last.current = {};
    // A refusal only means that the player starts from the top.
    if (start) chooser.enter(start).catch(() => {});
  }, [chooser]);
}

export function Steps({ chooser }: { chooser: Chooser }) {
  const table = useTable();
  useHeadStart(table, chooser);
  const draft = chooser.draft.value;
  const steps = chooser.steps.value.filter(({ option }) => draft || !CLOSING.includes(option.action.type));
  const first = chooser.firstSteps.value;
  const shapes = groupBy(steps, ({ option: { action, complete, suggested }, place, pieces }) => {
    if (action.type === "buy" && action.unit_type && !(suggested && !draft)) return "shop";
    if (place) return suggested ? "suggested" : "place";
    return !complete && pieces.length === 1 && GATHERED.includes(action.type) ? "tray" : "row";
  });
  const [shop, tray = []] = [shapes.get("shop"), shapes.get("tray")];
  const trayed = draft?.type === "place" ? first.filter(({ option }) => !option.complete) : tray;

  const isSide = (step: Step) => !draft && shapes.size > 1 && !step.option.suggested && step.option.action.type !== "buy";
  const plain = shapes.get("row") ?? [];
  return (
    <div class="options">
      {draft?.at && <p class="eyebrow">In {table.rules.place(draft.at).name}</p>}
      <Tray ids={[...(draft?.type === "wound" ? [] : table.selected.value), ...trayed.flatMap((step) => step.pieces)]} />
      {shop && <Shop steps={shop} />}
      {rows([...(shapes.get("suggested") ?? []), ...plain.filter((step) => !isSide(step))])}
      <Places steps={shapes.get("place") ?? []} />
      {plain.some(isSide) && <div class="options side-actions">{rows(plain.filter(isSide))}</div>}
    </div>
  );
}
