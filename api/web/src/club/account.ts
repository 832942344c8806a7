// The account that this browser is signed in to, and requests in its name.

import { computed, signal } from "@preact/signals";
import { keepSeat, type Seat } from "../api/seats";
import { call } from "../api/socket";
import type { Ops, Schemas } from "../api/types";
import { stored } from "../ui/stored";
import { toastError } from "../ui/toast";

/** It opens all of the account's seats, so it never goes into a link. */
export const token = stored<string>("account", "");
export const me = signal<Schemas["Me"] | undefined>(undefined);
export const myName = computed(() => me.value?.name);

/** A request that is safe to send again. */
export const ask = <Op extends keyof Ops>(op: Op, body?: Ops[Op]["body"], game?: string) =>
  call(op, { token: token.peek() || undefined, body, game });

/** A request that is sent once, so that a refusal to hurry reaches the player. */
export const tell = <Op extends keyof Ops>(op: Op, body: Ops[Op]["body"], game?: string) =>
  call(op, { token: token.peek() || undefined, body, game, once: true });

/** A button's request. What it changes comes back as a push, and a refusal is shown. */
export const press =
  <Op extends keyof Ops>(op: Op, body: Ops[Op]["body"], game?: string) =>
  () =>
    tell(op, body, game).catch(toastError);

export async function refreshMe() {
  me.value = await ask("me");
}

/** Keeps a seat with the account too, if there is one. The seat works as a guest's whatever comes of it. */
export function adopt(seat: Seat) {
  if (token.peek())
    ask("claim", { seat_token: seat.token }, seat.game).then(() => keepSeat({ ...seat, adopted: true }), toastError);
}
