// Lists of the lobby's games.
import { Fragment } from "preact";
import { gamePath } from "../api/seats";
import type { Schemas } from "../api/types";
import { Emblem } from "../art/PieceArt";
import { SIDE_NAMES, SIDES } from "../rules/ruleset";
import { Tag } from "../ui/parts";
import { Link } from "../ui/router";
import { signed } from "../ui/util";
import { ask } from "./account";
import { type Match, sideIn } from "./lobby";
import { Name, Paged, Row, Rows } from "./parts";
import { dateOf, paceName, scenarioName } from "./wording";

export const ratingChange = ({ rating_before, rating_after }: Schemas["Entrant"]) =>
  rating_after ? signed(rating_after - rating_before) : "";

function Result({ match, name }: { match: Match; name?: string }) {
  const { winner } = match;
  const player = match.players.find((other) => other.name === name);
  if (!winner) return null;
  if (winner === "nobody") return <Tag>No winner</Tag>;
  if (!player) return <Tag tone={winner}>{SIDE_NAMES[winner]} won</Tag>;
  const won = player.side === winner;
  return (
    <Tag tone={won ? "match" : "danger"}>
      {won ? "Won" : "Lost"} {ratingChange(player)}
    </Tag>
  );
}

function Game({ match, name }: { match: Match; name?: string }) {
  const title = SIDES.map((side, at) => {
    const player = match.players.find((other) => other.side === side);
    return (
      <Fragment key={side}>
        {at > 0 && <span class="muted"> against </span>}
        <span class="entrant">
          <Emblem side={side} /> {player ? <Name name={player.name} /> : SIDE_NAMES[side]}
        </span>
      </Fragment>
    );
  });
  const detail = [scenarioName(match.scenario), paceName(match.pace), match.rated ? "Rated" : "Casual", dateOf(match.started_at)];
  return (
    <Row title={title} detail={detail.join(" · ")}>
      <Result match={match} name={name} />
      <Link href={gamePath(match.game)} class="button">
        {match.ended_at ? "Replay" : sideIn(match) ? "Play" : "Watch"}
      </Link>
    </Row>
  );
}

export function Games({ name, state, round, empty }: { name?: string; state?: "playing"; round?: unknown; empty: string }) {
  return (
    <Paged load={(offset) => ask("matches", { name, state, offset })} round={round}>
      {(page) => (
        <Rows icon="eye" empty={empty}>
          {page.matches.map((match) => (
            <Game key={match.game} match={match} name={name} />
          ))}
        </Rows>
      )}
    </Paged>
  );
}
