// A ruleset's catalog, indexed for drawing.
import type { Catalog, Loyalty, PieceType, Schemas, Side } from "../api/types";
import { groupBy } from "../ui/util";

export type Star = Schemas["Star"];
export type Planet = Schemas["Planet"];
export type Environ = Schemas["Environ"];

export interface Place {
  id: number;
  kind: "star" | "drift" | "planet" | "orbit" | "interception" | "environ";
  /** As the log words it, such as "Quibron/urban". */
  name: string;
  star: Star;
  planet?: Planet;
  environ?: Environ;
}

/** From the Empire's end of the track to the Rebel's. */
export const LOYALTIES: Loyalty[] = ["patriotic", "loyal", "neutral", "dissent", "unrest"];
export const SIDES: Side[] = ["rebel", "imperial"];
export const SIDE_NAMES = { rebel: "Rebel", imperial: "Empire" };

export const enemyOf = (side: Side): Side => (side === "rebel" ? "imperial" : "rebel");
export const isPerson = (type: PieceType) => type.kind === "character" || type.kind === "sovereign";

/** Returns a lookup for keys that the server has given, and that must therefore exist. */
function index<T, K>(what: string, rows: T[], keyOf: (row: T) => K): (key: K) => T {
  const byKey = new Map(rows.map((row) => [keyOf(row), row]));
  return (key) => {
    const row = byKey.get(key);
    if (!row) throw new Error(`The ruleset has no ${what} ${key}.`);
    return row;
  };
}

const byId = <T extends { id: number }>(what: string, rows: T[]) => index(what, rows, (row) => row.id);
const byKey = <T extends { key: string }>(what: string, rows: T[]) => index(what, rows, (row) => row.key);

function placesOf(catalog: Catalog): Place[] {
  const planets = groupBy(catalog.planets, (planet) => planet.star);
  const environs = groupBy(catalog.environs, (environ) => environ.planet);
  const places: Place[] = [];
  for (const star of catalog.stars) {
    places.push({ id: star.id, kind: "star", name: star.name ?? `star ${star.id}`, star });
    if (star.drift) places.push({ id: star.drift, kind: "drift", name: `${star.name}/drift`, star });
    if (star.drift_2) places.push({ id: star.drift_2, kind: "drift", name: `${star.name}/drift 2`, star });
    for (const planet of planets.get(star.id) ?? []) {
      places.push({ id: planet.id, kind: "planet", name: planet.name, star, planet });
      for (const kind of ["orbit", "interception"] as const) {
        places.push({ id: planet[kind], kind, name: `${planet.name}/${kind}`, star, planet });
      }
      for (const environ of environs.get(planet.id) ?? []) {
        places.push({ id: environ.id, kind: "environ", name: `${planet.name}/${environ.type}`, star, planet, environ });
      }
    }
  }
  return places;
}

export function indexRules(catalog: Catalog) {
  const planets = groupBy(catalog.planets, (planet) => planet.star);
  const environs = groupBy(catalog.environs, (environ) => environ.planet);
  return {
    catalog,
    place: byId("place", placesOf(catalog)),
    province: byId("province", catalog.provinces),
    race: byId("race", catalog.races),
    type: byId("piece type", catalog.piece_types),
    actionCard: byId("action card", catalog.action_cards),
    galacticEvent: byId("galactic event", catalog.galactic_events),
    assignment: byId("assignment", catalog.assignments),
    actionEvent: byKey("action event", catalog.action_events),
    mission: byKey("mission", catalog.missions),
    creature: byKey("creature", catalog.creatures),
    secret: byKey("planet secret", catalog.planet_secrets),
    stage: byKey("stage", catalog.stages),
    phase: byKey("phase", catalog.phases),
    scenario: byKey("scenario", catalog.scenarios),
    planetsOf: (star: number) => planets.get(star) ?? [],
    environsOf: (planet: number) => environs.get(planet) ?? [],
  };
}

export type Rules = ReturnType<typeof indexRules>;

const loaded = new Map<string, Promise<Rules>>();

/** Goes over HTTP, so that the browser keeps the ruleset. */
async function fetchRules(hash: string): Promise<Rules> {
  const reply = await fetch(`/api/v1/rulesets/${hash}`);
  if (!reply.ok) throw new Error(`The rules could not be loaded: the server answered ${reply.status}.`);
  return indexRules(await reply.json());
}

/** All who ask for one hash share a fetch. One that has failed is tried again. */
export function loadRules(hash: string): Promise<Rules> {
  let rules = loaded.get(hash);
  if (!rules) {
    rules = fetchRules(hash);
    loaded.set(hash, rules);
    rules.catch(() => loaded.delete(hash));
  }
  return rules;
}
