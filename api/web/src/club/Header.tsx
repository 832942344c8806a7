// The header of every page but a game's.
import { Avatar } from "../art/PieceArt";
import { Icon, type IconName } from "../ui/Icon";
import { Brand, Count } from "../ui/parts";
import { Link } from "../ui/router";
import { me, token } from "./account";
import { channels, friends, invitedTo, pool, rooms, status } from "./lobby";
import { ratingOf } from "./wording";

function Links() {
  // Talk in the lobby is to nobody in particular, so it is counted only on the chat page.
  const unread = channels.value.reduce((sum, { kind, unread }) => sum + (kind === "lobby" ? 0 : unread), 0);
  const link = (path: string, name: string, icon: IconName, count = 0) => (
    <Link href={path}>
      <Icon name={icon} />
      {name}
      <Count of={count} />
    </Link>
  );
  return (
    <nav aria-label="Site">
      {link("/", "Play", "star")}
      {link("/opponents", "Opponents", "swords", pool.value.incoming.length)}
      {link("/tables", "Tables", "table", rooms.value.filter(invitedTo).length)}
      {token.value && link("/chat", "Chat", "chat", unread)}
      {token.value && link("/friends", "Friends", "people", friends.value.incoming.length)}
      {link("/ratings", "Ratings", "crown")}
      {link("/cards", "Cards", "gem")}
    </nav>
  );
}

export function SiteHeader() {
  const account = me.value;
  const announcement = status.value?.announcement;
  return (
    <header class="site-header">
      <Brand />
      <Links />
      <Link href={token.value ? "/account" : "/sign-in"} class="button account-link">
        {account ? <Avatar name={account.name} /> : <Icon name="people" />}
        <bdi>{token.value ? (account?.name ?? "Account") : "Sign in"}</bdi>
        {account && <span class="rating">{ratingOf(account)}</span>}
      </Link>
      {announcement && (
        <p class="note announcement" role="status">
          {announcement}
        </p>
      )}
    </header>
  );
}
