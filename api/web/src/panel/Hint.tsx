// Asks what the computer would do, shows it on the board, and offers to let it.
import { call } from "../api/socket";
import { act } from "../game/acting";
import { type Table, useTable } from "../game/table";
import { Icon } from "../ui/Icon";
import { Button } from "../ui/parts";
import { wide } from "../ui/screen";
import { toastError } from "../ui/toast";

export async function askHint(table: Table) {
  const { session, rules } = table;
  if (!table.chooser.value) return;
  try {
    table.hint.value = await call("hint", { ...session.address, body: {} });
  } catch (error) {
    return toastError(error);
  }
  table.folded.value = false;
  if (!wide.value) table.tab.value = "board";
  const [star, ...others] = new Set(table.advised.value.places.map((place) => rules.place(place).star.id));
  if (others.length > 0) table.focus.value = null;
  else if (star) table.show(star);
}

export function Advice() {
  const table = useTable();
  const advice = table.advice.value;
  if (!advice) return null;
  const delegate = () => call("delegate", { ...table.session.address, body: { seq: advice.seq } }).catch(toastError);
  const dismiss = () => {
    table.hint.value = undefined;
  };
  return (
    <aside class="guide advice" aria-label="The computer’s advice">
      <p class="eyebrow">
        <Icon name="chip" /> The computer’s advice
      </p>
      <p role="status">{advice.text}</p>
      <div class="actions">
        <Button id="follow-hint" kind="primary" onClick={() => act(table, advice.action)}>
          Do that
        </Button>
        <Button id="delegate" onClick={delegate}>
          Play this segment for me
        </Button>
      </div>
      <Button kind="quiet" icon="close" label="Close the advice" onClick={dismiss} />
    </aside>
  );
}

export function HintButton() {
  const table = useTable();
  return (
    <Button id="hint" icon="chip" onClick={() => askHint(table)}>
      Hint
    </Button>
  );
}
