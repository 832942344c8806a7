import { useEffect, useState } from "preact/hooks";
import { forgetGame, gamePath, type Seat, seats } from "../api/seats";
import { call } from "../api/socket";
import { Emblem } from "../art/PieceArt";
import { token } from "../club/account";
import { arriving, holds, type Match, matches, on, rivalIn, sideIn } from "../club/lobby";
import { timeLeft } from "../club/wording";
import { loadRules, SIDE_NAMES } from "../rules/ruleset";
import { confirm } from "../ui/dialog";
import { Button, Tag } from "../ui/parts";
import { Link } from "../ui/router";
import { useLoad, useTicks, words } from "../ui/util";

const REFRESH_MS = 10_000;
const SHOWN_AT_FIRST = 6;

/** Games are listed in this order. */
const RANKS = { mine: 0, theirs: 1, over: 2, missing: 3 };

/** A seat of this browser's, or of the account's, which has a match. */
type Held = Seat & { match?: Match };

interface Line {
  seat: Held;
  title: string;
  detail: string;
  state: string;
  rank: number;
  changed: number;
}

async function lineOf(seat: Held): Promise<Line> {
  try {
    const summary = await call("summary", { game: seat.game, token: seat.token });
    const scenario = (await loadRules(summary.ruleset)).scenario(summary.scenario);
    const { result, opponent, waiting_for: waiting } = summary;
    const rival = (seat.match && rivalIn(seat.match)?.name) ?? "a friend";
    const against = seat.shared
      ? "Shared screen"
      : `${SIDE_NAMES[seat.side]} against ${opponent === "human" ? rival : `the computer (${opponent})`}`;
    const mine = !result && (seat.shared || waiting === seat.side);
    const left = mine && summary.clock?.running === seat.side && summary.clock[`${seat.side}_ms`];
    const outcome =
      result &&
      (seat.shared || result.winner === "nobody" ? `${words(result.winner)} won` : result.winner === seat.side ? "Won" : "Lost");
    return {
      seat,
      title: seat.name ?? scenario.name,
      detail: `${against} · turn ${summary.turn} of ${scenario.turns}${left ? ` · ${timeLeft(left)} left` : ""}`,
      state: outcome ?? (mine ? "Your move" : summary.joined ? "Their move" : "Not joined yet"),
      rank: result ? RANKS.over : mine ? RANKS.mine : RANKS.theirs,
      changed: summary.updated_at,
    };
  } catch (error) {
    return {
      seat,
      title: seat.name ?? "A game",
      detail: (error as Error).message,
      state: "Missing",
      rank: RANKS.missing,
      changed: 0,
    };
  }
}

async function forget({ seat }: Line) {
  const text = "This browser will no longer hold your seat. Unless you have its link elsewhere, you cannot get it back.";
  if (await confirm("Forget this game?", text, "Forget it")) forgetGame(seat.game);
}

function allSeats(): Held[] {
  const held = seats.value;
  const kept = matches.value.flatMap((match) => {
    const side = sideIn(match);
    const name = held.find(({ game }) => game === match.game)?.name;
    return side ? [{ game: match.game, side, token: token.value, name, match }] : [];
  });
  const guests = held.filter((seat) => (seat.shared ? held.find(({ game }) => game === seat.game) === seat : !holds(seat)));
  return [...kept, ...guests];
}

/** A line for each of my games, once they are all known. */
export function useMyGames(): Line[] | undefined {
  const round = useTicks(REFRESH_MS);
  const [turns, setTurns] = useState(0);
  useEffect(() => on("turn", () => setTurns((last) => last + 1)), []);
  const load = async () => (arriving.value ? undefined : Promise.all(allSeats().map(lineOf)));
  return useLoad(load, [arriving.value, seats.value, matches.value, round, turns]).value;
}

export function MyGames({ lines }: { lines: Line[] }) {
  const [all, setAll] = useState(false);
  if (lines.length === 0) return null;
  const sorted = lines.toSorted((a, b) => a.rank - b.rank || b.changed - a.changed);
  return (
    <section class="my-games">
      <h2 class="eyebrow">My games</h2>
      <ul>
        {sorted.slice(0, all ? undefined : SHOWN_AT_FIRST).map((line) => (
          <li key={line.seat.game + line.seat.side}>
            <Link href={gamePath(line.seat.game, line.seat.side)}>
              <Emblem side={line.seat.side} />
              <span>
                <b>{line.title}</b>
                <small>{line.detail}</small>
              </span>
              <Tag tone={line.rank === RANKS.mine ? "match" : undefined}>{line.state}</Tag>
            </Link>
            {!line.seat.match && <Button kind="quiet" icon="close" label={`Forget ${line.title}`} onClick={() => forget(line)} />}
          </li>
        ))}
      </ul>
      {!all && lines.length > SHOWN_AT_FIRST && (
        <Button kind="quiet" onClick={() => setAll(true)}>
          Show all {lines.length}
        </Button>
      )}
    </section>
  );
}
