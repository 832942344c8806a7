// Matchmaking: my wishes, the nearest opponents, and challenges.

import { useState } from "preact/hooks";
import type { Schemas } from "../api/types";
import { enemyOf } from "../rules/ruleset";
import { Button, Loading, Tag } from "../ui/parts";
import { toastError } from "../ui/toast";
import { myName, tell } from "./account";
import { Check, type Fields, Form, Terms, termsOf } from "./forms";
import { pool, scenarios } from "./lobby";
import { Box, Crowd, Empty, Page, Row, Rows, Who } from "./parts";
import { setting } from "./settings";
import { lengthOf, paceName, scenarioName, sideName, timeOf } from "./wording";

const lastWishes = setting<Partial<Schemas["SeekRequest"]>>("wishes", {});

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
  const [chosen, setChosen] = useState(wishes.scenarios ?? scenarios.value.slice(0, 1).map(({ key }) => key));
  const choose = (key: string) => (on: boolean) => setChosen(on ? [...chosen, key] : chosen.filter((other) => other !== key));
  return (
    <Box title="What you want to play">
      <Form verb={seeking ? "Change my wishes" : "Look for opponents"} kind={seeking ? undefined : "primary"} send={seek}>
        <fieldset class="checks">
          <legend>Scenarios</legend>
          {scenarios.value.map(({ key, name, minutes }) => (
            <Check key={key} name="scenarios" value={key} initial={chosen.includes(key)} onChange={choose(key)}>
              {name} <small>{lengthOf(minutes)}</small>
            </Check>
          ))}
        </fieldset>
        <Terms scenarios={chosen} side={wishes.side} pace={wishes.pace} />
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
    <Row
      face={(mine ? to : from).name}
      title={<Who player={mine ? to : from} />}
      detail={`${terms.join(" · ")} · open until ${timeOf(expires_at)}`}
    >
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
  if (!seeking)
    return <Empty icon="swords">Say what you want to play, and those who suit you best appear here. Games are rated.</Empty>;
  return (
    <>
      <div class="row">
        <p class="row-text" role="status">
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
        <Rows icon="galaxy" empty="Nobody else is looking just now. This list changes as they come.">
          {opponents.map((opponent) => {
            const { name, wishes } = opponent;
            const detail = [wishes.scenarios.map(scenarioName).join(", "), sideName(wishes.side), paceName(wishes.pace)];
            return (
              <Row key={name} face={name} title={<Who player={opponent} />} detail={detail.join(" · ")}>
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
  const { incoming, seeking } = pool.value;
  if (scenarios.value.length === 0) return <Loading />;
  return (
    <Page title="Find an opponent" aside={<Crowd />}>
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
        <Box title="Nearest opponents" class={seeking && "foremost"}>
          <Nearest />
        </Box>
      </div>
    </Page>
  );
}
