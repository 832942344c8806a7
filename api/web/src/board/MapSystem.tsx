// A star system on the galaxy map: its planets, each with the figures of the chosen overlay.
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import type { PlanetView } from "../api/types";
import { GlobeArt } from "../art/Globe";
import { clickPlace } from "../game/acting";
import type { Step } from "../game/steps";
import { type Table, useTable } from "../game/table";
import { isPerson, type Planet, type Star } from "../rules/ruleset";
import { details } from "../ui/details";
import { Glyph } from "../ui/Icon";
import { cx, percent, words } from "../ui/util";
import { forcesIn, notesOf, PlaceCard, placesOn, stateOf } from "./placeCards";

const SPACING = 37;
const ROW = 25;

/** Keeps a drawing until what it shows changes. An update touches few of the map's planets. */
const useUnchanged = <T,>(shown: unknown[], draw: () => T) => useMemo(draw, [JSON.stringify(shown)]);

/** A part of the map that acts as a button. */
function MapButton(props: {
  place: number;
  label: string;
  class: string;
  lit: boolean;
  x: number;
  y: number;
  children: ComponentChildren;
}) {
  const table = useTable();
  const press = () => (table.lit.value.places.has(props.place) ? clickPlace(table, props.place) : table.show(props.place));
  return (
    // biome-ignore lint/a11y/useSemanticElements: SVG has no button element.
    <g
      class={cx(props.class, props.lit && "lit")}
      transform={`translate(${props.x} ${props.y})`}
      role="button"
      tabindex={0}
      aria-label={props.label}
      data-choice={props.lit ? "map" : undefined}
      {...details(() => <PlaceCard table={table} place={table.rules.place(props.place)} />)}
      onClick={press}
      onKeyDown={(event) => (event.key === "Enter" || event.key === " ") && press()}
    >
      {props.children}
    </g>
  );
}

/** Counts each side's units and characters in some places. */
function tally(table: Table, places: number[]) {
  const { at, faceDown } = table.position.value;
  const pieces = places.flatMap(at);
  const hidden = places.reduce((sum, place) => sum + faceDown(place), 0);
  return (["imperial", "rebel"] as const)
    .map((side) => {
      const types = pieces.filter((piece) => piece.side === side).map((piece) => table.rules.type(piece.type));
      const units =
        types.filter((type) => type.kind === "military" || type.kind === "camp").length + (side === "imperial" ? hidden : 0);
      return { side, units, people: types.filter(isPerson).length };
    })
    .filter((row) => row.units + row.people > 0);
}

function Tally({ rows, x = 0, y }: { rows: ReturnType<typeof tally>; x?: number; y: number }) {
  return rows.map(({ side, units, people }, row) => (
    <g key={side} class={`tally ${side}`} transform={`translate(${x} ${y + row * 11})`}>
      {units > 0 && (
        <g transform={`translate(${people ? -10 : 0})`}>
          <rect x="-6" y="-5" width="12" height="10" rx={side === "rebel" ? 5 : 0.5} />
          <text y="2.8">{units}</text>
        </g>
      )}
      {people > 0 && (
        <g class="people" transform={`translate(${units ? 6 : 0})`}>
          <rect x="-8.5" y="-4.6" width="17" height="9.2" rx={side === "rebel" ? 4.6 : 0.5} />
          <path d="M-3.7-3.2a1.6 1.6 0 1 0 .01 0zM-6.5 3.2c0-4 5.6-4 5.6 0z" />
          <text x="3.2" y="2.8">
            {people}
          </text>
        </g>
      )}
    </g>
  ));
}

/** The class that colours a planet, and the word under it, for each overlay but the forces. */
function overlayOf(table: Table, planet: Planet, state: PlanetView): [tone: string, caption: string] {
  const races = table.rules.environsOf(planet.id).flatMap((environ) => environ.races);
  const race = table.race.value;
  switch (table.overlay.value) {
    case "loyalty":
      return [state.loyalty, words(state.loyalty)];
    case "control":
      return state.state === "rebellion" ? ["danger", "Revolt"] : [state.controller, words(state.controller)];
    default:
      return races.includes(race) ? ["match", planet.home_of === race ? "Home" : "Present"] : ["absent", ""];
  }
}

function MapPlanet({ planet, x, lit }: { planet: Planet; x: number; lit: boolean }) {
  const table = useTable();
  const state = table.view.value.planets[planet.id] as PlanetView;
  const places = placesOn(table, planet);
  const forces = table.overlay.value === "forces";
  const [tone, caption] = forces ? [state.loyalty, ""] : overlayOf(table, planet, state);
  const notes = notesOf(table, planet);
  const orbiting = forcesIn(table, [planet.orbit, planet.interception]);
  const label = [planet.name, state.loyalty, stateOf(state), ...notes.map(([, text]) => text), forcesIn(table, places)]
    .filter(Boolean)
    .join(", ");
  const flag = state.destroyed
    ? "close"
    : state.state === "rebellion"
      ? "fire"
      : state.controller === "rebel"
        ? "flag"
        : undefined;
  const rows = tally(table, places);
  const advised = table.advised.value.places.some((place) => table.rules.place(place).planet === planet);
  return useUnchanged([label, tone, caption, forces, lit, advised, orbiting, flag, rows], () => (
    <MapButton
      place={planet.id}
      label={label}
      class={cx("map-planet", tone, !forces && "painted", advised && "advised")}
      lit={lit}
      x={x}
      y={ROW}
    >
      <rect class="target" x={-SPACING / 2} y="-14" width={SPACING} height="48" />
      <circle class="halo" r="14.5" />
      <g transform="scale(.19)">
        <GlobeArt seed={planet.id} environs={table.rules.environsOf(planet.id)} small />
      </g>
      <circle class="rim" r="10.8" />
      {forces && orbiting && <path class="fleet" d="M-9-4.5C-24 4-12 11 3 4s18-13 4-11" />}
      <g class="initial">
        <circle r="4.2" />
        <text y="2.3">{(forces ? words(state.loyalty) : tone === "danger" ? "!" : caption)[0]}</text>
      </g>
      {flag && (
        <g class={flag === "flag" ? "badge rebel" : "badge danger"}>
          <circle cx="-9" cy="-8" r="5" />
          <Glyph name={flag} x={-9} y={-8} size={7} />
        </g>
      )}
      {notes
        .filter(([icon]) => icon !== "people")
        .map(([icon], at) => (
          <g key={icon} class={cx("badge", icon === "flag" && "rebel", icon === "secret" && state.secret && "arcane")}>
            <circle cx={9 + at * 2} cy={-8 + at * 8.5} r="4.3" />
            <Glyph name={icon} x={9 + at * 2} y={-8 + at * 8.5} size={6} />
          </g>
        ))}
      <text class="name" y="20.5">
        {planet.name}
      </text>
      {forces ? (
        <Tally rows={rows} y={29} />
      ) : (
        <text class="caption" y="29.5">
          {caption}
        </text>
      )}
    </MapButton>
  ));
}

/** The best chance of arriving among some steps, if they involve a jump. */
export function arrival(steps: Step[] = []): string | undefined {
  const jumps = steps.flatMap(({ option }) =>
    option.odds?.some(({ outcome }) => /^(arrives|drift)/.test(outcome)) ? [option.odds] : [],
  );
  const chances = jumps.map((odds) => odds.find(({ outcome }) => outcome === "arrives")?.chance ?? 0);
  return chances.length > 0 ? percent(Math.max(...chances)) : undefined;
}

export function MapSystem({ star, distance }: { star: Star; distance?: number }) {
  const table = useTable();
  const planets = table.position.value.planetsOf(star.id);
  const steps = table.lit.value.stars.get(star.id);
  const litPlanets = steps?.map((step) => table.placeOf(step)?.planet);
  const odds = arrival(steps);
  const jump = steps && distance ? `Range ${distance}${odds ? ` · ${odds}` : ""}` : undefined;
  const rows = tally(table, [star.id, star.drift ?? 0, star.drift_2 ?? 0]);
  const sun = useUnchanged([!!steps, jump, rows], () => (
    <MapButton
      place={star.id}
      label={[`${star.name} system`, jump].filter(Boolean).join(", ")}
      class="map-star"
      lit={!!steps}
      x={0}
      y={0}
    >
      <rect class="target" x="-40" y="-24" width="80" height="35" />
      <circle r="22" fill="url(#sun)" />
      <circle class="halo" r="7.5" />
      <text y="-11">{star.name}</text>
      {jump && (
        <g class="jump">
          <rect x="-33" y="-34.5" width="66" height="13" rx="6.5" />
          <text y="-25">{jump}</text>
        </g>
      )}
      {rows.length > 0 && <Glyph name="drift" x={16} y={0} size={10} />}
      <Tally rows={rows} x={38} y={-1} />
    </MapButton>
  ));
  return (
    <g class={cx("map-system", distance === 0 && "origin")} transform={`translate(${star.x} ${star.y})`}>
      {sun}
      {planets.map((planet, at) => (
        <MapPlanet
          key={planet.id}
          planet={planet}
          x={(at - (planets.length - 1) / 2) * SPACING}
          lit={!!litPlanets?.includes(planet)}
        />
      ))}
    </g>
  );
}
