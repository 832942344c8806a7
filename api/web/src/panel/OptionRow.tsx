import type { Odds } from "../api/types";
import { PieceArt } from "../art/PieceArt";
import { Health, PieceDetails } from "../board/Token";
import { prefetch, take } from "../game/acting";
import type { Step } from "../game/steps";
import { type Table, useTable } from "../game/table";
import { Letters, MissionCard, PieceCard } from "../rules/cards";
import { details } from "../ui/details";
import { Icon } from "../ui/Icon";
import { Tag } from "../ui/parts";
import { cx, percent } from "../ui/util";

export function OddsList({ odds }: { odds: Odds[] }) {
  return odds.map(({ outcome, chance }) => (
    <span key={outcome} class="odds" style={{ "--chance": `${chance * 100}%` }}>
      <b>{percent(chance)}</b> {outcome}
    </span>
  ));
}

/** What an option is about: its picture, any more to say of it, and its card. */
function subjectOf(table: Table, step: Step) {
  const { rules } = table;
  const { action } = step.option;
  const piece = step.pieces.length === 1 && !step.place ? table.position.value.piece(step.pieces[0]) : undefined;
  if (action.mission) {
    const mission = rules.mission(action.mission);
    return {
      art: <Letters letters={mission.letter} />,
      more: <small class="clamp">{mission.text}</small>,
      card: () => <MissionCard mission={mission} />,
    };
  }
  if (action.unit_type) {
    const type = rules.type(action.unit_type);
    return { art: <PieceArt type={type} />, card: () => <PieceCard rules={rules} type={type} /> };
  }
  if (piece && action.type !== "defend") {
    const type = rules.type(piece.type);
    const coming = table.selected.value.filter((id) => id === piece.id).length;
    return {
      art: <PieceArt type={type} side={piece.side} />,
      more: action.type === "wound" && <Health endurance={type.endurance ?? 0} wounds={piece.damage ?? 0} coming={coming} />,
      card: () => <PieceDetails table={table} piece={piece} />,
    };
  }
  if (action.type === "defend") return { art: <Icon name={action.break_off ? "undo" : action.active ? "swords" : "shield"} /> };
  if (step.pieces.length > 1) return { art: <Icon name="people" /> };
  const place = table.placeOf(step);
  if (action.type === "commit")
    return { more: <small>{rules.catalog.atrocities.find(({ key }) => key === action.choice)?.text}</small> };
  return { art: place && <Icon name={place.environ?.type ?? (place.planet ? "orbit" : "drift")} />, tone: place?.environ?.type };
}

/** One option as a button. Any option can be shown this way, so no decision is unplayable. */
export function OptionRow({ step, onTaken }: { step: Step; onTaken?(): void }) {
  const table = useTable();
  const { label, odds, suggested, complete, action } = step.option;
  const { art, more, card, tone } = subjectOf(table, step);
  // Every mission has odds of the same outcome, so they stand in a column.
  const lone = action.mission && odds?.length === 1 ? odds[0] : undefined;
  return (
    <button
      type="button"
      class={cx("option", tone)}
      data-choice={action.type}
      {...(card && details(card))}
      onMouseEnter={() => prefetch(table, [step])}
      onClick={() => {
        onTaken?.();
        take(table, step);
      }}
    >
      {art}
      <span class="option-text">
        <span>
          {label} {suggested && <Tag tone="match">Suggested</Tag>}
        </span>
        {more}
        {odds && !lone && (
          <span class="tags">
            <OddsList odds={odds} />
          </span>
        )}
      </span>
      {lone && (
        <b class="chance" title={lone.outcome}>
          {percent(lone.chance)}
          <span class="unseen"> {lone.outcome}</span>
        </b>
      )}
      {!complete && <Icon name="next" />}
    </button>
  );
}
