import { stepHistory } from "../info/History";
import { askHint } from "../panel/Hint";
import { openDialog } from "../ui/dialog";
import { undo } from "./acting";
import type { Table } from "./table";

/** Moves the focus to the next element that matches, going round. */
function cycle(selector: string) {
  const all = [...document.querySelectorAll<HTMLElement>(selector)];
  all[(all.indexOf(document.activeElement as HTMLElement) + 1) % all.length]?.focus();
}

function toggleGalaxy({ focus, position }: Table) {
  focus.value = focus.value ? null : (position.value.systems[0]?.id ?? null);
}

const KEYS: Record<string, [name: string, does: string, run: (table: Table) => void]> = {
  n: ["N", "Go to the next lit piece or place", () => cycle(".board [data-choice]")],
  o: ["O", "Go to the next option in the panel", () => cycle(".panel [data-choice]")],
  e: ["E", "Go to the button that ends this step", () => cycle(".panel footer [data-choice]")],
  escape: ["Esc", "Go back one step in a choice", (table) => table.chooser.value?.back()],
  u: ["U", "Undo", undo],
  h: ["H", "Ask for a hint", askHint],
  g: ["G", "Switch between the galaxy and a system", toggleGalaxy],
  ",": [",", "Step back through the history", (table) => stepHistory(table, -1)],
  ".": [".", "Step forward through the history", (table) => stepHistory(table, 1)],
  "?": ["?", "Show these keys", openKeys],
};

export function openKeys() {
  openDialog("Keyboard shortcuts", () => (
    <>
      <p>Tab reaches every piece, place and option, and Enter chooses it.</p>
      <dl class="keys">
        {Object.values(KEYS).map(([name, does]) => (
          <div key={name}>
            <dt>
              <kbd>{name}</kbd>
            </dt>
            <dd>{does}</dd>
          </div>
        ))}
      </dl>
    </>
  ));
}

export function listenForKeys(table: Table): () => void {
  const pressed = (event: KeyboardEvent) => {
    const typing = (event.target as Element).closest("dialog, textarea, select, input:not([type=radio], [type=range])");
    const key = KEYS[event.key.toLowerCase()];
    if (!key || typing || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    key[2](table);
  };
  addEventListener("keydown", pressed);
  return () => removeEventListener("keydown", pressed);
}
