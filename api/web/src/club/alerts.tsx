// Tells the player what needs them: by a toast, and by the browser's notifications if they are on.
import { gamePath } from "../api/seats";
import { address, Link, navigate } from "../ui/router";
import { stored } from "../ui/stored";
import { toast } from "../ui/toast";
import { friends, invitedTo, matches, on, pool, rivalIn, rooms } from "./lobby";
import { scenarioName, tablePath } from "./wording";

/** A player who touched a game this recently may still be at it, and gets a moment to answer before an alert. */
const PRESENT_MS = 120_000;
const GRACE_MS = 20_000;

export const notifying = stored("notify", false);
/** The last click or key in any of this browser's tabs. An open tab alone proves nothing. */
const touched = stored("touched", { path: "", at: 0 });

export const canNotify = () => "Notification" in window && isSecureContext;

export function notify(text: string, path: string) {
  if (!notifying.value || !canNotify() || Notification.permission !== "granted") return;
  try {
    // With the tag, several tabs raise one notification.
    const shown = new Notification("Freedom in the Galaxy", { body: text, tag: path, icon: "/icon.svg" });
    shown.onclick = () => {
      focus();
      navigate(path);
      shown.close();
    };
  } catch {
    notifying.value = false;
    toast("This browser cannot show a page’s notifications. A webhook can alert you instead.");
  }
}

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
  if (touchedSince(now - PRESENT_MS)) setTimeout(() => touchedSince(now) || notify(text, path), GRACE_MS);
  else notify(text, path);
}

/** It must start before followLobby, since it finds what is new by comparing a push with the lists. */
export function raiseAlerts() {
  for (const kind of ["pointerdown", "keydown"]) {
    addEventListener(kind, () => {
      if (notifying.value) touched.value = { path: address.value.pathname, at: Date.now() };
    });
  }
  on("turn", ({ game, scenario, opponent }) =>
    yourMove(`Your move in ${scenarioName(scenario)}${opponent ? ` against ${opponent}` : ""}`, gamePath(game)),
  );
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
