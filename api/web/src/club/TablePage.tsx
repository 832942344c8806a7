// One table, until its game starts.
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { gamePath } from "../api/seats";
import { link } from "../api/socket";
import type { Schemas } from "../api/types";
import { Button, CopyField, Loading, Notice, Tag } from "../ui/parts";
import { Link, navigate, type PageProps } from "../ui/router";
import { toastError } from "../ui/toast";
import { ask, myName, press, tell } from "./account";
import { Conversation } from "./Conversation";
import { Presence } from "./FriendsPage";
import { friends, on, type Room, scenarios, sitsAt, status } from "./lobby";
import { Box, Page, Row, Rows, Who } from "./parts";
import { guestSide, termsLine } from "./TablesPage";
import { sideName, tablePath } from "./wording";

function Seats({ room, hosting }: { room: Room; hosting: boolean }) {
  const seat = (player: Schemas["Player"] | undefined, detail: string, ready: boolean) => (
    <Row face={player?.name} title={player ? <Who player={player} /> : <span class="muted">Free seat</span>} detail={detail}>
      {player && <Tag tone={ready ? "match" : "off"}>{ready ? "Ready" : "Not ready"}</Tag>}
      {hosting && player && player === room.guest && !room.rematch_of && (
        <Button onClick={press("kick", { room: room.id })}>Kick</Button>
      )}
    </Row>
  );
  return (
    <ul>
      {seat(room.host, `Host · ${sideName(room.side)}`, room.host_ready)}
      {seat(room.guest, `Guest · ${sideName(guestSide(room))}`, room.guest_ready)}
    </ul>
  );
}

function Controls({ room, hosting }: { room: Room; hosting: boolean }) {
  const named = { room: room.id };
  const ready = hosting ? room.host_ready : room.guest_ready;
  if (!sitsAt(room)) {
    return (
      <Button kind="primary" disabled={!!room.guest} onClick={press("join_room", named)}>
        Take the seat
      </Button>
    );
  }
  return (
    <>
      <Button id="ready" kind={ready ? undefined : "primary"} onClick={press("ready", { ...named, ready: !ready })}>
        {ready ? "I am not ready" : "I am ready"}
      </Button>
      {hosting && (
        <Button icon="lock" onClick={press("lock_room", { ...named, locked: !room.locked })}>
          {room.locked ? "Unlock" : "Lock"}
        </Button>
      )}
      <Button onClick={() => tell("leave_room", named).then(() => navigate("/tables"), toastError)}>
        {hosting ? "Close the table" : "Leave"}
      </Button>
    </>
  );
}

function Invitations({ room }: { room: Room }) {
  return (
    <Box title="Invite">
      {!room.locked && (
        <CopyField label="The table’s link" value={(status.value?.public_url ?? location.origin) + tablePath(room.id)} />
      )}
      <Rows empty="Your friends will be listed here.">
        {friends.value.friends.map((friend) => (
          <Row key={friend.name} face={friend.name} title={<Who player={friend} />} detail={<Presence friend={friend} />}>
            {room.invited.includes(friend.name) ? (
              <Tag>Invited</Tag>
            ) : (
              <Button onClick={press("invite", { room: room.id, name: friend.name })}>Invite</Button>
            )}
          </Row>
        ))}
      </Rows>
    </Box>
  );
}

export function TablePage({ params }: PageProps) {
  const id = params.id as string;
  const [room, setRoom] = useState<Room>();
  const [error, setError] = useState<Error>();
  useLayoutEffect(() => on("room", (pushed) => pushed.id === id && setRoom(pushed)), []);
  useEffect(() => void ask("room", { room: id }).then(setRoom, setError), [link.value]);
  if (error || room?.closed) {
    const back = (
      <Link href="/tables" class="button">
        See the other tables
      </Link>
    );
    return (
      <Notice title="This table is not open" action={back}>
        {error?.message ?? "It has been closed."}
      </Notice>
    );
  }
  if (!room) return <Loading />;
  const hosting = room.host.name === myName.value;
  const aside = (
    <p class="tags">
      <Tag>{room.public ? "Public" : "Private"}</Tag>
      {room.locked && <Tag icon="lock">Only those invited</Tag>}
    </p>
  );
  return (
    <Page title={room.title || `${room.host.name}’s table`} aside={aside}>
      <div class="columns even">
        <div>
          <Box title="Seats">
            <p>
              <b>{termsLine(room)}</b>
            </p>
            <small>{scenarios.value.find(({ key }) => key === room.scenario)?.text}</small>
            <Seats room={room} hosting={hosting && !room.game} />
            <div class="actions">
              {!room.game ? (
                <Controls room={room} hosting={hosting} />
              ) : (
                <Link href={gamePath(room.game)} class="button primary">
                  Go to the game
                </Link>
              )}
            </div>
            {!room.game && <small>The game starts when both players are ready.</small>}
          </Box>
          {hosting && !room.guest && !room.rematch_of && <Invitations room={room} />}
        </div>
        {sitsAt(room) && (
          <Box title="Table talk" class="table-talk">
            <Conversation channel={`room:${id}`} />
          </Box>
        )}
      </div>
    </Page>
  );
}
