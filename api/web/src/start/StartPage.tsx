import { call } from "../api/socket";
import { Globe } from "../art/Globe";
import { loadRules } from "../rules/ruleset";
import { Loading, Notice } from "../ui/parts";
import { useTitle } from "../ui/router";
import { useLoad } from "../ui/util";
import { MyGames, useMyGames } from "./MyGames";
import { NewGame } from "./NewGame";

async function loadServer() {
  const status = await call("status");
  return { status, rules: await loadRules(status.ruleset) };
}

export function StartPage() {
  useTitle();
  const { value, error } = useLoad(loadServer, []);
  const games = useMyGames();
  if (error) return <Notice title="The server cannot be reached">{error.message}</Notice>;
  // Coming later, the list would push the form away from a click.
  if (!value || !games) return <Loading />;
  const { status, rules } = value;
  const [showpiece] = rules.catalog.planets.toSorted((a, b) => rules.environsOf(b.id).length - rules.environsOf(a.id).length);
  return (
    <main class="page start">
      <section class="hero">
        {showpiece && <Globe seed={showpiece.id} environs={rules.environsOf(showpiece.id)} />}
        <h1>
          Freedom <small>in the</small> Galaxy
        </h1>
        <p>A handful of rebels against an empire of {rules.catalog.planets.length} worlds. Stir up revolt, or hunt it down.</p>
      </section>
      <MyGames lines={games} />
      <NewGame rules={rules} bots={status.bots} />
    </main>
  );
}
