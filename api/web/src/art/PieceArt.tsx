// Counters and tokens, on a 48-unit grid. Rebel pieces are rounded and Imperial ones angular, so colour never tells them apart alone.
import type { PieceType, Side, Terrain } from "../api/types";
import { isPerson } from "../rules/ruleset";
import { Glyph } from "../ui/Icon";
import { cx, pure, range } from "../ui/util";
import { oneOf, seeded } from "./random";

const CIRCLE = "M24 2a22 22 0 1 0 .01 0z";
const OCTAGON = "M15 2h18l13 13v18L33 46H15L2 33V15z";
const ROUNDED = "M14 3h20a11 11 0 0 1 11 11v20a11 11 0 0 1-11 11H14A11 11 0 0 1 3 34V14A11 11 0 0 1 14 3z";
const CHAMFERED = "M8 3h32l5 5v32l-5 5H8l-5-5V8z";

const EMBLEMS = {
  rebel:
    "M24 4c2 8 9 11 9 19 3-1 5-4 6-7 5 14-2 27-15 27S4 30 9 16c1 3 3 6 6 7 0-8 7-11 9-19zm0 19-2.2 6.3L16 31.5l5.8 2.2L24 40l2.2-6.3 5.8-2.2-5.8-2.2z",
  imperial: "M6 9l10 7 8-12 8 12 10-7-3 23-15 12L9 32zm18 11-8 8 8 8 8-8zm0 5 3 3-3 3-3-3z",
};

export function Emblem({ side }: { side: Side }) {
  return (
    <svg class={`emblem ${side}`} viewBox="0 0 48 48" aria-hidden="true">
      <path d={EMBLEMS[side]} fill-rule="evenodd" />
    </svg>
  );
}

const HEADS = [
  "M24 11c5 0 7 4 7 9s-3 10-7 10-7-5-7-10 2-9 7-9z",
  "M24 9c7 0 9 5 8 10s-5 11-8 11-7-6-8-11 1-10 8-10z",
  "M24 11c5 0 7 2 7.5 7l.5 7-4 5h-8l-4-5 .5-7c.5-5 2.5-7 7.5-7z",
];
const RACE_MARKS = [
  "",
  "M18 18l-7-5 5 11zM30 18l7-5-5 11z",
  "M19 14l-4-9 7 6zM29 14l4-9-7 6z",
  "M21 12l3-8 3 8z",
  "M18 24l-3 9 5-4zM30 24l3 9-5-4z",
];
const HEADWEAR = [
  "M16 20c-2-13 18-13 16 0l-3-5c-3 1-7 1-10-1z",
  "M24 7c9 0 11 12 11 27l-6-3c3-8 2-15-5-17-7 2-8 9-5 17l-6 3c0-15 2-27 11-27z",
  "M15.5 26V17c0-11 17-11 17 0v9l-3 2V17h-11v11z",
  "M16 17c0-10 14-11 18-3-6-1-10 0-18 3z",
  "M16 16l-2-4 10-4 10 4-2 4z",
];

/** Steps of this many degrees keep any run of hues well apart. */
const GOLDEN_ANGLE = 137.5;

/** A race shares a skin and a skull; the rest is the character's own. */
function Portrait({ type }: { type: Pick<PieceType, "id" | "race" | "title" | "kind"> }) {
  const [race, own] = [seeded(type.race ?? type.id), seeded(type.id * 31)];
  const skin = `hsl(${(type.race ?? type.id) * GOLDEN_ANGLE - 28 + own(-8, 8)} ${race(26, 46)}% ${own(56, 74)}%)`;
  const hue = own(0, 360);
  const head = oneOf(race, HEADS);
  return (
    <g clip-path="url(#portrait)">
      <rect width="48" height="48" class="portrait-sky" />
      <circle cx="24" cy="20" r="14" fill="#fff" opacity=".13" />
      <path d={`M21 27h6v8h-6z${oneOf(race, RACE_MARKS)}`} fill={skin} />
      <path d="M5 48c0-10 6-13 14-15l5 4 5-4c8 2 14 5 14 15z" fill={`hsl(${hue} 30% 22%)`} />
      <path d="m17 31 7 7 7-7 2 4-9 7-9-7z" class="portrait-trim" />
      <path d={head} fill={skin} />
      <path d={oneOf(own, HEADWEAR)} fill={`hsl(${hue} ${own(15, 45)}% ${oneOf(own, [14, 22, 32, 78])}%)`} />
      <path d={own() > 0.7 ? "M17.5 19h13l-1 3.5h-11z" : "m19 19.5 3.7.8-.3 1.4-3-.4zm10 0-3.7.8.3 1.4 3-.4z"} fill="#0b1020" />
      {(type.title || type.kind === "sovereign") && <path d="m18 13-1-6 4 3 3-5 3 5 4-3-1 6z" fill="#ffd76a" />}
      <path d="M25 0h23v48H27l-3-18z" opacity=".2" />
    </g>
  );
}

/** A player's picture, made from their name. */
export const Avatar = pure(({ name }: { name: string }) => {
  const id = [...name.toLowerCase()].reduce((hash, letter) => (hash * 31 + (letter.codePointAt(0) ?? 0)) % 99_991, 7);
  return (
    <svg class="avatar" viewBox="5 5 38 38" aria-hidden="true" style={{ "--tone": `hsl(${id % 360} 70% 65%)` }}>
      <Portrait type={{ id, kind: "character" }} />
    </svg>
  );
});

function Hull({ seed }: { seed: number }) {
  const random = seeded(seed);
  const [waist, span, sweep, root] = [random(2.5, 5), random(11, 15), random(26, 37), random(16, 23)];
  const half = [
    [0, 7],
    [waist, 15],
    [waist, root],
    [span, sweep],
    [span, sweep + 4],
    [waist + 1, 33],
    [waist - 1, 37],
  ];
  const outline = [...half, ...half.toReversed().map(([x = 0, y]) => [-x, y])].map(([x = 0, y]) => `${24 + x} ${y}`);
  return (
    <g transform="rotate(40 24 24)">
      <path d="M22 37h4l-2 7z" fill="#fff3c9" />
      <path class="hull" d={`M${outline.join("L")}z`} />
      <path d="M24 13l1.6 7h-3.2z" fill="#0b1020" />
    </g>
  );
}

function Strengths({ type }: { type: PieceType }) {
  const chevrons = Math.min(Math.ceil((type.environ_strength ?? 0) / 2), 3);
  return (
    <>
      {type.environ_type ? (
        <Glyph name={type.environ_type as Terrain} x={24} y={15} size={16} />
      ) : type.atrocity || type.suicide ? (
        <Glyph name={type.atrocity ? "ban" : "fire"} x={24} y={15} size={16} />
      ) : (
        range(chevrons).map((at) => <path key={at} class="ink" d={`M15 ${17 + at * 4.4 - chevrons * 2.2}l9-4 9 4v3l-9-4-9 4z`} />)
      )}
      {type.elite && <path class="ink" d="m10 10 1 3 3 1-3 1-1 3-1-3-3-1 3-1zm28 0 1 3 3 1-3 1-1 3-1-3-3-1 3-1z" />}
      <text x="24" y="39">
        {type.environ_strength ?? 0}-{type.space_strength ?? 0}
      </text>
    </>
  );
}

/** Draws a piece. With no type it is the back of an Imperial counter. */
export const PieceArt = pure(({ type, side = type?.side ?? "imperial" }: { type?: PieceType; side?: string }) => {
  const counter = !type || type.kind === "military";
  const outline = side === "imperial" ? (counter ? CHAMFERED : OCTAGON) : counter ? ROUNDED : CIRCLE;
  return (
    <svg class={cx("piece-art", side, counter && type ? "counter" : "token")} viewBox="0 0 48 48" aria-hidden="true">
      <path class="edge" d={outline} transform="translate(0 2)" />
      <path class="face" d={outline} />
      {!type ? (
        <path class="hull" d={EMBLEMS.imperial} fill-rule="evenodd" transform="translate(9 9) scale(.625)" opacity=".75" />
      ) : counter ? (
        <Strengths type={type} />
      ) : isPerson(type) ? (
        <Portrait type={type} />
      ) : type.kind === "ship" ? (
        <Hull seed={type.id} />
      ) : (
        <Glyph
          name={type.kind === "camp" ? "tent" : type.kind === "weapon" ? "swords" : type.kind === "companion" ? "chip" : "gem"}
          x={24}
          y={23}
          size={24}
        />
      )}
      <path d={outline} fill="url(#gloss)" opacity={counter ? 1 : 0.45} />
    </svg>
  );
});
