import { render } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { connect, link } from "./api/socket";
import { Backdrop } from "./art/Backdrop";
import { raiseAlerts } from "./club/alerts";
import { SiteHeader } from "./club/Header";
import { followLobby } from "./club/lobby";
import { routes } from "./routes";
import { Details } from "./ui/details";
import { Dialogs } from "./ui/dialog";
import { Notice } from "./ui/parts";
import { address, match } from "./ui/router";
import { Toasts } from "./ui/toast";

function Page() {
  const [error] = useErrorBoundary(console.error);
  const found = match(routes, address.value.pathname);
  if (error) return <Notice title="This page has failed">Your games are safe on the server. Reload to carry on.</Notice>;
  if (!found) return <Notice title="Lost in the drift">There is no page at this address.</Notice>;
  return (
    <>
      {!found.route.bare && <SiteHeader />}
      <found.route.page params={found.params} />
    </>
  );
}

function App() {
  return (
    <>
      <Backdrop />
      <Page key={address.value.pathname} />
      {link.value === "down" && (
        <p class="offline" role="alert">
          Connection lost. Reconnecting…
        </p>
      )}
      <Dialogs />
      <Details />
      <Toasts />
    </>
  );
}

connect();
raiseAlerts();
followLobby();
render(<App />, document.getElementById("app") as HTMLElement);
