// Matchmaking: my wishes, the nearest opponents, and challenges.
import type { Schemas } from "../api/types";
import { enemyOf } from "../rules/ruleset";
import { Button, Loading, Tag } from "../ui/parts";
import { stored } from "../ui/stored";
import { toastError } from "../ui/toast";
import { myName, tell } from "./account";
import { Check, type Fields, Form, Terms, termsOf } from "./forms";
import { pool, scenarios } from "./lobby";
import { Box, Page, Row, Rows, Who } from "./parts";
import { paceName, scenarioName, sideName, timeOf } from "./wording";

const lastWishes = stored<Partial<Schemas["SeekRequest"]>>("wishes", {});

/** Pushes of the pool are spaced out, so the reply is shown at once. */
async function show(reply: Promise<Schemas["Pool"]>) {
  pool.value = await reply;
}

async function seek(fields: Fields) {
  const wishes = { scenarios: fields.all("scenarios"), ...termsOf(fields), quick: !!fields.text("quick") };
  if (wishes.scenarios.length === 0) throw new Error("Choose at least one scenario.");
  await show(tell("seek", wishes));
  lastWishes.value = wishes;
}

function Wishes() {
  const { seeking } = pool.value;
  const wishes = seeking ?? lastWishes.value;
  return (
    <Box title="What you want to play">
      <Form verb={seeking ? "Change my wishes" : "Look for opponents"} kind={seeking ? undefined : "primary"} send={seek}>
        <fieldset class="checks">
          <legend>Scenarios</legend>
          {scenarios.value.map(({ key, name }, at) => (
            <Check key={key} name="scenarios" value={key} initial={wishes.scenarios?.includes(key) ?? at === 0}>
              {name}
            </Check>
          ))}
        </fieldset>
        <Terms side={wishes.side} pace={wishes.pace} />
        <Check name="quick" initial={wishes.quick}>
          <span>
            <b>Quick match:</b> start as soon as someone suits
          </span>
        </Check>
      </Form>
    </Box>
  );
}

function Challenge({ challenge }: { challenge: Schemas["Challenge"] }) {
  const { id, from, to, side, scenario, pace, expires_at } = challenge;
  const mine = from.name === myName.value;
  const answer = (accept: boolean) => () => show(tell("answer", { challenge: id, accept })).catch(toastError);
  const terms = [scenarioName(scenario), `you are the ${sideName(mine ? side : enemyOf(side))}`, paceName(pace)];
  return (
    <Row title={<Who player={mine ? to : from} />} detail={`${terms.join(" · ")} · open until ${timeOf(expires_at)}`}>
      {!mine && (
        <Button kind="primary" onClick={answer(true)}>
          Accept
        </Button>
      )}
      <Button onClick={answer(false)}>{mine ? "Withdraw" : "Decline"}</Button>
    </Row>
  );
}

function Nearest() {
  const { seeking, opponents, outgoing } = pool.value;
  if (!seeking) return <p class="muted">Say what you want to play, and those who suit you best appear here. Games are rated.</p>;
  return (
    <>
      <div class="row">
        <p role="status">
          <Tag tone="match">
            {outgoing ? "Waiting for an answer" : seeking.quick ? "Looking for a quick match" : "Others can challenge you"}
          </Tag>
        </p>
        <Button onClick={() => show(tell("leave_pool", {})).catch(toastError)}>Stop looking</Button>
      </div>
      {outgoing ? (
        <ul>
          <Challenge challenge={outgoing} />
        </ul>
      ) : (
        <Rows empty="Nobody else is looking just now. This list changes as they come.">
          {opponents.map((opponent) => {
            const { name, wishes } = opponent;
            const detail = [wishes.scenarios.map(scenarioName).join(", "), sideName(wishes.side), paceName(wishes.pace)];
            return (
              <Row key={name} title={<Who player={opponent} />} detail={detail.join(" · ")}>
                <Button kind="primary" onClick={() => show(tell("challenge", { name })).catch(toastError)}>
                  Challenge
                </Button>
              </Row>
            );
          })}
        </Rows>
      )}
    </>
  );
}

export function OpponentsPage() {
  const { incoming } = pool.value;
  if (scenarios.value.length === 0) return <Loading />;
  return (
    <Page title="Find an opponent">
      {incoming.length > 0 && (
        <Box title="You are challenged" class="urgent">
          <Rows>
            {incoming.map((challenge) => (
              <Challenge key={challenge.id} challenge={challenge} />
            ))}
          </Rows>
        </Box>
      )}
      <div class="columns">
        <Wishes />
        <Box title="Nearest opponents">
          <Nearest />
        </Box>
      </div>
    </Page>
  );
}
