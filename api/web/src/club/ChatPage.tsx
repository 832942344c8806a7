import { gamePath } from "../api/seats";
import { confirm, openDialog } from "../ui/dialog";
import { Button, Count } from "../ui/parts";
import { address, Link, navigate } from "../ui/router";
import { toastError } from "../ui/toast";
import { cx, useLoad } from "../ui/util";
import { myName, tell } from "./account";
import { Conversation } from "./Conversation";
import { Check, Field, type Fields, Form, Select } from "./forms";
import { type Channel, channels, friends, refreshChannels } from "./lobby";
import { Page } from "./parts";
import { chatPath, tablePath } from "./wording";

const KINDS = { lobby: "Everyone", room: "Table", game: "Game", watch: "Spectators", group: "Group", private: "Private" };

function titleOf({ kind, title, members }: Channel) {
  if (kind === "lobby") return "Lobby";
  return title || members.filter((name) => name !== myName.value).join(", ") || KINDS[kind];
}

async function enter(opened: Promise<Channel>) {
  const { id } = await opened;
  await refreshChannels();
  navigate(chatPath(id));
}

export const message = (name: string) => enter(tell("private_chat", { name }));

function openPrivate() {
  const send = (fields: Fields) => message(fields.text("name").trim());
  openDialog("Message a player", () => (
    <Form verb="Open" kind="primary" inline send={send}>
      <Field label="Their name" name="name" />
    </Form>
  ));
}

function openGroup() {
  const send = (fields: Fields) => enter(tell("group_chat", { title: fields.text("title"), names: fields.all("names") }));
  openDialog("New group", () => (
    <Form verb="Make the group" kind="primary" send={send}>
      <Field label="Title" name="title" />
      <fieldset class="checks">
        <legend>{friends.value.friends.length > 0 ? "Friends in it" : "You can add friends once you have some."}</legend>
        {friends.value.friends.map(({ name }) => (
          <Check key={name} name="names" value={name}>
            {name}
          </Check>
        ))}
      </fieldset>
    </Form>
  ));
}

function openAdding({ id, members }: Channel) {
  const options = friends.value.friends.filter(({ name }) => !members.includes(name)).map(({ name }) => [name, name]);
  const send = (fields: Fields) => enter(tell("add_to_chat", { channel: id, name: fields.text("name") }));
  openDialog("Add a friend", () =>
    options.length === 0 ? (
      <p>You have no friend who is not in this group.</p>
    ) : (
      <Form verb="Add" kind="primary" inline send={send}>
        <Select label="Friend" name="name" options={options} />
      </Form>
    ),
  );
}

async function leave(channel: Channel) {
  if (!(await confirm(`Leave ${titleOf(channel)}?`, "You will no longer see its messages.", "Leave"))) return;
  await tell("leave_chat", { channel: channel.id });
  await refreshChannels();
}

function Heading({ channel }: { channel: Channel }) {
  const { kind, id, members } = channel;
  const subject = id.slice(kind.length + 1);
  const place = kind === "room" ? tablePath(subject) : (kind === "game" || kind === "watch") && gamePath(subject);
  return (
    <header class="row">
      <div class="row-text">
        <h2 dir="auto">{titleOf(channel)}</h2>
        {kind === "group" && <small>{members.join(", ")}</small>}
      </div>
      <div class="actions">
        {place && (
          <Link href={place} class="button">
            Open the {kind === "room" ? "table" : "game"}
          </Link>
        )}
        {kind === "group" && <Button onClick={() => openAdding(channel)}>Add a friend</Button>}
        {(kind === "group" || kind === "watch") && <Button onClick={() => leave(channel).catch(toastError)}>Leave</Button>}
      </div>
    </header>
  );
}

export function ChatPage() {
  useLoad(refreshChannels, []); // No push says that one has been put in a group.
  const wanted = address.value.searchParams.get("channel");
  const all = channels.value.toSorted((a, b) => Number(b.kind === "lobby") - Number(a.kind === "lobby"));
  const open = all.find(({ id }) => id === wanted) ?? all[0];
  // Every game has a channel, which is listed only once it is used.
  const listed = all.filter((channel) => channel.seq > 0 || channel === open || ["lobby", "group"].includes(channel.kind));
  const aside = (
    <div class="actions">
      <Button onClick={openPrivate}>Message a player</Button>
      <Button onClick={openGroup}>New group</Button>
    </div>
  );
  return (
    <Page title="Chat" aside={aside}>
      <div class="chat">
        <nav aria-label="Channels">
          {listed.map((channel) => (
            <Link key={channel.id} href={chatPath(channel.id)} class={cx(channel === open && "open")}>
              <b dir="auto">{titleOf(channel)}</b>
              <small>{KINDS[channel.kind]}</small>
              <Count of={channel.unread} />
            </Link>
          ))}
        </nav>
        {open && (
          <section class="box">
            <Heading channel={open} />
            <Conversation key={open.id} channel={open.id} />
          </section>
        )}
      </div>
    </Page>
  );
}
