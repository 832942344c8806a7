// One star system: a column for each planet, with its orbit, markers and environs.
import { useEffect, useRef, useState } from "preact/hooks";
import type { PlanetView } from "../api/types";
import { Globe } from "../art/Globe";
import { Landscape } from "../art/Landscape";
import { Emblem } from "../art/PieceArt";
import { type Table, useTable } from "../game/table";
import { type Environ, LOYALTIES, type Planet } from "../rules/ruleset";
import { Icon } from "../ui/Icon";
import { Tag } from "../ui/parts";
import { cx, range } from "../ui/util";
import { baseOf, Notes, stateOf } from "./placeCards";
import { Zone } from "./Zone";

/** Places in space are drawn only while they matter. */
const inUse = ({ position, lit }: Table, place: number) =>
  position.value.at(place).length > 0 || position.value.faceDown(place) > 0 || lit.value.places.has(place);

/** The track stays in view while its planet scrolls by, and takes the planet's name once the heading has gone. */
function LoyaltyTrack({ planet, state }: { planet: Planet; state: PlanetView }) {
  const track = useRef<HTMLDivElement>(null);
  const [named, setNamed] = useState(false);
  useEffect(() => {
    const watcher = new IntersectionObserver((seen) => setNamed(!seen.at(-1)?.isIntersecting), { threshold: 0.6 });
    watcher.observe(track.current?.parentElement?.querySelector(".planet-name") as Element);
    return () => watcher.disconnect();
  }, []);
  return (
    <div class={cx("loyalty", named && "named")} ref={track} role="img" aria-label={`Loyalty: ${state.loyalty}`}>
      {named && <b>{planet.name}</b>}
      {LOYALTIES.map((step) => (
        <span key={step} class={cx(step, step === state.loyalty && "now")}>
          {step}
        </span>
      ))}
    </div>
  );
}

/** The orbit as a ring behind and before the globe, with a station for each level of the defence base. */
function OrbitRing({ state }: { state: PlanetView }) {
  return (
    <svg class={cx("orbit-ring", state.controller, state.pdb_up && "up")} viewBox="-100 -60 200 120" aria-hidden="true">
      {state.pdb_up && <circle class="shield" r="56" />}
      <g transform="rotate(-14)">
        <path class="ring" d="M-48-15.5A84 19 0 1 0 48-15.5" />
        {range(state.pdb_level).map((level) => (
          <path
            key={level}
            class="station"
            transform={`translate(${level ? 66 : -66} 11.7)`}
            d="M-3-4h6l2 4-2 4h-6l-2-4zM-13-2.5h6v5h-6zM7-2.5h6v5H7z"
          />
        ))}
      </g>
    </svg>
  );
}

function EnvironZone({ environ, state }: { environ: Environ; state: PlanetView }) {
  const { rules } = useTable();
  return (
    <Zone id={environ.id} class={`environ ${environ.type}`} art={<Landscape terrain={environ.type} seed={environ.id} />}>
      <Icon name={environ.type} />
      <b>{environ.type}</b>
      <span class="size">
        <span class="unseen">size </span>
        {environ.size}
      </span>
      <span class="zone-facts">
        {state.coups?.includes(environ.id) && <Tag>Coup</Tag>}
        <span class="races">{environ.races.map((id) => rules.race(id).name).join(", ")}</span>
        {environ.sovereign && <Icon name="crown" />}
        {environ.creature && <Icon name="claw" />}
        <Icon name="gem" />
        <span class="unseen">resources</span>
        {environ.resources}
      </span>
    </Zone>
  );
}

function PlanetColumn({ planet }: { planet: Planet }) {
  const table = useTable();
  const state = table.view.value.planets[planet.id] as PlanetView;
  const environs = table.rules.environsOf(planet.id);
  const art = (
    <div class="planet-art">
      <Globe seed={planet.id} environs={environs} />
      <OrbitRing state={state} />
    </div>
  );
  return (
    <section class={cx("planet", state.state, state.destroyed && "destroyed")} aria-label={planet.name}>
      <Zone id={planet.id} class="planet-head" art={art}>
        <b class="planet-name">{planet.name}</b>
        <span class="tags">
          <Tag
            tone={state.state === "rebellion" ? "danger" : state.controller}
            icon={state.state === "rebellion" ? "fire" : undefined}
          >
            {state.controller !== "nobody" && <Emblem side={state.controller} />}
            {stateOf(state)}
          </Tag>
          <Tag icon="shield" tone={state.pdb_up ? undefined : "off"}>
            <span class="unseen">{baseOf(state)}</span>
            <span aria-hidden="true">
              Base {state.pdb_level} · {state.pdb_up ? "up" : "down"}
            </span>
          </Tag>
          <Notes table={table} planet={planet} />
        </span>
      </Zone>
      <LoyaltyTrack planet={planet} state={state} />
      {(table.scenario.level !== "star_system" || inUse(table, planet.orbit)) && (
        <Zone id={planet.orbit} class="space">
          <Icon name="orbit" />
          <b>Orbit</b>
        </Zone>
      )}
      {inUse(table, planet.interception) && (
        <Zone id={planet.interception} class="space">
          <Icon name="swords" />
          <b>Interception</b>
        </Zone>
      )}
      {environs.map((environ) => (
        <EnvironZone key={environ.id} environ={environ} state={state} />
      ))}
    </section>
  );
}

/** Scrolls to what is advised, lit or the scene of the action, and no further than it must. */
function bringIntoView(board: HTMLElement) {
  if (board.scrollHeight <= board.clientHeight) return;
  const frame = board.getBoundingClientRect();
  const wanted = [...board.querySelectorAll([".advised", ".lit"].find((mark) => board.querySelector(mark)) ?? ".scene")];
  const inView = (element: Element) => {
    const { top, height } = element.getBoundingClientRect();
    return top + height / 2 > frame.top && top + height / 2 < frame.bottom;
  };
  const seen = wanted.find(inView);
  (seen ?? wanted[0])?.scrollIntoView({ block: seen ? "nearest" : "center" });
}

export function SystemView({ star }: { star: number }) {
  const table = useTable();
  const { drift, drift_2 } = table.rules.place(star).star;
  const scroller = useRef<HTMLDivElement>(null);
  const [chooser, { missions, fight }] = [table.chooser.value, table.view.value];
  const loading = chooser?.loading.value;
  // The pieces of a stack light up a moment after the decision arrives.
  const unlit = table.lit.value.pieces.size + table.lit.value.places.size === 0;
  useEffect(() => {
    const board = scroller.current;
    if (board && !loading) bringIntoView(board);
  }, [chooser, loading, unlit, missions?.place, fight?.place, table.advice.value]);
  const deepSpace = [
    [star, "Jumping in"],
    [drift, "Drift"],
    [drift_2, "Drift 2"],
  ] as const;
  return (
    <div class="system" ref={scroller}>
      <div class="deep-space">
        {deepSpace.map(
          ([id, name]) =>
            id &&
            inUse(table, id) && (
              <Zone key={id} id={id} class="space">
                <Icon name={id === star ? "star" : "drift"} />
                <b>{name}</b>
              </Zone>
            ),
        )}
      </div>
      <div class="planets">
        {table.position.value.planetsOf(star).map((planet) => (
          <PlanetColumn key={planet.id} planet={planet} />
        ))}
      </div>
    </div>
  );
}
