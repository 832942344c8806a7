// Every page of the site.
import { AccountPage } from "./club/AccountPage";
import { ChatPage } from "./club/ChatPage";
import { FriendsPage } from "./club/FriendsPage";
import { OpponentsPage } from "./club/OpponentsPage";
import { ProfilePage, RatingsPage } from "./club/RatingsPage";
import { forMembers, SignInPage } from "./club/SignIn";
import { TablePage } from "./club/TablePage";
import { TablesPage } from "./club/TablesPage";
import { GalleryPage } from "./gallery/GalleryPage";
import { GamePage } from "./game/GamePage";
import { StartPage } from "./start/StartPage";
import type { Route } from "./ui/router";

export const routes: Route[] = [
  { path: "/", page: StartPage },
  { path: "/cards", page: GalleryPage },
  { path: "/cards/:ruleset", page: GalleryPage },
  { path: "/games/:id", page: GamePage, bare: true },
  { path: "/sign-in", page: SignInPage },
  { path: "/account", page: forMembers(AccountPage) },
  { path: "/opponents", page: forMembers(OpponentsPage) },
  { path: "/tables", page: TablesPage },
  { path: "/tables/:id", page: forMembers(TablePage) },
  { path: "/chat", page: forMembers(ChatPage) },
  { path: "/friends", page: forMembers(FriendsPage) },
  { path: "/ratings", page: RatingsPage },
  { path: "/player", page: ProfilePage },
];
