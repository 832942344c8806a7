// Everything in a ruleset that reads as a card. These need no game, so any page can show them.
import type { ComponentChildren } from "preact";
import type { PieceType, Schemas, Terrain } from "../api/types";
import { Landscape } from "../art/Landscape";
import { PieceArt } from "../art/PieceArt";
import { Card } from "../ui/parts";
import { words } from "../ui/util";
import { isPerson, type Rules } from "./ruleset";

type Stats = [string, ComponentChildren][];

function statsOf(type: PieceType): Stats | undefined {
  const pick = (...keys: (keyof PieceType)[]): Stats => keys.map((key) => [words(key), Number(type[key] ?? 0)]);
  if (isPerson(type)) {
    const leadership = `${type.leadership ?? 0} / ${type.space_leadership ?? 0}`;
    return [...pick("combat", "endurance", "intelligence"), ["Lead / space", leadership], ...pick("diplomacy", "navigation")];
  }
  if (type.kind === "ship") return pick("cannons", "shields", "maneuver", "passengers");
  if (type.kind === "military")
    return [["Ground", type.environ_strength ?? 0], ["Space", type.space_strength ?? 0], ...pick("navigation", "cost")];
}

export function traitsOf(type: PieceType, rules: Rules): string {
  const names = (ids: number[]) => ids.map((id) => rules.place(id).name).join(", ");
  return [
    type.title,
    type.race && rules.race(type.race).name,
    type.knight && "Knight",
    type.homes?.length && `Home: ${names(type.homes)}`,
    type.environ_type && `Native to ${type.environ_type} environs`,
    type.elite && "Elite",
    type.kind === "military" && (type.mobile ? "Mobile" : "Not mobile"),
    type.wear === "single_use" && "Single use",
    type.wear === "may_break" && `Breaks on ${[...new Set([type.break_min, type.break_max])].join("–")}`,
    type.owner && `Comes with ${rules.type(type.owner).name}`,
    type.only_pilot && `Flown only by ${rules.type(type.only_pilot).name}`,
  ]
    .filter(Boolean)
    .join(" · ");
}

const Abilities = ({ of }: { of: { abilities?: Schemas["Ability"][] } }) =>
  of.abilities?.map((ability) => ability.text && <p key={ability.number}>{ability.text}</p>);

export function PieceCard({ rules, type, children }: { rules: Rules; type: PieceType; children?: ComponentChildren }) {
  const traits = traitsOf(type, rules);
  return (
    <Card
      title={type.name}
      kind={`${type.side === "neutral" ? "" : type.side} ${type.kind === "military" ? "unit" : type.kind}`}
      corner={type.card && type.id}
      tone={type.side}
      art={<PieceArt type={type} />}
      stats={statsOf(type)}
    >
      {traits && <p class="muted">{traits}</p>}
      <Abilities of={type} />
      {children}
    </Card>
  );
}

export function MissionCard({ mission }: { mission: Schemas["Mission"] }) {
  return (
    <Card
      title={mission.name}
      kind={`${mission.side ?? ""} Mission`}
      corner={<Letters letters={mission.letter} />}
      tone={mission.side}
    >
      <p>{mission.text}</p>
    </Card>
  );
}

/** Mission letters. Those in `wanted` are marked as hits. */
export function Letters({ letters, wanted = "" }: { letters: string; wanted?: string }) {
  return (
    <span class="letters">
      {[...letters].map((letter, at) => (
        <b key={at} class={wanted.includes(letter) ? "hit" : undefined}>
          {letter}
        </b>
      ))}
    </span>
  );
}

/** The section of an action card that is read in one kind of environ. On a bonus draw only its letters count. */
export function ActionCard(props: {
  id: number;
  event?: Schemas["ActionEvent"];
  terrain: Terrain;
  letters: string;
  wanted?: string;
}) {
  const { id, event, terrain } = props;
  return (
    <Card
      title={event?.name ?? "Bonus draw"}
      kind="Action"
      corner={id}
      tone={terrain}
      art={<Landscape terrain={terrain} seed={id} />}
    >
      <p>{event?.text ?? "Only the letters count."}</p>
      <Letters letters={props.letters} wanted={props.wanted} />
    </Card>
  );
}

export function CreatureCard({ creature }: { creature: Schemas["Creature"] }) {
  const stats: Stats = [
    ["Combat", creature.combat ?? "–"],
    ["Endurance", creature.endurance ?? "–"],
    ["Break off", words(creature.break_off)],
  ];
  const { firefight, surprise, break_off_modifier: modifier } = creature;
  const traits = [
    firefight && "Firefight",
    surprise && `Surprise ${surprise}`,
    modifier && `${modifier > 0 ? "+" : ""}${modifier} to the break-off die`,
  ].filter(Boolean);
  return (
    <Card title={creature.name} kind="Creature" tone="wild" stats={creature.rating === "none" ? undefined : stats}>
      {traits.length > 0 && <p class="muted">{traits.join(" · ")}</p>}
      {creature.text ? <p>{creature.text}</p> : <Abilities of={creature} />}
    </Card>
  );
}

/** A galactic event, a planet secret, an atrocity or a lasting effect. */
export function TextCard({ kind, of }: { kind: string; of: { name: string; text?: string } }) {
  return (
    <Card title={of.name} kind={kind} tone="arcane">
      <p>{of.text}</p>
    </Card>
  );
}

export function assignmentName(rules: Rules, id: number): string {
  const { province_a, province_b } = rules.assignment(id);
  return `Provinces ${province_a} and ${province_b}`;
}
