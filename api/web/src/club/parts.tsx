// The parts that the lobby's pages share.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { call } from "../api/socket";
import type { Schemas } from "../api/types";
import { Avatar } from "../art/PieceArt";
import { Icon, type IconName } from "../ui/Icon";
import { Button } from "../ui/parts";
import { Link, useTitle } from "../ui/router";
import { cx, plural, useLoad, useTicks } from "../ui/util";
import { pool } from "./lobby";
import { profilePath, ratingOf } from "./wording";

const PAGE_ROWS = 50;
const CROWD_MS = 15_000;

export function Page(props: {
  title: string;
  face?: string;
  class?: string;
  aside?: ComponentChildren;
  children: ComponentChildren;
}) {
  useTitle(props.title);
  return (
    <main class={cx("page club", props.class)}>
      <header>
        {props.face && <Avatar name={props.face} />}
        <h1 dir="auto">{props.title}</h1>
        {props.aside}
      </header>
      {props.children}
    </main>
  );
}

export function Box({ title, class: extra, children }: { title: string; class?: string; children: ComponentChildren }) {
  return (
    <section class={cx("box", extra)} aria-label={title}>
      <h2 class="eyebrow">{title}</h2>
      {children}
    </section>
  );
}

export function Name({ name }: { name: string }) {
  return (
    <Link href={profilePath(name)} class="name">
      <bdi>{name}</bdi>
    </Link>
  );
}

export function Who({ player }: { player: Schemas["Player"] }) {
  return (
    <>
      <Name name={player.name} /> <span class="rating">{ratingOf(player)}</span>
    </>
  );
}

/** A line of a list: what it is, a detail, and its buttons. */
export function Row(props: {
  face?: string;
  title: ComponentChildren;
  detail?: ComponentChildren;
  children?: ComponentChildren;
}) {
  return (
    <li class="row">
      {props.face && <Avatar name={props.face} />}
      <div class="row-text">
        <p>{props.title}</p>
        {props.detail && <small>{props.detail}</small>}
      </div>
      <div class="actions">{props.children}</div>
    </li>
  );
}

export const Empty = ({ icon, children }: { icon?: IconName; children: ComponentChildren }) => (
  <p class={icon ? "empty" : "muted"}>
    {icon && <Icon name={icon} />}
    {children}
  </p>
);

export const Rows = ({ empty, icon, children }: { empty?: string; icon?: IconName; children: ComponentChildren[] }) =>
  children.length > 0 ? <ul>{children}</ul> : <Empty icon={icon}>{empty}</Empty>;

/** How busy the server is. */
export function Crowd() {
  const { value: now } = useLoad(() => call("status"), [useTicks(CROWD_MS), pool.value.opponents.length]);
  return now ? <p class="muted">{`${plural(now.players, "player")} online · ${plural(now.open_tables, "open table")}`}</p> : null;
}

/** A list that the server gives a page at a time. A new `key` goes back to the first page; a new `round` reloads. */
export function Paged<T extends { more: boolean }>(props: {
  load(offset: number): Promise<T>;
  round?: unknown;
  children(page: T, offset: number): ComponentChildren;
}) {
  const [offset, setOffset] = useState(0);
  const { value, error } = useLoad(async () => ({ page: await props.load(offset), from: offset }), [offset, props.round]);
  if (!value) return <p class="muted">{error?.message ?? "Loading…"}</p>;
  return (
    <>
      {props.children(value.page, value.from)}
      {(offset > 0 || value.page.more) && (
        <div class="actions">
          <Button icon="back" label="Previous page" disabled={offset === 0} onClick={() => setOffset(offset - PAGE_ROWS)} />
          <Button icon="next" label="Next page" disabled={!value.page.more} onClick={() => setOffset(offset + PAGE_ROWS)} />
        </div>
      )}
    </>
  );
}
