// The leaderboard, win rates, and a player's profile.
import { useState } from "preact/hooks";
import type { Schemas } from "../api/types";
import { Avatar } from "../art/PieceArt";
import { SIDE_NAMES, SIDES } from "../rules/ruleset";
import { Loading, Notice } from "../ui/parts";
import { address } from "../ui/router";
import { cx, groupBy, percent, plural, useLoad } from "../ui/util";
import { ask, me, myName } from "./account";
import { Dealings } from "./FriendsPage";
import { Check } from "./forms";
import { Games } from "./Games";
import { Box, Empty, Name, Page, Paged } from "./parts";
import { aboutIn } from "./settings";
import { dateOf, ratingOf, scenarioName } from "./wording";

function WinRates({ records }: { records: Schemas["SideRecord"][] }) {
  if (records.length === 0) return <Empty icon="flag">No rated game has ended yet.</Empty>;
  return (
    <table class="figures">
      <thead>
        <tr>
          <th>Scenario</th>
          {SIDES.map((side) => (
            <th key={side}>As {SIDE_NAMES[side]}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {[...groupBy(records, (record) => record.scenario)].map(([scenario, both]) => (
          <tr key={scenario}>
            <th scope="row">{scenarioName(scenario)}</th>
            {SIDES.map((side) => {
              const { wins = 0, games = 0 } = both.find((record) => record.side === side) ?? {};
              return (
                <td key={side}>
                  {games ? percent(wins / games) : "–"} <small>{games > 0 && `${wins} of ${games}`}</small>
                </td>
              );
            })}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Leaders({ players, offset }: { players: Schemas["Player"][]; offset: number }) {
  if (players.length === 0) return <Empty icon="crown">Nobody has such a rating yet.</Empty>;
  return (
    <table class="figures">
      <thead>
        <tr>
          <th>Player</th>
          <th>Rating</th>
          <th>Games</th>
        </tr>
      </thead>
      <tbody>
        {players.map((player, at) => (
          <tr key={player.name} class={cx(player.name === myName.value && "own")}>
            <th scope="row">
              <span class="leader">
                <span class="rank">{offset + at + 1}</span>
                <Avatar name={player.name} /> <Name name={player.name} />
              </span>
            </th>
            <td>{ratingOf(player)}</td>
            <td>{player.rated_games}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function RatingsPage() {
  const [established, setEstablished] = useState(false);
  const played = me.value?.rated_games;
  const { value: rates, error } = useLoad(() => ask("win_rates"), [played]);
  return (
    <Page title="Ratings">
      <div class="columns even">
        <Box title="Leaderboard">
          <Check name="established" onChange={setEstablished}>
            Leave out provisional ratings, marked “?”
          </Check>
          <Paged key={established} load={(offset) => ask("leaderboard", { established, offset })} round={played}>
            {(page, offset) => <Leaders players={page.players} offset={offset} />}
          </Paged>
        </Box>
        <Box title="Wins in all rated games">{rates ? <WinRates records={rates.records} /> : error?.message}</Box>
      </div>
    </Page>
  );
}

export function ProfilePage() {
  const name = address.value.searchParams.get("name") ?? "";
  const { value: profile, error } = useLoad(() => ask("profile", { name }), [name, me.value?.rated_games]);
  if (error) return <Notice title="This profile cannot be opened">{error.message}</Notice>;
  if (!profile) return <Loading />;
  const about = aboutIn(profile.settings);
  const aside = myName.value && myName.value !== profile.name && (
    <div class="actions">
      <Dealings name={profile.name} />
    </div>
  );
  return (
    <Page title={profile.name} face={profile.name} aside={aside}>
      {about && (
        <p class="about" dir="auto">
          {about}
        </p>
      )}
      <div class="columns">
        <div>
          <Box title="Rating">
            <p class="headline">{ratingOf(profile)}</p>
            <p class="muted">
              {profile.provisional && "Provisional · "}
              {plural(profile.rated_games, "rated game")} · joined {dateOf(profile.created_at)}
            </p>
          </Box>
          <Box title="Wins">
            <WinRates records={profile.records} />
          </Box>
        </div>
        <Box title="Games">
          <Games key={profile.name} name={profile.name} empty="No games to show." />
        </Box>
      </div>
    </Page>
  );
}
