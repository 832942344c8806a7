// Every card of a ruleset, with the words by which a search finds it.
import type { ComponentChildren } from "preact";
import type { PieceType, Schemas } from "../api/types";
import { assignmentName, CreatureCard, Letters, MissionCard, PieceCard, TextCard, traitsOf } from "../rules/cards";
import type { Rules } from "../rules/ruleset";
import { Card } from "../ui/parts";
import { cx } from "../ui/util";

export const DECKS = ["Characters", "Possessions", "Missions", "Actions", "Galactic", "Creatures", "Units"] as const;

export interface Entry {
  key: string;
  deck: (typeof DECKS)[number];
  card: ComponentChildren;
  abilities: Schemas["Ability"][];
  /** Its card number, if it has one. */
  number?: number;
  words: string;
}

/** Lower case, with no accents. */
const fold = (text: string) => text.normalize("NFD").replace(/\p{M}/gu, "").replaceAll("’", "'").toLowerCase();

export function matches(entry: Entry, query: string): boolean {
  return fold(query)
    .split(/\s+/)
    .every((word) => (/^\d+$/.test(word) ? entry.number === Number(word) : entry.words.includes(word)));
}

const SECTIONS = [
  ["urban", "urban"],
  ["special", "arcane"],
  ["wild", "wild"],
] as const;

function WholeActionCard({ rules, card }: { rules: Rules; card: Schemas["ActionCard"] }) {
  return (
    <Card title={`Action card ${card.id}`} kind="Action" corner={card.id} tone="neutral">
      {SECTIONS.map(([name, tone]) => {
        const event = rules.actionEvent(card[name].event);
        return (
          <section key={name} class={cx("action-section", tone)}>
            <header>
              <b>
                <span class="eyebrow">{name}</span> {event.name}
              </b>
              <Letters letters={card[name].letters} />
            </header>
            <p>{event.text}</p>
          </section>
        );
      })}
    </Card>
  );
}

function deckOf(type: PieceType): Entry["deck"] {
  if (type.kind === "character") return "Characters";
  return type.card ? "Possessions" : "Units";
}

export function entriesOf(rules: Rules): Entry[] {
  const { catalog } = rules;
  const entries: Entry[] = [];
  type Source = { name: string; text?: string; abilities?: Schemas["Ability"][] | null };
  const add = (deck: Entry["deck"], card: ComponentChildren, sources: Source[], more = "", number?: number) => {
    const abilities = sources.flatMap((source) => source.abilities ?? []);
    const texts = [...sources.flatMap(({ name, text }) => [name, text]), ...abilities.map(({ text }) => text)];
    entries.push({ key: `${entries.length}`, deck, card, abilities, number, words: fold([more, ...texts].join(" ")) });
  };
  for (const type of catalog.piece_types) {
    const more = `${type.side} ${type.kind} ${traitsOf(type, rules)}`;
    add(deckOf(type), <PieceCard rules={rules} type={type} />, [type], more, type.card ? type.id : undefined);
  }
  for (const mission of catalog.missions) {
    add("Missions", <MissionCard mission={mission} />, [mission], `mission ${mission.side ?? ""}`, mission.card);
  }
  for (const card of catalog.action_cards) {
    const events = SECTIONS.map(([name]) => rules.actionEvent(card[name].event));
    add("Actions", <WholeActionCard rules={rules} card={card} />, events, "action card", card.id);
  }
  const galactic = (kind: string, of: Source, number?: number) =>
    add("Galactic", <TextCard kind={number ? `${kind} ${number}` : kind} of={of} />, [of], kind, number);
  for (const event of catalog.galactic_events) galactic("Galactic Event", event, event.id);
  for (const { id, province_a, province_b } of catalog.assignments) {
    const text = `The Empire may move between ${rules.province(province_a).name} and ${rules.province(province_b).name}.`;
    galactic("Strategic Assignment", { name: assignmentName(rules, id), text }, id);
  }
  for (const secret of catalog.planet_secrets) galactic("Planet Secret", secret);
  for (const atrocity of catalog.atrocities) galactic("Atrocity", atrocity);
  for (const creature of catalog.creatures) add("Creatures", <CreatureCard creature={creature} />, [creature], "creature");
  return entries.sort((a, b) => DECKS.indexOf(a.deck) - DECKS.indexOf(b.deck));
}
