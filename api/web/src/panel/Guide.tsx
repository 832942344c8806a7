// The first-game guide, which explains each stage when it first comes up.
import { useEffect } from "preact/hooks";
import { useTable } from "../game/table";
import { CaseLink } from "../rules/CaseLink";
import { Icon } from "../ui/Icon";
import { Button } from "../ui/parts";
import { stored } from "../ui/stored";

const enabled = stored("guide", true);
const read = stored<string[]>("guide.read", []);

export const guide = {
  enabled,
  /** Turned on again, it starts from the beginning. */
  toggle() {
    read.value = [];
    enabled.value = !enabled.value;
  },
};

function markRead(key: string) {
  read.value = [...new Set([...read.value, key])];
}

export function Guide() {
  const { rules, view, scenario, side } = useTable();
  const stage = rules.stage(view.value.stage);
  useEffect(() => () => markRead(stage.key), [stage]);
  if (!enabled.value || read.value.includes(stage.key)) return null;
  return (
    <aside class="guide" aria-label="Guide">
      <p class="eyebrow">
        <Icon name="book" /> {stage.name}
      </p>
      {stage.key === "setup" && side && (
        <p>
          <b>To win:</b> {scenario[`${side}_goal`]}
        </p>
      )}
      <p>
        {stage.text} <CaseLink rules={rules} id={stage.case} />
      </p>
      <Button kind="quiet" icon="close" label="Close this tip" onClick={() => markRead(stage.key)} />
    </aside>
  );
}
