// The cards of the server's rules, or of any ruleset that a game was played with.
import { useEffect, useMemo, useState } from "preact/hooks";
import { call } from "../api/socket";
import { loadRules, type Rules } from "../rules/ruleset";
import { Button, Choices, Loading, Notice } from "../ui/parts";
import { address, Link, type PageProps, useTitle } from "../ui/router";
import { plural, useLoad } from "../ui/util";
import { DECKS, type Entry, entriesOf, matches } from "./entries";

const POLL_MS = 1500;

/** Follows the server's status, so that a designer's edit shows without a reload. */
function useStatus(wanted: boolean) {
  const [status, setStatus] = useState<{ ruleset: string; rules_error?: string }>();
  useEffect(() => {
    if (!wanted) return;
    // The site's own banner tells of a lost connection.
    const ask = () => call("status").then(setStatus, () => {});
    const timer = setInterval(() => document.hidden || ask(), POLL_MS);
    ask();
    return () => clearInterval(timer);
  }, [wanted]);
  return status;
}

function Effects({ entry }: { entry: Entry }) {
  return (
    <ul class="effects">
      {entry.abilities.map((ability, at) => (
        <li key={at}>
          {ability.reading}
          <code>{JSON.stringify(ability.effect)}</code>
        </li>
      ))}
    </ul>
  );
}

function Cards({ rules, query, deck, effects }: { rules: Rules; query: string; deck: string; effects: boolean }) {
  const all = useMemo(() => entriesOf(rules), [rules]);
  const shown = all.filter((entry) => (deck === "All" || entry.deck === deck) && matches(entry, query));
  return (
    <>
      <p class="muted screen-only" role="status">
        {shown.length ? plural(shown.length, "card") : "No card matches."}
      </p>
      <ul class="sheet">
        {shown.map((entry) => (
          <li key={entry.key}>
            {entry.card}
            {effects && <Effects entry={entry} />}
          </li>
        ))}
      </ul>
    </>
  );
}

export function GalleryPage({ params }: PageProps) {
  useTitle("Cards");
  const status = useStatus(!params.ruleset);
  const hash = params.ruleset ?? status?.ruleset;
  const { value: rules, error } = useLoad(async () => (hash ? loadRules(hash) : undefined), [hash]);
  const [query, setQuery] = useState(address.value.searchParams.get("q") ?? "");
  const [deck, setDeck] = useState("All");
  const [effects, setEffects] = useState(false);
  if (error) return <Notice title="These cards cannot be shown">{error.message}</Notice>;
  const search = (text: string) => {
    setQuery(text);
    history.replaceState(null, "", text ? `?${new URLSearchParams({ q: text })}` : location.pathname);
  };
  return (
    <main class="page gallery">
      <header class="screen-only">
        <h1>Cards</h1>
        <input
          class="input"
          type="search"
          aria-label="Search the cards"
          placeholder="Name, text or card number"
          value={query}
          onInput={(event) => search(event.currentTarget.value)}
        />
        <label>
          <input type="checkbox" checked={effects} onChange={() => setEffects(!effects)} /> Show effects
        </label>
        <Button onClick={() => print()}>Print these cards</Button>
        <Choices
          legend="Deck"
          choices={["All", ...DECKS].map((value) => ({ value, label: value }))}
          value={deck}
          onChange={setDeck}
        />
        {hash && (
          <Link class="muted" href={`/cards/${hash}`}>
            Ruleset <code>{hash.slice(0, 12)}</code>
          </Link>
        )}
      </header>
      {status?.rules_error && (
        <p class="rules-error screen-only" role="alert">
          The last edit of rules.db is not in use, so these are the last good cards.{"\n"}
          {status.rules_error}
        </p>
      )}
      {rules ? <Cards rules={rules} query={query} deck={deck} effects={effects} /> : <Loading />}
    </main>
  );
}
