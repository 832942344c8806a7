// A piece as a button, with marks for its state.
import type { Piece } from "../api/types";
import { PieceArt } from "../art/PieceArt";
import { clickPiece, prefetch } from "../game/acting";
import { type Table, useTable } from "../game/table";
import { PieceCard } from "../rules/cards";
import { isPerson } from "../rules/ruleset";
import { details, showDetails } from "../ui/details";
import { Icon } from "../ui/Icon";
import { Tag } from "../ui/parts";
import { cx, plural, range, words } from "../ui/util";

/** A piece's state in words, for its card and for screen readers. */
export function statesOf(table: Table, piece: Piece): string[] {
  const type = table.rules.type(piece.type);
  const holder = table.position.value.piece(piece.holder);
  const assigned = Object.entries(table.view.value.missions?.assigned ?? {});
  const mission = assigned.find(([, { group }]) => group === piece.group)?.[0];
  return [
    piece.status !== "active" && words(piece.status),
    piece.damage && (isPerson(type) ? plural(piece.damage, "wound") : "Damaged"),
    piece.detected && "Detected",
    piece.military && "With the troops",
    piece.moved && "Has moved",
    piece.hidden && piece.side === table.side && "Hidden from the enemy",
    mission && table.rules.mission(mission).name,
    holder && `${piece.loaded ? "Loaded on" : "With"} ${table.rules.type(holder.type).name}`,
    piece.unknown_items && plural(piece.unknown_items, "unknown possession"),
  ].filter((state) => typeof state === "string");
}

const itemsOf = (table: Table, piece: Piece) => table.position.value.heldBy(piece.id).filter((held) => !held.at);

export function PieceDetails({ table, piece }: { table: Table; piece: Piece }) {
  const { rules } = table;
  return (
    <PieceCard rules={rules} type={rules.type(piece.type)}>
      <p class="tags">
        {statesOf(table, piece).map((state) => (
          <Tag key={state}>{state}</Tag>
        ))}
      </p>
      {itemsOf(table, piece).map((item) => (
        <p key={item.id}>
          <b>{rules.type(item.type).name}.</b>{" "}
          {rules
            .type(item.type)
            .abilities?.map((ability) => ability.text)
            .join(" ")}
        </p>
      ))}
    </PieceCard>
  );
}

/** Endurance as pips. Wounds are crossed out, and those about to be taken are outlined. */
export function Health({ endurance, wounds, coming = 0 }: { endurance: number; wounds: number; coming?: number }) {
  return (
    <span class="health" role="img" aria-label={`${endurance - wounds - coming} of ${endurance} endurance left`}>
      {range(endurance).map((pip) => (
        <i key={pip} class={pip >= endurance - wounds ? "lost" : pip >= endurance - wounds - coming ? "coming" : undefined} />
      ))}
    </span>
  );
}

export function Token({ piece, count }: { piece: Piece; count?: number }) {
  const table = useTable();
  const type = table.rules.type(piece.type);
  const steps = table.lit.value.pieces.get(piece.id);
  const selected = table.selected.value.includes(piece.id);
  const advised = table.advised.value.pieces.includes(piece.id);
  const items = itemsOf(table, piece).length + (piece.unknown_items ?? 0);
  const draw = () => <PieceDetails table={table} piece={piece} />;
  return (
    <button
      type="button"
      class={cx("piece", type.kind, steps && "lit", selected && "selected", piece.moved && "moved", advised && "advised")}
      aria-label={[type.name, piece.side, ...statesOf(table, piece)].join(", ")}
      aria-pressed={steps || selected ? selected : undefined}
      data-choice={steps && "piece"}
      {...details(draw)}
      onMouseEnter={() => prefetch(table, steps)}
      onClick={(event) => clickPiece(table, piece) || showDetails(event, draw)}
    >
      <span class="piece-face">
        <PieceArt type={type} side={piece.side} />
        {piece.status === "captured" ? (
          <i class="mark north-west danger">
            <Icon name="lock" />
          </i>
        ) : (
          piece.detected && (
            <i class="mark north-west">
              <Icon name="eye" />
            </i>
          )
        )}
        {selected ? (
          <i class="mark north-east chosen">
            <Icon name="check" />
          </i>
        ) : (
          !!piece.damage && <i class="mark north-east danger">{isPerson(type) ? `−${piece.damage}` : "!"}</i>
        )}
        {(piece.military || piece.loaded || !!piece.group) && (
          <i class="mark south-west">{piece.group ? <Icon name="flag" /> : <Icon name={piece.loaded ? "link" : "swords"} />}</i>
        )}
        {items > 0 && <i class="mark south-east">+{items}</i>}
        {piece.hidden && type.kind === "military" && <i class="turned" />}
      </span>
      {(type.kind !== "military" || count) && (
        <span class="piece-name">
          {type.name}
          {count && count > 1 && ` ×${count}`}
        </span>
      )}
    </button>
  );
}
