import type { Schemas } from "../api/types";
import { confirm } from "../ui/dialog";
import { Button, Tag } from "../ui/parts";
import { toastError } from "../ui/toast";
import { words } from "../ui/util";
import { press, tell } from "./account";
import { message } from "./ChatPage";
import { Check, Field, type Fields, Form } from "./forms";
import { openHosting } from "./hosting";
import { away, friends } from "./lobby";
import { Box, Page, Row, Rows, Who } from "./parts";

/** Friends are listed in this order. */
const PRESENCES = { online: "match", playing: "imperial", away: "rebel", offline: "off" };

async function block(name: string) {
  const text = "You will not see their messages, and neither of you can befriend, challenge or join the other.";
  if (await confirm(`Block ${name}?`, text, "Block")) await press("block", { name })();
}

async function unfriend(name: string) {
  if (await confirm(`Remove ${name}?`, "You will no longer be friends.", "Remove")) await press("unfriend", { name })();
}

/** What can be done about another player, given how things stand. */
export function Dealings({ name }: { name: string }) {
  const among = (list: keyof Schemas["Friends"]) => friends.value[list].some((player) => player.name === name);
  if (among("blocked")) return <Button onClick={press("unblock", { name })}>Unblock</Button>;
  const blocking = <Button kind="quiet" icon="ban" label={`Block ${name}`} onClick={() => block(name)} />;
  if (among("incoming")) {
    return (
      <>
        <Button kind="primary" onClick={press("befriend", { name })}>
          Accept
        </Button>
        <Button onClick={press("unfriend", { name })}>Decline</Button>
        {blocking}
      </>
    );
  }
  return (
    <>
      {among("friends") && (
        <Button kind="primary" onClick={() => openHosting(name)}>
          Play
        </Button>
      )}
      <Button icon="chat" label={`Message ${name}`} onClick={() => message(name).catch(toastError)} />
      {among("friends") ? (
        <Button kind="quiet" icon="close" label={`Remove ${name}`} onClick={() => unfriend(name)} />
      ) : among("outgoing") ? (
        <Button onClick={press("unfriend", { name })}>Withdraw request</Button>
      ) : (
        <Button onClick={press("befriend", { name })}>Add friend</Button>
      )}
      {blocking}
    </>
  );
}

export const Presence = ({ friend }: { friend: Schemas["Friend"] }) => (
  <Tag tone={PRESENCES[friend.presence]}>{words(friend.presence)}</Tag>
);

function People({ title, players }: { title: string; players: Schemas["Player"][] }) {
  if (players.length === 0) return null;
  return (
    <Box title={title}>
      <Rows>
        {players.map((player) => (
          <Row key={player.name} face={player.name} title={<Who player={player} />}>
            <Dealings name={player.name} />
          </Row>
        ))}
      </Rows>
    </Box>
  );
}

async function befriend(fields: Fields, form: HTMLFormElement) {
  await tell("befriend", { name: fields.text("name").trim() });
  form.reset();
}

function setAway(now: boolean) {
  away.value = now;
  press("set_presence", { away: now })();
}

export function FriendsPage() {
  const lists = friends.value;
  const rank = (friend: Schemas["Friend"]) => Object.keys(PRESENCES).indexOf(friend.presence);
  const aside = (
    <Check name="away" initial={away.value} onChange={setAway}>
      Show me as away
    </Check>
  );
  return (
    <Page title="Friends" aside={aside}>
      <div class="columns even">
        <div>
          <People title="Asking you" players={lists.incoming} />
          <Box title="Your friends">
            <Rows icon="people" empty="None yet. Friends see when you are online, and can invite you to a table.">
              {lists.friends
                .toSorted((a, b) => rank(a) - rank(b))
                .map((friend) => (
                  <Row key={friend.name} face={friend.name} title={<Who player={friend} />} detail={<Presence friend={friend} />}>
                    <Dealings name={friend.name} />
                  </Row>
                ))}
            </Rows>
          </Box>
        </div>
        <div>
          <Box title="Add a friend">
            <Form verb="Ask" kind="primary" inline send={befriend}>
              <Field label="Their name" name="name" />
            </Form>
          </Box>
          <People title="You have asked" players={lists.outgoing} />
          <People title="Blocked" players={lists.blocked} />
        </div>
      </div>
    </Page>
  );
}
