// On the game page: who is playing, their clocks, and what the result means for them.
import { signal } from "@preact/signals";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { gamePath } from "../api/seats";
import { call, link } from "../api/socket";
import type { Side } from "../api/types";
import { Emblem } from "../art/PieceArt";
import type { Session } from "../game/session";
import { type Table, useTable } from "../game/table";
import { SIDE_NAMES, SIDES } from "../rules/ruleset";
import { Button } from "../ui/parts";
import { Link, navigate } from "../ui/router";
import { toastError } from "../ui/toast";
import { cx, useTicks } from "../ui/util";
import { ask, myName, press } from "./account";
import { ratingChange } from "./Games";
import { invitedTo, type Match, matches, on, rivalIn, rooms, sideIn } from "./lobby";
import { Name } from "./parts";
import { timeLeft } from "./wording";

const TICK_MS = 250;
const SHORT_MS = 60_000;
const RETRY_MS = 2000;

const fetched = signal<Match | undefined>(undefined);

/** The lobby's record of a game. There is none unless an account plays in it. */
export const matchOf = ({ session }: Table) => [...matches.value, fetched.value].find((match) => match?.game === session.game);

/** Fetches the record. A spectator gets no push of the result, and asks until the lobby has it. */
function useMatch(table: Table) {
  const { session } = table;
  const over = !!session.viewAt(session.seq.value).result;
  useEffect(() => {
    let [timer, wanted] = [0, true];
    const keep = (match: Match) => {
      if (!wanted) return;
      fetched.value = match;
      if (over && !match.ended_at) timer = setTimeout(fetchMatch, RETRY_MS);
    };
    // A game between guests is refused, and shows no names.
    const fetchMatch = () => void ask("match", undefined, session.game).then(keep, () => {});
    fetchMatch();
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [over, link.value]);
  return matchOf(table);
}

function ClockFace({ session, side }: { session: Session; side: Side }) {
  useTicks(TICK_MS);
  const clock = session.clock.value;
  if (!clock) return null;
  const running = clock.running === side;
  const left = clock[`${side}_ms`] - (running ? Date.now() - clock.heardAt : 0);
  return (
    <span class={cx("clock", running && "running", left < SHORT_MS && "danger")} role="timer">
      {timeLeft(left)}
    </span>
  );
}

const wishPause = (session: Session, pause: boolean) => () =>
  call("pause", { ...session.address, body: { pause }, once: true }).catch(toastError);

function Pausing() {
  const { session, side } = useTable();
  const { paused, pause_offer: offer } = session.clock.value ?? {};
  const button = (text: string, pause: boolean) => side && <Button onClick={wishPause(session, pause)}>{text}</Button>;
  if (!paused && !offer) return null;
  return (
    <p class="pausing" role="status">
      <span>
        {paused
          ? "The clocks are paused."
          : offer === side
            ? "You have offered a pause."
            : `The ${SIDE_NAMES[offer as Side]} offers a pause.`}
      </span>
      {!paused && offer !== side && button("Agree", true)}
      {button(paused ? "Resume" : offer === side ? "Withdraw" : "Decline", false)}
    </p>
  );
}

export function Players() {
  const table = useTable();
  const { session } = table;
  const match = useMatch(table);
  const clock = session.clock.value;
  // With no clock and no named opponent, the bar would tell a player nothing.
  if (!clock && (!match || (table.side && match.players.length < 2))) return null;
  const live = clock && !session.viewAt(session.seq.value).result;
  return (
    <div class="players">
      {SIDES.map((side) => {
        const player = match?.players.find((other) => other.side === side);
        return (
          <p key={side} class={cx("player", side)}>
            <Emblem side={side} />
            {player ? <Name name={player.name} /> : <span class="name">{SIDE_NAMES[side]}</span>}
            {clock && <ClockFace session={session} side={side} />}
          </p>
        );
      })}
      {live && table.side && !clock.paused && !clock.pause_offer && (
        <Button kind="quiet" icon="pause" label="Offer a pause" onClick={wishPause(session, true)} />
      )}
      {live && <Pausing />}
    </div>
  );
}

function Rematch({ match }: { match: Match }) {
  const room = rooms.value.find((other) => other.rematch_of === match.game);
  useLayoutEffect(
    () => on("room", ({ rematch_of, game, closed }) => rematch_of === match.game && game && !closed && navigate(gamePath(game))),
    [],
  );
  if (room?.game) {
    return (
      <Link href={gamePath(room.game)} class="button">
        Go to the rematch
      </Link>
    );
  }
  const offering = room?.host.name === myName.value;
  return (
    <div class="actions">
      {!offering && (
        <Button id="rematch" kind={room && "primary"} onClick={press("rematch", {}, match.game)}>
          {room ? "Accept the rematch" : "Offer a rematch"}
        </Button>
      )}
      {room && (
        <Button onClick={press("leave_room", { room: room.id })}>{invitedTo(room) ? "Decline" : "Withdraw the rematch"}</Button>
      )}
    </div>
  );
}

/** Follows a game's result: the change in ratings, and a rematch with the sides swapped. */
export function Aftermath() {
  const match = matchOf(useTable());
  if (!match?.ended_at) return null;
  return (
    <div class="aftermath">
      {match.players.map(
        (player) =>
          player.rating_after && (
            <p key={player.side}>
              <Name name={player.name} /> {player.rating_before} → <b>{player.rating_after}</b>{" "}
              <span class="muted">({ratingChange(player)})</span>
            </p>
          ),
      )}
      {sideIn(match) && rivalIn(match) && <Rematch match={match} />}
    </div>
  );
}
