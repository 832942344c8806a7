import { gamePath, type Seat, seats } from "../api/seats";
import { call } from "../api/socket";
import type { Schemas } from "../api/types";
import { SIDE_NAMES } from "../rules/ruleset";
import { openDialog } from "../ui/dialog";
import { Button, Tag } from "../ui/parts";
import { Link, navigate } from "../ui/router";
import { toast, toastError } from "../ui/toast";
import { saveFile, useLoad } from "../ui/util";
import { adopt, ask, me, refreshMe, tell, token } from "./account";
import { Field, type Fields, Form, Select } from "./forms";
import { attend, matches, signOut } from "./lobby";
import { canNotify, notifying, toggleNotifications } from "./notifications";
import { Box, Page, Row, Rows } from "./parts";
import { ABOUT, aboutIn } from "./settings";
import { dateOf, profilePath, scenarioName, timeOf } from "./wording";

type Me = Schemas["Me"];

async function rename(fields: Fields) {
  await tell("rename", { name: fields.text("name").trim() });
  await attend(); // Every list holds the old name.
  return "Your name is changed.";
}

async function changePassword(fields: Fields, form: HTMLFormElement) {
  await tell("change_password", { password: fields.text("password"), new_password: fields.text("new_password") });
  form.reset();
  await refreshMe();
  return "Your password is changed, and your other devices are signed out.";
}

async function setWebhook(fields: Fields) {
  const url = fields.text("url").trim();
  await tell("set_webhook", { url, format: fields.text("format") as "discord" | "slack" });
  await refreshMe();
  return url ? "The webhook is saved." : "The webhook is removed.";
}

async function setAbout(fields: Fields) {
  await tell("put_setting", { key: ABOUT, value: fields.text("about").trim() || null, public: true });
  return "Your profile is changed.";
}

/** Tells a password manager whose password it is. */
const Owner = () => <input hidden readOnly autocomplete="username" value={me.value?.name} />;

function About() {
  const { value } = useLoad(() => ask("settings"), []);
  return value ? (
    <Form verb="Save" inline send={setAbout}>
      <Field label="About me, on my public profile" name="about" initial={aboutIn(value.settings)} most={200} optional />
    </Form>
  ) : null;
}

/** A long past comes in parts. */
async function allMyData() {
  const { next, ...data } = await ask("my_data");
  for (let since = next; since; ) {
    const part = await ask("my_data", { since });
    data.matches = data.matches.concat(part.matches);
    data.challenges = data.challenges.concat(part.challenges);
    data.messages = data.messages.concat(part.messages);
    since = part.next;
  }
  return data;
}

const exportData = () =>
  allMyData()
    .then((data) => saveFile("fitg-account.json", "application/json", JSON.stringify(data, null, 2)))
    .catch(toastError);

function openDeletion() {
  const send = async (fields: Fields) => {
    await tell("delete_me", { password: fields.text("password") });
    token.value = "";
    navigate("/");
    toast("Your account is deleted.");
  };
  openDialog("Delete your account?", () => (
    <Form verb="Delete for good" kind="danger" send={send}>
      <p>Your messages, friendships and seats go with it. This cannot be undone.</p>
      <Owner />
      <Field label="Password" name="password" secret="current-password" />
    </Form>
  ));
}

function Alerts({ account }: { account: Me }) {
  const formats = [
    ["discord", "Discord"],
    ["slack", "Slack"],
  ];
  return (
    <Box title="When it is your move">
      <ul>
        <Row
          title="Browser notifications"
          detail={
            canNotify ? "They need a tab of this site to be open, however idle." : "They need HTTPS and a browser that has them."
          }
        >
          <Button id="notifications" disabled={!canNotify} onClick={toggleNotifications}>
            Turn {notifying.value ? "off" : "on"}
          </Button>
        </Row>
      </ul>
      {account.webhook_hosts.length > 0 || account.webhook ? (
        <Form verb="Save the webhook" send={setWebhook}>
          <Field label="Webhook address (empty for none)" name="url" initial={account.webhook?.url} optional />
          <Select label="Format" name="format" initial={account.webhook?.format} options={formats} />
          <small>It works with no tab open. This server allows: {account.webhook_hosts.join(", ") || "no hosts"}.</small>
        </Form>
      ) : (
        <small>Alerts can also go to Discord or Slack, but this server’s operator has allowed no webhooks.</small>
      )}
    </Box>
  );
}

/** The seat with its scenario, unless an account has it or the server has lost its game. */
async function unclaimed(seat: Seat) {
  const [match, summary] = await Promise.all([
    ask("match", undefined, seat.game).catch(() => undefined),
    call("summary", { game: seat.game, token: seat.token }).catch(() => undefined),
  ]);
  return summary && !match?.players.some(({ side }) => side === seat.side) ? [{ ...seat, scenario: summary.scenario }] : [];
}

function GuestGames() {
  const held = seats.value.filter((seat) => !seat.shared);
  const { value: listed = [] } = useLoad(async () => {
    return (await Promise.all(held.map(unclaimed))).flat();
  }, [seats.value, matches.value]);
  return (
    <Box title="Games begun as a guest">
      <Rows empty="There are none in this browser.">
        {listed.map((seat) => (
          <Row
            key={seat.token}
            title={
              <Link href={gamePath(seat.game, seat.side)} class="name">
                {seat.name ?? scenarioName(seat.scenario)}
              </Link>
            }
            detail={`You are the ${SIDE_NAMES[seat.side]}. Claim it to play on any device; it stays unrated.`}
          >
            <Button onClick={() => adopt(seat)}>Claim</Button>
          </Row>
        ))}
      </Rows>
    </Box>
  );
}

function Devices({ account }: { account: Me }) {
  useLoad(refreshMe, []);
  return (
    <Box title="Devices">
      <Rows>
        {account.sessions.map(({ id, created_at, expires_at, current }) => (
          <Row key={id} title={`Signed in ${timeOf(created_at)}`} detail={`Until ${dateOf(expires_at)}`}>
            {current ? (
              <Tag tone="match">This one</Tag>
            ) : (
              <Button onClick={() => tell("logout", { session: id }).then(refreshMe).catch(toastError)}>Revoke</Button>
            )}
          </Row>
        ))}
      </Rows>
      <div class="actions">
        <Button onClick={() => signOut(true)}>Sign out everywhere</Button>
      </div>
    </Box>
  );
}

export function AccountPage() {
  const account = me.value;
  if (!account) return null;
  const aside = (
    <div class="actions">
      <Link href={profilePath(account.name)} class="button">
        My profile
      </Link>
      <Button id="sign-out" onClick={() => signOut()}>
        Sign out
      </Button>
    </div>
  );
  return (
    <Page title="Account" aside={aside}>
      {(account.muted_until ?? 0) > Date.now() && (
        <p class="note">The operator has muted you: you cannot chat or change your name.</p>
      )}
      <div class="columns even">
        <div>
          <Box title="Profile and password">
            <Form verb="Change name" inline send={rename}>
              <Field label="Name" name="name" initial={account.name} autocomplete="username" />
            </Form>
            <About />
            <Form verb="Change password" send={changePassword}>
              <Owner />
              <div class="pair">
                <Field label="Current password" name="password" secret="current-password" />
                <Field label="New password" name="new_password" secret="new-password" />
              </div>
            </Form>
          </Box>
          <Alerts account={account} />
        </div>
        <div>
          <GuestGames />
          <Devices account={account} />
          <Box title="Your data">
            <div class="actions">
              <Button icon="download" onClick={exportData}>
                Export
              </Button>
              <Button onClick={openDeletion}>Delete the account</Button>
            </div>
          </Box>
        </div>
      </div>
    </Page>
  );
}
