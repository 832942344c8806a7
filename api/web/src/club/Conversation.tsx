// One channel's messages, and the line to write in.
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { link } from "../api/socket";
import type { Schemas } from "../api/types";
import { Avatar } from "../art/PieceArt";
import { Button } from "../ui/parts";
import { toastError } from "../ui/toast";
import { cx } from "../ui/util";
import { ask, myName, tell } from "./account";
import { type Fields, Form } from "./forms";
import { channels, on } from "./lobby";
import { Empty, Name } from "./parts";
import { timeOf } from "./wording";

type Said = Schemas["ChatMessage"];

/** In a busy channel, one request marks all that came in this time. */
const MARK_MS = 500;
/** The list follows new messages while it is scrolled to within this many pixels of its end. */
const NEAR_END = 60;

const merged = (some: Said[], others: Said[]) =>
  [...new Map([...some, ...others].map((said) => [said.seq, said])).values()].sort((a, b) => a.seq - b.seq);

function useMessages(channel: string) {
  const [messages, setMessages] = useState<Said[]>([]);
  const [more, setMore] = useState<boolean>();
  const load = (before?: number) =>
    ask("history", { channel, before }).then((page) => {
      // After a lost connection there may be a gap before the latest page, so what is older goes.
      const first = before ? 0 : (page.messages[0]?.seq ?? 0);
      setMessages((old) => merged(old, page.messages).filter(({ seq }) => seq >= first));
      setMore(page.more);
    }, toastError);
  useLayoutEffect(() => on("chat", (said) => said.channel === channel && setMessages((old) => merged(old, [said]))), []);
  useEffect(() => void (link.value === "up" && load()), [link.value]);
  return { messages, more, earlier: () => load(messages[0]?.seq) };
}

function useReading(id: string) {
  const unread = !!channels.value.find((channel) => channel.id === id)?.unread;
  useEffect(() => {
    if (!unread) return;
    const timer = setInterval(() => {
      const read = channels.value.find((channel) => channel.id === id);
      if (document.hidden || !read?.unread) return;
      channels.value = channels.value.map((channel) => (channel === read ? { ...read, unread: 0 } : channel));
      ask("mark_read", { channel: id, seq: read.seq }).catch(toastError);
    }, MARK_MS);
    return () => clearInterval(timer);
  }, [unread]);
}

/** Give it the channel as its key. */
export function Conversation({ channel }: { channel: string }) {
  const { messages, more, earlier } = useMessages(channel);
  const list = useRef<HTMLDivElement>(null);
  const following = useRef(true);
  useReading(channel);
  useLayoutEffect(() => {
    if (following.current) list.current?.scrollTo(0, list.current.scrollHeight);
  }, [messages]);
  const scrolled = () => {
    const { scrollHeight = 0, scrollTop = 0, clientHeight = 0 } = list.current ?? {};
    following.current = scrollHeight - scrollTop - clientHeight < NEAR_END;
  };
  const say = async (fields: Fields, form: HTMLFormElement) => {
    const [text, input] = [fields.text("text"), form.querySelector("input") as HTMLInputElement];
    following.current = true;
    await tell("say", { channel, text });
    // What was typed while the message was on its way stays.
    if (input.value.startsWith(text)) input.value = input.value.slice(text.length);
  };
  return (
    <div class="conversation">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard scrolls only what has the focus. */}
      <div class="messages" role="log" aria-label="Messages" tabIndex={0} ref={list} onScroll={scrolled}>
        {more && (
          <Button kind="quiet" onClick={earlier}>
            Show earlier
          </Button>
        )}
        {more === false && messages.length === 0 && <Empty icon="chat">Nothing has been said yet.</Empty>}
        {messages.map(({ seq, from, at, text }) => (
          <div key={seq} class={cx("said", from === myName.value && "own")}>
            <Avatar name={from} />
            <Name name={from} /> <small>{timeOf(at)}</small>
            <p dir="auto">{text}</p>
          </div>
        ))}
      </div>
      <Form verb="Send" inline send={say}>
        <input class="input" name="text" aria-label="Message" placeholder="Write a message" autocomplete="off" required />
      </Form>
    </div>
  );
}
