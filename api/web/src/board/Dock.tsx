// The strip under the board where fights are fought and action cards are turned up, for players and spectators alike.
import { useEffect, useRef, useState } from "preact/hooks";
import type { Piece, Schemas } from "../api/types";
import { Die } from "../art/Die";
import { Emblem } from "../art/PieceArt";
import type { Entry } from "../game/session";
import { useTable } from "../game/table";
import { ActionCard, CreatureCard, Letters, MissionCard } from "../rules/cards";
import { enemyOf, SIDE_NAMES } from "../rules/ruleset";
import { details } from "../ui/details";
import { Icon } from "../ui/Icon";
import { Button, Tag } from "../ui/parts";
import { cx, plural, words } from "../ui/util";
import { Health, Token } from "./Token";

/** The entries after the last one of a kind, that one included. */
const since = (log: Entry[], kind: string) =>
  log.slice(
    Math.max(
      log.findLastIndex(({ event }) => event.kind === kind),
      0,
    ),
  );

function Fighter({ piece, chosen }: { piece: Piece; chosen: boolean }) {
  // Until the active defenders are chosen, none of them is holding back.
  const role = piece.role === "inactive" && !chosen ? undefined : piece.role;
  const type = useTable().rules.type(piece.type);
  return (
    <div class={cx("fighter", role)}>
      <Token piece={piece} />
      <Health endurance={type.endurance ?? 0} wounds={piece.damage ?? 0} />
      <small>{role === "inactive" ? "Holding back" : role === "taken" ? "Taken" : `Combat ${type.combat ?? 0}`}</small>
    </div>
  );
}

function Fight({ fight }: { fight: Schemas["FightView"] }) {
  const table = useTable();
  const { pieces } = table.position.value;
  const creature = fight.creature && table.rules.creature(fight.creature);
  const last = since(table.log.value, "combat").findLast(({ event }) => event.dice)?.event;
  const chosen = pieces.some(({ role }) => role === "active");
  const fighters = (attacking: boolean) =>
    pieces
      .filter(({ role }) => role && (role === "attacking") === attacking)
      .map((piece) => <Fighter key={piece.id} piece={piece} chosen={chosen} />);
  return (
    <section class="dock fight" aria-label="Fight">
      <div class="fight-side">{fighters(false)}</div>
      <div class="fight-centre">
        <p class="eyebrow">{table.rules.place(fight.place).name}</p>
        <h2>
          <Icon name="swords" /> Round {fight.round}
        </h2>
        <p class="tags">
          <Tag>{fight.firefight ? "Firefight" : "Hand to hand"}</Tag>
          <Tag tone="danger">{fight.capture ? "To capture" : "To kill"}</Tag>
        </p>
        {last && (
          <p class="last-roll">
            {last.dice?.map((value, at) => (
              <Die key={at} value={value} />
            ))}{" "}
            {last.text}
          </p>
        )}
      </div>
      <div class="fight-side">
        {fighters(true)}
        <button
          type="button"
          class="foe"
          disabled={!creature}
          {...details(() => creature && <CreatureCard creature={creature} />)}
        >
          {fight.foe === "squad" ? (
            <Emblem side={enemyOf(fight.defender)} />
          ) : (
            fight.foe !== "characters" && <Icon name={creature ? "claw" : "people"} />
          )}
          {fight.foe !== "characters" && <b>{words(fight.name)}</b>}
          <span>
            Strength <b>{fight.strength}</b>
          </span>
          {fight.foe !== "characters" && !!fight.endurance && <Health endurance={fight.endurance} wounds={fight.wounds ?? 0} />}
        </button>
      </div>
    </section>
  );
}

function Draws() {
  const table = useTable();
  const { rules } = table;
  const [dismissed, setDismissed] = useState(0);
  const row = useRef<HTMLDivElement>(null);
  const { missions } = table.view.value;
  // The view forgets a place's missions once they are over, so the log supplies the cards and how they ended.
  const run = since(table.log.value, "assigned");
  const cards =
    missions && !missions.cards ? [] : run.filter(({ event }) => event.kind === "action_card" || event.kind === "bonus_card");
  const latest = cards.at(-1)?.seq ?? 0;
  useEffect(() => void row.current?.scrollTo({ left: row.current.scrollWidth }), [latest, table.focus.value]);
  if (!missions && (latest <= table.seen.value || latest === dismissed)) return null;

  const place = rules.place(missions?.place ?? Number(run[0]?.event.facts?.place));
  // Spent cards give way as soon as the player turns to something else.
  if (!missions && (table.focus.value !== place.star.id || table.chooser.value?.draft.value)) return null;

  const ended = run.flatMap(({ event }) =>
    event.kind.startsWith("mission_") ? [[String(event.facts?.mission), event.kind.slice("mission_".length)]] : [],
  );
  const going = Object.entries(missions?.assigned ?? {}).map(([key, { progress, letters }]) => [
    key,
    progress === "drawing" ? plural(letters, "letter") : progress,
  ]);
  const shown = (missions ? going : ended).map(([key, progress]) => ({
    mission: rules.mission(key as string),
    progress: progress as string,
  }));
  const { phasing: side } = table.session.viewAt(Math.max(run[0]?.seq ?? 0, 1));
  const wanted = shown.map(({ mission }) => mission.letter).join("");
  return (
    <section class="dock draws" aria-label="Missions">
      <div class="draws-missions">
        <p class="eyebrow">
          {SIDE_NAMES[side]} · {place.name}
        </p>
        {missions && place.environ && (
          <small>
            {missions.draws} of {plural(place.environ.size, "card")} drawn
          </small>
        )}
        {shown.map(({ mission, progress }) => (
          <button
            key={mission.key}
            type="button"
            class="mission-row"
            data-progress={progress}
            {...details(() => <MissionCard mission={mission} />)}
          >
            <Letters letters={mission.letter} wanted={wanted} />
            <b>{mission.name}</b>
            <span>{words(progress)}</span>
          </button>
        ))}
      </div>
      <div class="draws-cards" ref={row}>
        {cards.map(({ index, event: { facts = {} } }) => {
          const event = facts.event ? rules.actionEvent(String(facts.event)) : undefined;
          const card = () => (
            <ActionCard
              id={Number(facts.card)}
              event={event}
              terrain={place.environ?.type ?? "air"}
              letters={String(facts.letters)}
              wanted={wanted}
            />
          );
          return (
            <button key={index} type="button" {...details(card)}>
              {card()}
            </button>
          );
        })}
        {missions?.draws === 0 && cards.length === 0 && <div class="card-back" aria-hidden="true" />}
      </div>
      {!missions && <Button kind="quiet" icon="close" label="Put the cards away" onClick={() => setDismissed(latest)} />}
    </section>
  );
}

export function Dock() {
  const { fight, result } = useTable().view.value;
  if (result) return null;
  return fight ? <Fight fight={fight} /> : <Draws />;
}
