// What an option adds to the draft that it continues. That decides where on the screen it is offered.
import type { Action, Option } from "../api/types";

export interface Step {
  option: Option;
  /** The place that it newly names. */
  place?: number;
  /** The pieces that it newly names. */
  pieces: number[];
}

export const LISTS = ["units", "group", "active"] as const;

/** The pieces in an action's list, whichever list that is. */
export const listed = (action?: Action | null) => LISTS.flatMap((list) => action?.[list] ?? []);

export function stepOf(option: Option, draft?: Action | null): Step {
  const { action } = option;
  const fresh = (field: "to" | "at" | "from" | "target" | "item") =>
    action[field] !== draft?.[field] ? action[field] : undefined;
  const added = listed(action).slice(listed(draft).length);
  const single = fresh("target") ?? fresh("item");
  return {
    option,
    place: fresh("to") ?? fresh("at") ?? (added.length === 0 ? fresh("from") : undefined),
    pieces: single ? [single] : added,
  };
}

/** Verbs that close a decision or follow its suggestion. They keep a fixed place under the panel. */
export const CLOSING: Action["type"][] = ["accept", "draw", "stop", "pass", "end"];

/** Verbs whose first step is skipped: their pieces or places light up at once. */
export const LEADING: Action["type"][] = ["move", "assign", "buy"];

/** Whether a step can be taken by clicking on the board. Side actions cannot, so that a look at a piece never spends it. */
export function onBoard({ option: { action, complete } }: Step, started: boolean): boolean {
  if (action.mission || (action.type === "defend" && complete)) return false;
  return started || !["use", "show", "repair", "release", "put_up", "buy"].includes(action.type) || !complete;
}
