// Every page of the site. To add one, add a line; `nav` puts it in the navigation bar.
import { GalleryPage } from "./gallery/GalleryPage";
import { GamePage } from "./game/GamePage";
import { StartPage } from "./start/StartPage";
import type { Route } from "./ui/router";

export const routes: Route[] = [
  { path: "/", page: StartPage, nav: "Play" },
  { path: "/cards", page: GalleryPage, nav: "Cards" },
  { path: "/cards/:ruleset", page: GalleryPage },
  { path: "/games/:id", page: GamePage, bare: true },
];
