// Every page of the site. To add one, add a line; `nav` puts it in the navigation bar.
import { GamePage } from "./game/GamePage";
import { StartPage } from "./start/StartPage";
import type { Route } from "./ui/router";

export const routes: Route[] = [
  { path: "/", page: StartPage, nav: "Play" },
  { path: "/games/:id", page: GamePage, bare: true },
];
