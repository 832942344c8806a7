import type { Seat } from "../api/seats";
import { Emblem } from "../art/PieceArt";
import { canNotify, notifying, toggleNotifications } from "../club/notifications";
import { openOrders } from "../club/orders";
import { Goals } from "../info/Status";
import { guide } from "../panel/Guide";
import { CaseLink } from "../rules/CaseLink";
import { SIDE_NAMES } from "../rules/ruleset";
import { openDialog } from "../ui/dialog";
import { Brand, Button } from "../ui/parts";
import { wide } from "../ui/screen";
import { cx, numeral, range } from "../ui/util";
import { resign } from "./acting";
import { openKeys } from "./keyboard";
import { download, openCarry, openInvite, openWatch } from "./sharing";
import { type Table, useTable } from "./table";

const roleOf = ({ side }: Table) => (side ? `You are the ${SIDE_NAMES[side]}` : "You are watching");

function openMenu(table: Table, seat?: Seat) {
  const { session } = table;
  openDialog("Game menu", ({ close }) => {
    const over = !!session.viewAt(session.seq.value).result;
    const summary = session.summary.value;
    const playing = table.side && !over;
    const items = [
      seat?.invite &&
        !summary?.joined &&
        (["link", "Invite your opponent", () => openInvite(session, seat.invite as string)] as const),
      seat && (["screen", "Play on another device", () => openCarry(seat)] as const),
      summary?.public && (["eye", "Invite spectators", () => openWatch(session.game)] as const),
      playing && !seat?.shared && (["chip", "Standing orders", () => openOrders(session)] as const),
      playing &&
        canNotify &&
        (["bell", notifying.value ? "Turn notifications off" : "Notify me of my moves", toggleNotifications] as const),
      over && (["download", "Download this game", () => download(table)] as const),
      ["book", guide.enabled.value ? "Turn the guide off" : "Turn the guide on", guide.toggle] as const,
      summary && (["gem", "Cards of this game", () => open(`/cards/${summary.ruleset}`)] as const),
      ["list", "Keyboard shortcuts", openKeys] as const,
      playing && (["flag", "Resign", () => resign(table)] as const),
    ];
    return (
      <div class="menu">
        {!wide.value && (
          <p class="muted">
            {seat?.name ?? table.scenario.name} · {roleOf(table)}
          </p>
        )}
        {items.map(
          (item) =>
            item && (
              <Button
                key={item[0]}
                icon={item[0]}
                onClick={() => {
                  close();
                  item[2]();
                }}
              >
                {item[1]}
              </Button>
            ),
        )}
      </div>
    );
  });
}

function openStage({ rules, view }: Table) {
  const stage = rules.stage(view.value.stage);
  openDialog(stage.name, () => (
    <p class="rule-text">
      {stage.text} <CaseLink rules={rules} id={stage.case} />
    </p>
  ));
}

export function GameHeader({ seat }: { seat?: Seat }) {
  const table = useTable();
  const { rules, scenario, side } = table;
  const view = table.view.value;
  const stage = rules.stage(view.stage);
  const phase = rules.phase(stage.phase).name;
  // These phases belong to neither player.
  const common = ["galactic", "interphase"].includes(stage.phase);
  const phasing = stage.key === "setup" ? view.waiting_for : common ? undefined : view.phasing;
  const share = Math.min(Math.max(view.score / scenario.victory_points, 0), 1);
  return (
    <header class="game-header">
      <Brand />
      <div class="game-title">
        <h1>{seat?.name ?? scenario.name}</h1>
        <p class={side}>{roleOf(table)}</p>
      </div>
      <div class="gauge">
        <span class="eyebrow">
          Turn <b>{view.turn}</b> of {scenario.turns}
        </span>
        <span class="turn-track" aria-hidden="true">
          {range(scenario.turns).map((turn) => (
            <i key={turn} class={cx(turn < view.turn && "done", turn === view.turn - 1 && "now")} />
          ))}
        </span>
      </div>
      <button type="button" class={cx("phase", phasing)} onClick={() => openStage(table)}>
        {phasing && <Emblem side={phasing} />}
        <span>
          <span class="eyebrow">
            {phasing ? `${SIDE_NAMES[phasing]}’s turn` : view.result ? scenario.name : phase}
            {phasing && phase !== stage.name && <span class="wide-only"> · {phase}</span>}
          </span>
          <b>{stage.name}</b>
        </span>
      </button>
      <button type="button" class="gauge score" onClick={() => openDialog("How to win", () => <Goals table={table} />)}>
        <span class="eyebrow">
          <span class="wide-only">Rebel </span>score <b>{numeral(view.score)}</b> of {scenario.victory_points}
        </span>
        <span class="meter" aria-hidden="true">
          <i style={{ width: `${share * 100}%` }} />
        </span>
      </button>
      <Button kind="quiet" icon="menu" label="Game menu" onClick={() => openMenu(table, seat)} />
    </header>
  );
}
