// Each side's characters, ships and possessions, wherever they are.
import type { Piece, Side } from "../api/types";
import { Emblem, PieceArt } from "../art/PieceArt";
import { Health, PieceDetails, statesOf } from "../board/Token";
import { useTable } from "../game/table";
import { enemyOf, isPerson, SIDE_NAMES } from "../rules/ruleset";
import { details, showDetails } from "../ui/details";
import { cx, plural } from "../ui/util";

function Row({ piece }: { piece: Piece }) {
  const table = useTable();
  const type = table.rules.type(piece.type);
  const gone = piece.status === "dead" || piece.status === "removed";
  const draw = () => <PieceDetails table={table} piece={piece} />;
  return (
    <button
      type="button"
      class={cx("roster-row", gone && "gone")}
      {...details(draw)}
      onClick={(event) => {
        showDetails(event, draw);
        if (piece.at) table.show(piece.at);
      }}
    >
      <PieceArt type={type} side={piece.side} />
      <span>
        <b>{type.name}</b>
        <small>{[piece.at && table.rules.place(piece.at).name, ...statesOf(table, piece)].filter(Boolean).join(" · ")}</small>
      </span>
      {isPerson(type) && !gone && <Health endurance={type.endurance ?? 0} wounds={piece.damage ?? 0} />}
    </button>
  );
}

function Roster({ side }: { side: Side }) {
  const { position, rules, view } = useTable();
  const own = position.value.pieces.filter((piece) => piece.side === side);
  const isUnit = (piece: Piece) => rules.type(piece.type).kind === "military";
  const hidden = side === "imperial" ? Object.values(view.value.face_down).reduce((sum, { count }) => sum + count, 0) : 0;
  return (
    <>
      <h3 class={`info-title ${side}`}>
        <Emblem side={side} /> {SIDE_NAMES[side]}
        <small>{plural(own.filter((piece) => isUnit(piece) && piece.at).length + hidden, "unit")} on the map</small>
      </h3>
      {own.map((piece) => !isUnit(piece) && <Row key={piece.id} piece={piece} />)}
    </>
  );
}

export function Forces() {
  const side = useTable().side ?? "rebel";
  return (
    <div class="info-page">
      <Roster side={side} />
      <Roster side={enemyOf(side)} />
    </div>
  );
}
