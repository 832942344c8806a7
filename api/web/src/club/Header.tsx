// The lobby's part of the site's header.
import { Icon } from "../ui/Icon";
import { Link } from "../ui/router";
import { me, token } from "./account";
import { channels, friends, invitedTo, pool, rooms, status } from "./lobby";
import { Count } from "./parts";
import { ratingOf } from "./wording";

export function ClubLinks() {
  // Talk in the lobby is to nobody in particular, so it is counted only on the chat page.
  const unread = channels.value.reduce((sum, { kind, unread }) => sum + (kind === "lobby" ? 0 : unread), 0);
  const links = [
    { path: "/opponents", name: "Opponents", count: pool.value.incoming.length },
    { path: "/tables", name: "Tables", count: rooms.value.filter(invitedTo).length },
    token.value && { path: "/chat", name: "Chat", count: unread },
    token.value && { path: "/friends", name: "Friends", count: friends.value.incoming.length },
    { path: "/ratings", name: "Ratings", count: 0 },
  ];
  return links.map(
    (link) =>
      link && (
        <Link key={link.path} href={link.path}>
          {link.name}
          <Count of={link.count} />
        </Link>
      ),
  );
}

export function AccountLink() {
  const account = me.value;
  return (
    <Link href={token.value ? "/account" : "/sign-in"} class="button account-link">
      <Icon name="people" />
      <bdi>{token.value ? (account?.name ?? "Account") : "Sign in"}</bdi>
      {account && <span class="rating">{ratingOf(account)}</span>}
    </Link>
  );
}

export function Announcement() {
  const text = status.value?.announcement;
  return text ? (
    <p class="note announcement" role="status">
      {text}
    </p>
  ) : null;
}
