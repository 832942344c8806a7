// Tells the player what needs them: by a toast, and by the browser's notifications if they are on.

import { useEffect, useRef } from "preact/hooks";
import { gamePath } from "../api/seats";
import type { Table } from "../game/table";
import { address, Link, navigate } from "../ui/router";
import { stored } from "../ui/stored";
import { toast } from "../ui/toast";
import { myName, token } from "./account";
import { friends, invitedTo, matches, on, pool, rivalIn, rooms } from "./lobby";
import { notify, notifying, withdraw } from "./notifications";
import { chatPath, scenarioName, tablePath } from "./wording";

/** A player who touched a game this recently may still be at it, and gets a moment to answer before an alert. */
const PRESENT_MS = 120_000;
const GRACE_MS = 20_000;
/** A standing order answers within this time. */
const ORDERS_MS = 1000;

/** The last click or key in any of this browser's tabs. An open tab alone proves nothing. */
const touched = stored("touched", { path: "", at: 0 });

function point(text: string, path: string) {
  if (address.value.pathname === path) return;
  toast(
    <Link href={path} class="pointer">
      {text}
    </Link>,
  );
}

function tellOf(text: string, path: string) {
  point(text, path);
  if (!document.hasFocus()) notify(text, path);
}

function yourMove(text: string, path: string) {
  const now = Date.now();
  const touchedSince = (time: number) => touched.value.path === path && touched.value.at > time;
  point(text, path);
  const putAside = document.hidden && address.value.pathname === path;
  if (touchedSince(now - PRESENT_MS) && !putAside) setTimeout(() => touchedSince(now) || notify(text, path), GRACE_MS);
  else notify(text, path);
}

/** Alerts a guest, to whom the lobby sends nothing, from the game's own tab. */
export function useGuestAlerts({ session, scenario }: Table, shared?: boolean) {
  const asked = !!session.updates[session.seq.value - 1]?.decision;
  const opened = useRef(session.seq.value);
  useEffect(() => {
    const guest = session.token !== token.value && !shared && session.summary.value?.opponent === "human";
    if (!guest || !asked || session.seq.value === opened.current) return;
    const timer = setTimeout(() => yourMove(`Your move in ${scenario.name}`, gamePath(session.game)), ORDERS_MS);
    return () => clearTimeout(timer);
  }, [asked]);
}

/** It must start before followLobby, since it finds what is new by comparing a push with the lists. */
export function raiseAlerts() {
  for (const kind of ["pointerdown", "keydown"]) {
    addEventListener(kind, () => {
      if (!notifying.value) return;
      touched.value = { path: address.value.pathname, at: Date.now() };
      withdraw(address.value.pathname).catch(console.warn);
    });
  }
  on("turn", ({ game, scenario, opponent }) =>
    yourMove(`Your move in ${scenarioName(scenario)}${opponent ? ` against ${opponent}` : ""}`, gamePath(game)),
  );
  on("chat", ({ channel, from }) => {
    const inGame = address.value.pathname.startsWith("/games/");
    // Other pages count unread messages in their header.
    if (inGame && channel.startsWith("private:") && from !== myName.value) point(`${from} has written to you`, chatPath(channel));
  });
  on("friends", ({ incoming }) => {
    const asker = incoming.find(({ name }) => !friends.value.incoming.some((old) => old.name === name));
    if (asker) point(`${asker.name} asks to be your friend`, "/friends");
  });
  on("pool", ({ incoming }) => {
    const challenge = incoming.find(({ id }) => !pool.value.incoming.some((old) => old.id === id));
    if (challenge) tellOf(`${challenge.from.name} challenges you`, "/opponents");
  });
  on("room", (room) => {
    const before = rooms.value.find(({ id }) => id === room.id);
    if (room.closed) return;
    if (!before && invitedTo(room)) {
      if (room.rematch_of) tellOf(`${room.host.name} offers a rematch`, gamePath(room.rematch_of));
      else tellOf(`${room.host.name} invites you to a table`, tablePath(room.id));
    } else if (before && !before.guest && room.guest && !invitedTo(before) && !invitedTo(room) && !room.rematch_of) {
      tellOf(`${room.guest.name} has joined your table`, tablePath(room.id));
    }
  });
  on("match", (match) => {
    if (match.origin === "claim" || match.ended_at || matches.value.some(({ game }) => game === match.game)) return;
    const here = address.value.pathname;
    const waiting = here === "/opponents" || here.startsWith("/tables/");
    // A live clock is about to run, so only another game keeps the player from this one.
    if (waiting || (match.pace.mode === "live" && !here.startsWith("/games/"))) navigate(gamePath(match.game));
    tellOf(`Your game against ${rivalIn(match)?.name} has started`, gamePath(match.game));
  });
  on("announcement", ({ text }) => text && address.value.pathname.startsWith("/games/") && toast(text));
}
