// Links to a game, and its download. Secrets stand only in a link's fragment, which is never sent to a server.
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { gamePath, type Seat } from "../api/seats";
import { call } from "../api/socket";
import { openDialog } from "../ui/dialog";
import { CopyField } from "../ui/parts";
import { toast, toastError } from "../ui/toast";
import { saveFile, useLoad } from "../ui/util";
import type { Session } from "./session";
import type { Table } from "./table";

/** Names by which a computer reaches only itself. */
const OWN_HOST = /^(localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/;

function SharedLink({ path, children }: { path: string; children: ComponentChildren }) {
  const { value: status } = useLoad(() => call("status"), []);
  return (
    <>
      <p>{children}</p>
      <CopyField label="Link" value={(status?.public_url ?? location.origin) + path} />
      {status && !status.loopback && !status.public_url && OWN_HOST.test(location.hostname) && (
        <p class="note">
          On another device <code>{location.hostname}</code> does not lead here. Put this computer’s network address in its place
          before you send the link.
        </p>
      )}
      {status?.loopback && (
        <p class="note">
          This server listens only on this computer, so the link works nowhere else. To let others in, restart it with{" "}
          <code>fitg serve --addr :8080</code> and put this computer’s network address in the link. Your games are kept.
        </p>
      )}
    </>
  );
}

export function openInvite(session: Session, invite: string) {
  openDialog("Invite your opponent", ({ close }) => {
    const joined = session.summary.value?.joined;
    useEffect(() => {
      if (!joined) return;
      close();
      toast("Your opponent has joined.");
    }, [joined]);
    return (
      <SharedLink path={`${gamePath(session.game)}#invite=${invite}`}>
        Send this link to one friend. It works once, and you can start before they join.
      </SharedLink>
    );
  });
}

export function openCarry(seat: Seat) {
  openDialog("Play on another device", () => (
    <SharedLink path={`${gamePath(seat.game)}#seat=${seat.token}`}>
      Open this link on your other device. Keep it to yourself: whoever has it can see your secrets and play your side.
    </SharedLink>
  ));
}

export function openWatch(game: string) {
  openDialog("Invite spectators", () => (
    <SharedLink path={`${gamePath(game)}?watch`}>
      Anyone with this link can follow the game live. They see neither side’s secrets.
    </SharedLink>
  ));
}

export async function download({ session }: Table) {
  try {
    saveFile(`fitg-${session.game}.yaml`, "application/yaml", await call("export", session.address));
  } catch (error) {
    toastError(error);
  }
}
