// The lobby's terms in words, and its pages' addresses.
import type { Schemas, Side } from "../api/types";
import { SIDE_NAMES } from "../rules/ruleset";
import { plural, words } from "../ui/util";
import { scenarios } from "./lobby";

export type Pace = Schemas["Pace"];

const NO_BREAK = "\u00a0";

// A name can be anything, ".." included, so it goes in the query.
export const profilePath = (name: string) => `/player?${new URLSearchParams({ name })}`;
export const chatPath = (channel: string) => `/chat?${new URLSearchParams({ channel })}`;
export const tablePath = (room: string) => `/tables/${room}`;

export const scenarioName = (key: string) => scenarios.value.find((scenario) => scenario.key === key)?.name ?? words(key);

export const sideName = (side?: Side | "any") => (!side || side === "any" ? "Either side" : SIDE_NAMES[side]);

export function paceName(pace?: Pace) {
  if (pace?.mode === "days") return `${plural(pace.days ?? 0, "day")} a move`;
  if (pace?.mode !== "live") return "No clock";
  const { seconds = 0, increment } = pace;
  return `${seconds % 60 ? `${seconds} s` : `${seconds / 60} min`}${increment ? ` + ${increment} s` : ""}`.replaceAll(
    " ",
    NO_BREAK,
  );
}

export const lengthOf = (minutes: number) => (minutes < 60 ? `${minutes} minutes` : plural(Math.round(minutes / 30) / 2, "hour"));

export const ratingOf = ({ rating, provisional }: Schemas["Player"]) => `${rating}${provisional ? "?" : ""}`;

export const dateOf = (time: number) => new Date(time).toLocaleDateString(undefined, { dateStyle: "medium" });

/** The time of day, with the date unless it is today's. */
export const timeOf = (time: number) =>
  new Date(time).toLocaleString(undefined, {
    timeStyle: "short",
    dateStyle: dateOf(time) === dateOf(Date.now()) ? undefined : "medium",
  });

/** A clock's face. */
export function timeLeft(ms: number) {
  const seconds = Math.max(Math.ceil(ms / 1000), 0);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const padded = (value: number) => String(value).padStart(2, "0");
  if (hours >= 24) return `${Math.floor(hours / 24)} d ${hours % 24} h`;
  return `${hours ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}`;
}
