import { useState } from "preact/hooks";
import { gamePath, keepSeat, takeInvite } from "../api/seats";
import { call } from "../api/socket";
import type { Schemas, Side } from "../api/types";
import { Globe } from "../art/Globe";
import { Emblem } from "../art/PieceArt";
import { adopt } from "../club/account";
import { PaceSelect, ShortClock } from "../club/forms";
import { lengthOf } from "../club/wording";
import { type Rules, SIDE_NAMES, SIDES } from "../rules/ruleset";
import { Icon } from "../ui/Icon";
import { Button, Choices } from "../ui/parts";
import { navigate } from "../ui/router";
import { toastError } from "../ui/toast";
import { plural, words } from "../ui/util";

const DEFAULT_BOT = "steady";
const NAME_LENGTH = 60;

const MODES = [
  { value: "computer", icon: "chip", name: "The computer", text: "Start at once." },
  { value: "friend", icon: "link", name: "A friend, by link", text: "Live, or over days." },
  { value: "shared", icon: "screen", name: "A friend, on this screen", text: "A curtain hides each side’s secrets." },
] as const;

interface Wishes {
  scenario: string;
  side: Side;
  mode: (typeof MODES)[number]["value"];
  bot: string;
  name: string;
  watched: boolean;
  pace?: Schemas["Pace"];
}

async function start({ scenario, side, mode, bot, name, watched, pace }: Wishes) {
  const body = {
    scenario,
    side,
    opponent: mode === "computer" ? bot : "human",
    public: watched,
    pace: mode === "friend" ? pace : undefined,
  };
  const { id, token, invite } = await call("create", { body, once: true });
  const common = { name: name.trim() || undefined, shared: mode === "shared" };
  const seat = { ...common, game: id, side, token, invite };
  keepSeat(seat);
  if (common.shared && invite) await takeInvite(id, invite, common);
  else adopt(seat);
  navigate(gamePath(id, common.shared ? undefined : side));
}

function ScenarioTile({ rules, scenario }: { rules: Rules; scenario: Schemas["Scenario"] }) {
  const shown = scenario.planets.slice(-{ star_system: 1, province: 2, galactic: 3 }[scenario.level]);
  return (
    <>
      <span class="tile-art">
        {shown.map(({ planet }) => (
          <Globe key={planet} seed={planet} environs={rules.environsOf(planet)} />
        ))}
      </span>
      <span class="eyebrow">{words(scenario.level)} game</span>
      <b>{scenario.name}</b>
      <span class="tile-text">{scenario.text}</span>
      <small>
        <Icon name="clock" /> {lengthOf(scenario.minutes)} · {plural(scenario.turns, "turn")}
      </small>
    </>
  );
}

export function NewGame({ rules, bots }: { rules: Rules; bots: string[] }) {
  const { scenarios } = rules.catalog;
  const [starting, setStarting] = useState(false);
  const [wishes, setWishes] = useState<Wishes>({
    scenario: scenarios[0]?.key ?? "",
    side: "rebel",
    mode: "computer",
    bot: bots.includes(DEFAULT_BOT) ? DEFAULT_BOT : (bots.at(-1) ?? ""),
    name: "",
    watched: false,
    pace: { mode: "none" },
  });
  const set = (change: Partial<Wishes>) => setWishes((before) => ({ ...before, ...change }));
  const submit = (event: Event) => {
    event.preventDefault();
    setStarting(true);
    start(wishes)
      .catch(toastError)
      .finally(() => setStarting(false));
  };
  const sides = SIDES.map((value) => ({
    value,
    label: (
      <>
        <Emblem side={value} />
        <b>The {SIDE_NAMES[value]}</b>
        <span class="tile-text">{rules.scenario(wishes.scenario)[`${value}_goal`]}</span>
      </>
    ),
  }));
  const modes = MODES.map(({ value, icon, name, text }) => ({
    value,
    label: (
      <>
        <Icon name={icon} />
        <b>{name}</b>
        <span class="tile-text">{text}</span>
      </>
    ),
  }));
  return (
    <form class="new-game" aria-label="New game" onSubmit={submit}>
      <div class="pick-scenario">
        <Choices
          tiles
          legend="Choose a scenario"
          value={wishes.scenario}
          onChange={(scenario) => set({ scenario })}
          choices={scenarios.map((scenario) => ({
            value: scenario.key,
            label: <ScenarioTile rules={rules} scenario={scenario} />,
          }))}
        />
      </div>
      <div class="pick-side">
        <Choices tiles legend="Play as" value={wishes.side} onChange={(side) => set({ side })} choices={sides} />
      </div>
      <div class="pick-mode">
        <Choices tiles legend="Play against" value={wishes.mode} onChange={(mode) => set({ mode })} choices={modes} />
      </div>
      <footer>
        <input
          class="input"
          name="name"
          aria-label="A name for this game"
          placeholder="Name this game (optional)"
          autocomplete="off"
          maxLength={NAME_LENGTH}
          value={wishes.name}
          onInput={(event) => set({ name: event.currentTarget.value })}
        />
        <label class="check">
          <input
            type="checkbox"
            name="watched"
            checked={wishes.watched}
            onChange={(event) => set({ watched: event.currentTarget.checked })}
          />
          Allow spectators
        </label>
        {wishes.mode === "computer" && bots.length > 1 && (
          <Choices
            legend="The computer’s skill"
            value={wishes.bot}
            onChange={(bot) => set({ bot })}
            choices={bots.map((value) => ({ value, label: words(value) }))}
          />
        )}
        {wishes.mode === "friend" && <PaceSelect initial={wishes.pace} onChange={(pace) => set({ pace })} />}
        {wishes.mode === "friend" && <ShortClock pace={wishes.pace} keys={[wishes.scenario]} />}
        <Button type="submit" kind="primary" disabled={starting}>
          Start the game
        </Button>
      </footer>
    </form>
  );
}
