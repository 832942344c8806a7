// The list of tables, which the API calls rooms.

import { useEffect, useState } from "preact/hooks";
import { enemyOf, SIDE_NAMES, SIDES } from "../rules/ruleset";
import { Button, Tag } from "../ui/parts";
import { Link, navigate } from "../ui/router";
import { toastError } from "../ui/toast";
import { useTicks } from "../ui/util";
import { ask, me, press, tell, token } from "./account";
import { Check, Select } from "./forms";
import { Games } from "./Games";
import { openHosting, scenarioOptions } from "./hosting";
import { invitedTo, on, type Room, rooms, sitsAt } from "./lobby";
import { Box, Page, Paged, Row, Rows, Who } from "./parts";
import { paceName, scenarioName, sideName, tablePath } from "./wording";

const POLL_MS = 15_000;
/** A burst of pushes reloads the list once. */
const SETTLE_MS = 500;

const PACE_MODES = [
  ["live", "Live"],
  ["days", "Over days"],
  ["none", "No clock"],
];

export const guestSide = ({ side }: Room) => (side === "any" ? side : enemyOf(side));
export const termsLine = (room: Room) =>
  [scenarioName(room.scenario), paceName(room.pace), room.rated ? "Rated" : "Casual"].join(" · ");

function TableRow({ room }: { room: Room }) {
  const path = tablePath(room.id);
  const join = () =>
    (token.value ? tell("join_room", { room: room.id }) : Promise.resolve()).then(() => navigate(path), toastError);
  const title = (
    <>
      {room.title && <bdi>{room.title} · </bdi>}
      <Who player={room.host} />
    </>
  );
  const seat = room.guest ? `with ${room.guest.name}` : `free seat: ${sideName(guestSide(room))}`;
  return (
    <Row face={room.host.name} title={title} detail={`${termsLine(room)} · ${seat}`}>
      {invitedTo(room) && <Tag tone="match">{room.rematch_of ? "Rematch" : "Invited"}</Tag>}
      {sitsAt(room) ? (
        <Link href={path} class="button">
          Open
        </Link>
      ) : (
        <Button kind="primary" onClick={join}>
          Join
        </Button>
      )}
      {invitedTo(room) && <Button onClick={press("leave_room", { room: room.id })}>Decline</Button>}
    </Row>
  );
}

/** Changes whenever the lists may have. A visitor with no account gets no pushes, and so polls. */
function useRound() {
  const [pushes, setPushes] = useState(0);
  useEffect(() => {
    let timer = 0;
    const stop = on("room", () => {
      timer ||= setTimeout(() => {
        timer = 0;
        setPushes((last) => last + 1);
      }, SETTLE_MS);
    });
    return () => {
      stop();
      clearTimeout(timer);
    };
  }, []);
  return `${pushes} ${useTicks(POLL_MS)} ${me.value?.id}`;
}

export function TablesPage() {
  const [filter, setFilter] = useState({});
  const round = useRound();
  const mine = rooms.value.filter((room) => !room.game);
  const narrow = (name: string, label: string, options: string[][]) => (
    <Select
      label={label}
      name={name}
      options={[["", "Any"], ...options]}
      onChange={(value) => setFilter({ ...filter, [name]: value || undefined })}
    />
  );
  const aside = (
    <Button kind="primary" icon="plus" onClick={() => openHosting()}>
      Host a table
    </Button>
  );
  return (
    <Page title="Tables" aside={aside}>
      {mine.length > 0 && (
        <Box title="Your tables">
          <Rows>
            {mine.map((room) => (
              <TableRow key={room.id} room={room} />
            ))}
          </Rows>
        </Box>
      )}
      <Box title="Open tables">
        <div class="filters">
          {narrow("scenario", "Scenario", scenarioOptions())}
          {narrow(
            "side",
            "My side",
            SIDES.map((side) => [side, SIDE_NAMES[side]]),
          )}
          {narrow("pace", "Pace", PACE_MODES)}
          <Check name="rated" onChange={(rated) => setFilter({ ...filter, rated })}>
            Rated only
          </Check>
        </div>
        <Paged key={JSON.stringify(filter)} load={(offset) => ask("rooms", { ...filter, offset })} round={round}>
          {(page) => (
            <Rows icon="table" empty="No such table is open. Host one.">
              {page.rooms.map((room) => (
                <TableRow key={room.id} room={room} />
              ))}
            </Rows>
          )}
        </Paged>
      </Box>
      <Box title="Games to watch">
        <Games state="playing" round={round} empty="No public game is in progress." />
      </Box>
    </Page>
  );
}
