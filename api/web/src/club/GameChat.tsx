// The game page's chat tab.
import { useState } from "preact/hooks";
import { type Table, useTable } from "../game/table";
import { Choices, Count } from "../ui/parts";
import { useLoad } from "../ui/util";
import { ask, me } from "./account";
import { Conversation } from "./Conversation";
import { channels, refreshChannels, sideIn } from "./lobby";
import { matchOf } from "./Players";

const CIRCLES = [
  { value: "game", label: "Players" },
  { value: "watch", label: "Spectators" },
];

/** Players talk if both have accounts, and spectators if they have one. */
export function hasChat(table: Table) {
  const match = matchOf(table);
  return !!me.value && !!match && (sideIn(match) ? match.players.length > 1 : match.public);
}

export function GameUnread() {
  const { game } = useTable().session;
  return <Count of={channels.value.reduce((sum, { id, unread }) => sum + (id.endsWith(`:${game}`) ? unread : 0), 0)} />;
}

export function GameChat() {
  const table = useTable();
  const { game } = table.session;
  const match = matchOf(table);
  const playing = !!match && !!sideIn(match);
  const [circle, setCircle] = useState(playing ? "game" : "watch");
  const channel = `${circle}:${game}`;
  const { value: entered, error } = useLoad(async () => {
    if (circle === "watch") await ask("watch", {}, game).then(refreshChannels);
    return channel;
  }, [channel]);
  return (
    <div class="game-chat">
      {playing && match.public && !!match.ended_at && (
        <Choices legend="Whose talk" choices={CIRCLES} value={circle} onChange={setCircle} />
      )}
      {!playing && !match?.ended_at && <small>The players can read this only when the game ends.</small>}
      {entered === channel ? <Conversation key={channel} channel={channel} /> : error?.message}
    </div>
  );
}
