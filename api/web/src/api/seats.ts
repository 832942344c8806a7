// The seats that this browser holds.
import { stored } from "../ui/stored";
import { call } from "./socket";
import type { Side } from "./types";

export interface Seat {
  game: string;
  side: Side;
  token: string;
  /** The player's own name for the game. */
  name?: string;
  invite?: string;
  /** Both seats are played on this screen. */
  shared?: boolean;
  /** An account has claimed it from this browser. */
  adopted?: boolean;
}

export const seats = stored<Seat[]>("seats", []);

export function keepSeat(seat: Seat) {
  const same = (other: Seat) => other.game === seat.game && other.side === seat.side;
  seats.value = [{ ...seats.value.find(same), ...seat }, ...seats.value.filter((other) => !same(other))];
}

export function forgetGame(game: string) {
  seats.value = seats.value.filter((seat) => seat.game !== game);
}

/** Kept so that a join whose reply was lost can be sent again, even after a reload. */
const nonce = stored("nonce", "");

export async function takeInvite(game: string, invite: string, extra: Partial<Seat> = {}): Promise<Seat> {
  nonce.value ||= crypto.getRandomValues(new Uint8Array(16)).join();
  const joined = await call("join", { game, body: { invite, nonce: nonce.value } });
  const seat = { ...extra, game, side: joined.seat, token: joined.token };
  keepSeat(seat);
  return seat;
}

export const gamePath = (game: string, side?: Side) => `/games/${game}${side ? `?side=${side}` : ""}`;
