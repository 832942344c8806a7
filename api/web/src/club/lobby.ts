// What the lobby holds for this account: fetched on each connection, and kept up by pushes.
import { batch, signal } from "@preact/signals";
import { type Seat, seats } from "../api/seats";
import { call, onPush, onReconnect, Refusal } from "../api/socket";
import type { Schemas } from "../api/types";
import { toast, toastError } from "../ui/toast";
import { ask, me, myName, refreshMe, token } from "./account";
import { takeSettings } from "./settings";

export type Match = Schemas["Match"];
export type Room = Schemas["Room"];
export type Channel = Schemas["Channel"];

interface Pushes {
  chat: Schemas["ChatMessage"];
  friends: Schemas["Friends"];
  presence: Schemas["Friend"];
  room: Room;
  pool: Schemas["Pool"];
  match: Match;
  turn: Schemas["Turn"];
  announcement: Schemas["Announcement"];
  signed_out: Schemas["Problem"];
}

/** Listens for one kind of push, until the returned function is called. */
export const on = <Op extends keyof Pushes>(op: Op, listener: (body: Pushes[Op]) => void) =>
  onPush((message) => message.op === op && token.peek() && listener(message.body as Pushes[Op]));

const NO_FRIENDS: Schemas["Friends"] = { friends: [], incoming: [], outgoing: [], blocked: [] };
const NO_POOL: Schemas["Pool"] = { opponents: [], incoming: [] };
const STATUS_MS = 60_000;
const FINISHED_GAMES = 5;

export const status = signal<Schemas["Status"] | undefined>(undefined);
export const scenarios = signal<Schemas["ScenarioInfo"][]>([]);
export const friends = signal(NO_FRIENDS);
export const pool = signal(NO_POOL);
export const away = signal(false);
export const channels = signal<Channel[]>([]);
/** The rooms that I am in or invited to. */
export const rooms = signal<Room[]>([]);
/** All my games in progress, and the last few that ended. */
export const matches = signal<Match[]>([]);
/** The account's lists are being fetched for the first time. */
export const arriving = signal(false);

export const sitsAt = (room: Room) => !!myName.value && [room.host.name, room.guest?.name].includes(myName.value);
export const invitedTo = (room: Room) => room.invited.includes(myName.value ?? "") && !sitsAt(room);
export const sideIn = (match: Match, name = myName.value) => match.players.find((player) => player.name === name)?.side;
export const rivalIn = (match: Match, name = myName.value) => match.players.find((player) => player.name !== name);

export const holds = ({ game, side }: Seat) => matches.value.some((match) => match.game === game && sideIn(match) === side);

async function gamesInProgress(name: string, offset = 0): Promise<Match[]> {
  const page = await ask("matches", { name, state: "playing", offset });
  return page.more ? [...page.matches, ...(await gamesInProgress(name, offset + page.matches.length))] : page.matches;
}

export async function refreshChannels() {
  channels.value = (await ask("channels")).channels;
}

/** The account's seats leave this browser too, so that its next user cannot play them. */
export function signOut(everywhere = false) {
  ask("logout", { everywhere }).catch(toastError);
  seats.value = seats.value.filter((seat) => !seat.adopted && !holds(seat));
  token.value = "";
}

function dismiss(reason: string) {
  token.value = "";
  toast(reason);
}

/** Starts the pushes, and then fetches the lists that they change. */
export async function attend() {
  const asked = token.peek();
  if (!asked) return;
  try {
    const account = await ask("listen");
    const [playing, ended, myFriends, myPool, myChannels, myRooms, { settings }] = await Promise.all([
      gamesInProgress(account.name),
      ask("matches", { name: account.name, state: "ended" }),
      ask("friends"),
      ask("pool"),
      ask("channels"),
      ask("rooms", { mine: true }),
      ask("settings"),
      away.peek() && ask("set_presence", { away: true }),
    ]);
    if (token.peek() !== asked) return;
    batch(() => {
      me.value = account;
      matches.value = [...playing, ...ended.matches.slice(0, FINISHED_GAMES)];
      friends.value = myFriends;
      pool.value = myPool;
      channels.value = myChannels.channels;
      rooms.value = myRooms.rooms;
      takeSettings(settings);
    });
  } catch (error) {
    if (token.peek() !== asked) return;
    if (error instanceof Refusal && ["unauthorized", "banned"].includes(error.code)) dismiss(error.message);
    else toastError(error);
  }
}

function forget() {
  arriving.value = !!token.peek();
  me.value = undefined;
  friends.value = NO_FRIENDS;
  pool.value = NO_POOL;
  away.value = false;
  channels.value = [];
  rooms.value = [];
  matches.value = [];
}

async function refreshSite() {
  const [server, list] = await Promise.all([call("status"), call("scenarios")]);
  status.value = server;
  scenarios.value = list.scenarios;
}

function noteMessage({ channel: id, seq, from }: Pushes["chat"]) {
  const channel = channels.value.find((other) => other.id === id);
  if (!channel) return void refreshChannels().catch(toastError);
  const changed = { ...channel, seq, unread: channel.unread + (from === myName.value ? 0 : 1) };
  channels.value = [changed, ...channels.value.filter((other) => other !== channel)];
}

function noteRoom(room: Room) {
  const others = rooms.value.filter(({ id }) => id !== room.id);
  const seated = !room.closed && sitsAt(room);
  if (!room.closed && (seated || invitedTo(room))) rooms.value = [room, ...others];
  else if (others.length < rooms.value.length) rooms.value = others;
  if (seated !== channels.value.some(({ id }) => id === `room:${room.id}`)) refreshChannels().catch(toastError);
}

export function followLobby() {
  on("chat", noteMessage);
  on("room", noteRoom);
  on("signed_out", (problem) => dismiss(problem.detail));
  on("friends", (lists) => {
    friends.value = lists;
  });
  on("presence", (friend) => {
    friends.value = { ...friends.value, friends: friends.value.friends.map((old) => (old.name === friend.name ? friend : old)) };
  });
  on("pool", (now) => {
    pool.value = now;
  });
  on("match", (match) => {
    matches.value = [match, ...matches.value.filter(({ game }) => game !== match.game)];
    Promise.all([refreshChannels(), match.ended_at && refreshMe()]).catch(toastError);
  });
  on("announcement", ({ text }) => {
    status.value &&= { ...status.value, announcement: text };
  });
  token.subscribe(async (asked) => {
    batch(forget);
    await attend();
    if (token.peek() === asked) arriving.value = false;
  });
  onReconnect(attend);
  // A visitor with no account gets no pushes, so announcements are asked for.
  const refresh = () => refreshSite().catch(toastError);
  onReconnect(refresh);
  setInterval(() => document.hidden || refresh(), STATUS_MS);
  refresh();
}
