// A view, indexed by place and by holder.
import type { Piece, View } from "../api/types";
import { isPerson, type Rules } from "../rules/ruleset";
import { groupBy } from "../ui/util";

export function positionOf(view: View, rules: Rules) {
  // Units come first, then each character with his ship beside him.
  const order = ({ type, holder }: Piece) => {
    const { kind } = rules.type(type);
    const owner = kind !== "military" && !isPerson(rules.type(type)) && view.pieces[holder ?? 0];
    return kind === "military" ? -1 : owner ? owner.type + 0.5 : type;
  };
  const pieces: Piece[] = Object.entries(view.pieces)
    .map(([id, piece]) => ({ ...piece, id: Number(id) }))
    .sort((a, b) => order(a) - order(b) || a.type - b.type || a.id - b.id);
  const inPlay = pieces.filter((piece) => piece.status !== "dead" && piece.status !== "removed");
  const byId = new Map(pieces.map((piece) => [piece.id, piece]));
  const byPlace = groupBy(inPlay, (piece) => piece.at);
  const byHolder = groupBy(inPlay, (piece) => piece.holder);
  const used = [...Object.keys(view.planets), ...Object.keys(view.face_down), ...byPlace.keys()].filter(Boolean).map(Number);
  const stars = new Set(used.map((id) => rules.place(id).star));
  return {
    pieces,
    /** The star systems in play, and any other that holds a piece. */
    systems: rules.catalog.stars.filter((star) => stars.has(star)),
    piece: (id?: number) => byId.get(id ?? 0),
    at: (place: number) => byPlace.get(place) ?? [],
    heldBy: (holder: number) => byHolder.get(holder) ?? [],
    faceDown: (place: number) => view.face_down[place]?.count ?? 0,
    planetsOf: (star: number) => rules.planetsOf(star).filter((planet) => view.planets[planet.id]),
  };
}

export type Position = ReturnType<typeof positionOf>;
