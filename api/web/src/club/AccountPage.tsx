import { gamePath, seats } from "../api/seats";
import type { Schemas } from "../api/types";
import { SIDE_NAMES } from "../rules/ruleset";
import { openDialog } from "../ui/dialog";
import { Button, Tag } from "../ui/parts";
import { Link, navigate } from "../ui/router";
import { toast, toastError } from "../ui/toast";
import { saveFile, useLoad } from "../ui/util";
import { ask, me, press, refreshMe, signOut, tell, token } from "./account";
import { canNotify, notify, notifying } from "./alerts";
import { Field, type Fields, Form, Select } from "./forms";
import { attend, matches } from "./lobby";
import { Box, Page, Row, Rows } from "./parts";
import { dateOf, profilePath, timeOf } from "./wording";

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

async function toggleNotifications() {
  if (notifying.value && Notification.permission === "granted") {
    notifying.value = false;
  } else if ((await Notification.requestPermission()) === "granted") {
    notifying.value = true;
    notify("Notifications are on.", "/account");
  } else {
    toast("The browser has refused. Allow notifications in its settings for this site.");
  }
}

const exportData = () =>
  ask("my_data")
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
      <Field label="Password" name="password" secret="current-password" />
    </Form>
  ));
}

function Alerts({ account }: { account: Me }) {
  const on = notifying.value && canNotify() && Notification.permission === "granted";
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
            canNotify()
              ? "They need a tab of this site to be open, however idle."
              : "They need HTTPS and a browser that has them."
          }
        >
          <Button id="notifications" disabled={!canNotify()} onClick={toggleNotifications}>
            Turn {on ? "off" : "on"}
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

function GuestGames() {
  const held = seats.value.filter((seat) => !seat.shared);
  const { value: listed = [] } = useLoad(async () => {
    const claimed = await Promise.all(held.map(({ game }) => ask("match", undefined, game).catch(() => undefined)));
    return held.filter((_, at) => !claimed[at]?.players.some(({ name }) => name === me.value?.name));
  }, [seats.value, matches.value]);
  return (
    <Box title="Games begun as a guest">
      <Rows empty="This browser holds no seat that your account lacks.">
        {listed.map(({ game, side, name, token: seatToken }) => (
          <Row
            key={seatToken}
            title={
              <Link href={gamePath(game, side)} class="name">
                {name ?? `Game ${game.slice(0, 6)}`}
              </Link>
            }
            detail={`You are the ${SIDE_NAMES[side]}. Claim it to play on any device; it stays unrated.`}
          >
            <Button onClick={press("claim", { seat_token: seatToken }, game)}>Claim</Button>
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
          <Box title="Name and password">
            <Form verb="Change name" inline send={rename}>
              <Field label="Name" name="name" initial={account.name} autocomplete="username" />
            </Form>
            <Form verb="Change password" send={changePassword}>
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
