// The way into a game: by a seat that this browser holds, by a link, or as a spectator.

import { useEffect, useMemo, useState } from "preact/hooks";
import { gamePath, keepSeat, type Seat, seats, takeInvite } from "../api/seats";
import { call, link } from "../api/socket";
import type { Side } from "../api/types";
import { Emblem } from "../art/PieceArt";
import { token as account, adopt } from "../club/account";
import { holds } from "../club/lobby";
import { enemyOf, loadRules, SIDE_NAMES } from "../rules/ruleset";
import { Button, Loading, Notice } from "../ui/parts";
import { address, Link, navigate, type PageProps } from "../ui/router";
import { useLoad } from "../ui/util";
import { GameScreen } from "./GameScreen";
import { refusedAs, Session } from "./session";
import { Table, TableContext } from "./table";

const enter = (seat: Seat) => navigate(gamePath(seat.game, seat.side), { replace: true });

/** An invite works once, so it is spent only by a click. */
function Invitation({ game, invite }: { game: string; invite: string }) {
  const [joining, setJoining] = useState(false);
  const held = seats.value.find((seat) => seat.game === game);
  const { error } = useLoad(async () => {
    if (!joining) return;
    const seat = await takeInvite(game, invite);
    if (!held) adopt(seat);
    enter(seat);
  }, [joining]);
  if (error) {
    return (
      <Notice title="This invitation cannot be used" action={held && <Button onClick={() => enter(held)}>Go to my seat</Button>}>
        {error.message}
      </Notice>
    );
  }
  const join = (
    <Button kind="primary" id="join" disabled={joining} onClick={() => setJoining(true)}>
      Take the seat
    </Button>
  );
  return (
    <Notice title="You are invited to a game" action={join} art={<img src="/icon.svg" alt="" width="96" height="96" />}>
      {held?.invite === invite
        ? "This is the link that you made for your opponent. If you use it, you will hold both seats."
        : "Rebel against Empire, for two players. You need no account and no rulebook: the game explains itself as you go."}
    </Notice>
  );
}

function CarriedSeat({ game, token }: { game: string; token: string }) {
  const { error } = useLoad(async () => {
    const seat = { game, token, side: (await call("summary", { game, token })).seat as Side };
    keepSeat(seat);
    enter(seat);
  }, [game, token]);
  return error ? <Notice title="This link cannot be used">{error.message}</Notice> : <Loading />;
}

function Seated({ game, token, seat, handOver }: { game: string; token?: string; seat?: Seat; handOver?(): void }) {
  const session = useMemo(() => new Session(game, token), []);
  useEffect(() => session.follow(), []);
  const hash = session.summary.value?.ruleset;
  const { value: rules, error } = useLoad(async () => (hash ? loadRules(hash) : undefined), [hash, link.value]);
  const table = useMemo(() => rules && new Table(session, rules), [rules]);
  const failure = session.failure.value ?? error;
  if (!seat && (refusedAs(failure, "unauthorized") || refusedAs(failure, "bad_token"))) {
    return (
      <Notice title="This game is private">
        If it is your account’s,{" "}
        <Link href="/sign-in" class="pointer">
          sign in
        </Link>
        . To play here a seat that you hold as a guest elsewhere, choose “Play on another device” in that game’s menu.
      </Notice>
    );
  }
  if (failure) return <Notice title="This game cannot be opened">{failure.message}</Notice>;
  if (!table || !session.ready.value) return <Loading />;
  return (
    <TableContext.Provider value={table}>
      <GameScreen seat={seat} handOver={handOver} />
    </TableContext.Provider>
  );
}

/** Two players at one screen. A curtain hides each one's secrets while it changes hands. */
function SharedScreen({ game, held }: { game: string; held: Seat[] }) {
  const [turn, setTurn] = useState<{ side: Side; open: boolean }>();
  const { error } = useLoad(async () => {
    const summary = await call("summary", { game, token: held[0]?.token });
    setTurn({ side: summary.waiting_for ?? "rebel", open: !!summary.result });
  }, []);
  if (error) return <Notice title="This game cannot be opened">{error.message}</Notice>;
  if (!turn) return <Loading />;
  const { side, open } = turn;
  if (open) {
    const seat = held.find((other) => other.side === side);
    return <Seated game={game} token={seat?.token} seat={seat} handOver={() => setTurn({ side: enemyOf(side), open: false })} />;
  }
  const lift = (
    <Button kind="primary" id="lift-curtain" onClick={() => setTurn({ side, open: true })}>
      I am the {SIDE_NAMES[side]}: show the board
    </Button>
  );
  return (
    <Notice title={`Over to the ${SIDE_NAMES[side]}`} art={<Emblem side={side} />} action={lift}>
      The {SIDE_NAMES[enemyOf(side)]} should look away: the next screen shows secrets.
    </Notice>
  );
}

export function GamePage({ params }: PageProps) {
  const game = params.id as string;
  const { hash, searchParams } = address.value;
  const secrets = new URLSearchParams(hash.slice(1));
  const [invite, token] = [secrets.get("invite"), secrets.get("seat")];
  if (invite) return <Invitation game={game} invite={invite} />;
  if (token) return <CarriedSeat game={game} token={token} />;

  const held = searchParams.has("watch") ? [] : seats.value.filter((seat) => seat.game === game);
  if (held.length > 1 && held.every((seat) => seat.shared)) return <SharedScreen game={game} held={held} />;
  const seat = held.find((other) => other.side === searchParams.get("side")) ?? held.at(-1);
  // The account's token comes first, since the lobby then knows that its player is at the game and needs no alert.
  const key = searchParams.has("watch") ? undefined : seat && !holds(seat) ? seat.token : account.value || undefined;
  return <Seated key={key} game={game} token={key} seat={seat} />;
}
