import type { ComponentType } from "preact";
import { GameChat, GameUnread, hasChat } from "../club/GameChat";
import { useTable } from "../game/table";
import { Icon, type IconName } from "../ui/Icon";
import { words } from "../ui/util";
import { Forces } from "./Forces";
import { History } from "./History";
import { Log } from "./Log";
import { Status } from "./Status";

/** The tabs beside the board. To add one, add a line. */
const TABS: Record<string, { icon: IconName; Body: ComponentType }> = {
  // A phone shows the board in place of the tabs' body; a wide screen shows it beside the log.
  board: { icon: "galaxy", Body: Log },
  log: { icon: "list", Body: Log },
  forces: { icon: "people", Body: Forces },
  status: { icon: "flag", Body: Status },
  history: { icon: "clock", Body: History },
  chat: { icon: "chat", Body: GameChat },
};

export function InfoTabs() {
  const table = useTable();
  const { tab } = table;
  const shown = Object.entries(TABS).filter(([name]) => name !== "chat" || hasChat(table));
  const Body = TABS[tab.value]?.Body ?? Log;
  return (
    <>
      <nav class="tabs" aria-label="Game information">
        {shown.map(([name, { icon }]) => (
          <button
            key={name}
            type="button"
            class={`tab-${name}`}
            aria-pressed={name === tab.value}
            onClick={() => {
              tab.value = name;
            }}
          >
            <Icon name={icon} />
            {words(name)}
            {name === "chat" && <GameUnread />}
          </button>
        ))}
      </nav>
      <section class="info" aria-label={words(tab.value === "board" ? "log" : tab.value)}>
        <Body />
      </section>
    </>
  );
}
