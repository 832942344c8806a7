// The details of places.
import type { PlanetView } from "../api/types";
import { Globe } from "../art/Globe";
import { Landscape } from "../art/Landscape";
import type { Table } from "../game/table";
import type { Environ, Place, Planet } from "../rules/ruleset";
import type { IconName } from "../ui/Icon";
import { Card, Tag } from "../ui/parts";
import { groupBy, plural, words } from "../ui/util";

export const STATES: Record<PlanetView["state"], string> = {
  imperial_control: "Imperial control",
  rebellion: "In rebellion",
  rebel_control: "Rebel control",
  rebellion_stopped: "Rebellion stopped",
};

/** A planet's political state. One whose controller is nobody says so, since its state alone would mislead. */
export const stateOf = (state: PlanetView) =>
  state.destroyed
    ? "Destroyed"
    : state.controller === "nobody" && state.state !== "rebellion"
      ? "Contested"
      : STATES[state.state];

export const baseOf = (state: PlanetView) => `Defence base level ${state.pdb_level}, ${state.pdb_up ? "up" : "down"}`;

/** What sets a planet apart, as far as the viewer knows. */
export function notesOf({ rules, view }: Table, planet: Planet): [IconName, string][] {
  const { galactic, planets } = view.value;
  const state = planets[planet.id];
  const notes: ([IconName, string] | false | undefined | 0)[] = [
    galactic?.base === planet.id && ["flag", galactic.base_revealed ? "Rebel base" : "Secret base"],
    state?.secret ? ["secret", rules.secret(state.secret).name] : galactic && planet.secret && ["secret", "Unknown secret"],
    state?.ruled_out && ["ban", "Not the base"],
    (planet.throne || planet.capital) && ["crown", planet.throne ? "Throne" : "Capital"],
    planet.home_of && ["people", `${rules.race(planet.home_of).name} home`],
  ];
  return notes.filter((note) => !!note);
}

export function Notes({ table, planet }: { table: Table; planet: Planet }) {
  return notesOf(table, planet).map(([icon, text]) => (
    <Tag key={text} icon={icon}>
      {text}
    </Tag>
  ));
}

/** The pieces in some places, in words. */
export function forcesIn({ rules, position }: Table, places: number[]): string {
  const names = groupBy(places.flatMap(position.value.at), (piece) => rules.type(piece.type).name);
  const hidden = places.reduce((sum, place) => sum + position.value.faceDown(place), 0);
  const known = [...names].map(([name, pieces]) => (pieces.length > 1 ? `${pieces.length} × ${name}` : name));
  return [...(hidden ? [plural(hidden, "face-down unit")] : []), ...known].join(", ");
}

export const placesOn = ({ rules }: Table, planet: Planet) => [
  planet.orbit,
  planet.interception,
  ...rules.environsOf(planet.id).map(({ id }) => id),
];

export function PlanetCard({ table, planet }: { table: Table; planet: Planet }) {
  const { rules } = table;
  const state = table.view.value.planets[planet.id];
  const environs = rules.environsOf(planet.id);
  const secret = state?.secret && rules.secret(state.secret);
  if (!state) return null;
  return (
    <Card
      title={planet.name}
      kind={`${rules.place(planet.id).star.name} system`}
      corner={planet.id}
      tone={state.controller}
      art={<Globe seed={planet.id} environs={environs} />}
      stats={[
        ["Loyalty", words(state.loyalty)],
        ["Defence base", `${state.pdb_level}, ${state.pdb_up ? "up" : "down"}`],
      ]}
    >
      <p class="tags">
        <Tag tone={state.controller}>{stateOf(state)}</Tag>
        <Notes table={table} planet={planet} />
      </p>
      {secret && <p>{secret.text}</p>}
      {[{ id: planet.orbit, type: "orbit", size: 0 }, ...environs].map(({ id, type, size }) => {
        const forces = forcesIn(table, size ? [id] : [id, planet.interception]);
        return (
          (forces || size > 0) && (
            <p key={id}>
              <b>
                {words(type)} {size || ""}
              </b>{" "}
              {forces || <span class="muted">empty</span>}
            </p>
          )
        );
      })}
    </Card>
  );
}

function EnvironCard({ table, place, environ }: { table: Table; place: Place; environ: Environ }) {
  const { rules } = table;
  const creature = environ.creature && rules.creature(environ.creature);
  return (
    <Card
      title={`${words(environ.type)} environ`}
      kind={place.planet?.name}
      tone={environ.type}
      art={<Landscape terrain={environ.type} seed={environ.id} />}
      stats={[
        ["Size", environ.size],
        ["Resources", `${environ.resources}${environ.starred ? "★" : ""}`],
        ["Coup rating", environ.coup_rating ?? "–"],
      ]}
    >
      {environ.races.length > 0 && (
        <p>
          <b>People:</b> {environ.races.map((id) => rules.race(id).name).join(", ")}
        </p>
      )}
      {environ.sovereign && (
        <p>
          <b>Sovereign:</b> {rules.type(environ.sovereign).name}
        </p>
      )}
      {creature && (
        <p>
          <b>Creature: {creature.name}.</b>{" "}
          {creature.combat && `Combat ${creature.combat}, endurance ${creature.endurance ?? "unlimited"}.`} {creature.text}
        </p>
      )}
    </Card>
  );
}

export function PlaceCard({ table, place }: { table: Table; place: Place }) {
  if (place.environ) return <EnvironCard table={table} place={place} environ={place.environ} />;
  if (place.planet) return <PlanetCard table={table} planet={place.planet} />;
  const { star } = place;
  const places = place.kind === "star" ? [star.id, star.drift ?? 0, star.drift_2 ?? 0] : [place.id];
  const forces = forcesIn(table, places);
  return (
    <Card title={place.name} kind={star.province ? table.rules.province(star.province).name : "Navigation star"} corner={star.id}>
      <p>
        {table.rules
          .planetsOf(star.id)
          .map((planet) => planet.name)
          .join(", ")}
      </p>
      {forces && (
        <p>
          <b>In deep space:</b> {forces}
        </p>
      )}
    </Card>
  );
}
