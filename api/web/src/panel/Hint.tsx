// Asks what the computer would do, and offers to let it.
import { call } from "../api/socket";
import { act } from "../game/acting";
import { type Table, useTable } from "../game/table";
import { openDialog } from "../ui/dialog";
import { Button } from "../ui/parts";
import { toastError } from "../ui/toast";

async function showHint(table: Table) {
  const { session } = table;
  const { seq, action, text } = await call("hint", { ...session.address, body: {} });
  await openDialog("The computer's advice", ({ close }) => {
    const current = seq === session.seq.value;
    const closeAnd = (play: () => Promise<unknown>) => () => {
      close();
      play().catch(toastError);
    };
    return (
      <>
        <p>{current ? text : "The game has moved on."}</p>
        <footer>
          <Button
            id="delegate"
            disabled={!current}
            onClick={closeAnd(() => call("delegate", { ...session.address, body: { seq } }))}
          >
            Play this segment for me
          </Button>
          <Button id="follow-hint" kind="primary" disabled={!current} onClick={closeAnd(() => act(table, action))}>
            Do that
          </Button>
        </footer>
      </>
    );
  });
}

export function HintButton() {
  const table = useTable();
  return (
    <Button id="hint" icon="chip" onClick={() => showHint(table).catch(toastError)}>
      Hint
    </Button>
  );
}
