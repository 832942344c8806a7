import { PieceArt } from "../art/PieceArt";
import { clickPlace, takeOne } from "../game/acting";
import { useTable } from "../game/table";
import { PieceCard } from "../rules/cards";
import { details, showDetails } from "../ui/details";
import { Card } from "../ui/parts";
import { range } from "../ui/util";
import { Token } from "./Token";

/** A face-down unit, which has a type only while it is shown. */
function FaceDown({ place, type }: { place: number; type?: number }) {
  const table = useTable();
  const shown = type ? table.rules.type(type) : undefined;
  const draw = () =>
    shown ? (
      <PieceCard rules={table.rules} type={shown} />
    ) : (
      <Card title="Face-down unit" kind="imperial unit" tone="imperial" art={<PieceArt />}>
        <p>Its strength stays hidden until it is used.</p>
      </Card>
    );
  return (
    <button
      type="button"
      class="piece military"
      aria-label={shown ? `${shown.name}, imperial` : "Face-down Imperial unit"}
      {...details(draw)}
      onClick={(event) => (table.lit.value.places.has(place) ? clickPlace(table, place) : showDetails(event, draw))}
    >
      <span class="piece-face">
        <PieceArt type={shown} />
      </span>
    </button>
  );
}

/** The pieces in a place, a row for each side. Prisoners stand with their guards. */
export function Stacks({ place }: { place: number }) {
  const table = useTable();
  const here = table.position.value.at(place);
  const { count = 0, shown = {} } = table.view.value.face_down[place] ?? {};
  const known = Object.entries(shown).flatMap(([type, times]) => range(times).map(() => Number(type)));
  const whole = table.lit.value.stacks.get(place);
  return (
    <>
      {["imperial", "rebel"].map((side) => {
        const pieces = here.filter(
          (piece) => ((piece.side === "imperial") !== (piece.status === "captured")) === (side === "imperial"),
        );
        const hidden = side === "imperial" ? count : 0;
        if (pieces.length + hidden === 0) return null;
        return (
          <div key={side} class={`stack ${side}`}>
            {range(hidden).map((at) => (
              <FaceDown key={`hidden ${at}`} place={place} type={known[at]} />
            ))}
            {pieces.map((piece) => (
              <Token key={piece.id} piece={piece} />
            ))}
            {whole && side === table.side && (
              <button
                type="button"
                class="take-all"
                data-choice="stack"
                aria-label="Take the whole stack"
                onClick={() => takeOne(table, whole, "Which pieces?")}
              >
                All
              </button>
            )}
          </div>
        );
      })}
    </>
  );
}
