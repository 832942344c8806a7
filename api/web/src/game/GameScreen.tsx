import { useEffect, useLayoutEffect } from "preact/hooks";
import type { Seat } from "../api/seats";
import { Board } from "../board/Board";
import { useGuestAlerts } from "../club/alerts";
import { InfoTabs } from "../info/InfoTabs";
import { Panel } from "../panel/Panel";
import { useTitle } from "../ui/router";
import { GameHeader } from "./GameHeader";
import { listenForKeys } from "./keyboard";
import { openInvite } from "./sharing";
import { useTable } from "./table";

export function GameScreen({ seat, handOver }: { seat?: Seat; handOver?(): void }) {
  const table = useTable();
  const { session } = table;
  const busy = session.busy.value || !!table.chooser.value?.loading.value;
  useLayoutEffect(() => table.followDecisions(), []);
  useEffect(() => listenForKeys(table), []);
  useEffect(() => {
    if (seat?.invite && !session.summary.value?.joined && session.seq.value === 1) openInvite(session, seat.invite);
  }, []);
  useGuestAlerts(table, seat?.shared);
  useTitle(`${table.chooser.value ? "Your move · " : ""}${seat?.name ?? table.scenario.name}`);
  return (
    <main class="game" data-tab={table.tab.value} data-seq={session.seq.value} data-busy={busy}>
      <GameHeader seat={seat} />
      <Panel seat={seat} handOver={handOver} />
      <Board />
      <InfoTabs />
    </main>
  );
}
