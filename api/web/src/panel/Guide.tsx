// The first-game guide, which explains each stage when it first comes up.
import { useEffect, useState } from "preact/hooks";
import { setting } from "../club/settings";
import { useTable } from "../game/table";
import { CaseLink } from "../rules/CaseLink";
import { Icon } from "../ui/Icon";
import { Button } from "../ui/parts";
import { wide } from "../ui/screen";
import { cx } from "../ui/util";

const enabled = setting("guide", true);
const read = setting<string[]>("guide.read", []);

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
  // A phone has no room for the whole tip beside the choices.
  const [unfolded, setUnfolded] = useState<string>();
  const folded = !wide.value && unfolded !== stage.key;
  // A tip that was never unfolded is offered again.
  useEffect(() => (folded ? undefined : () => markRead(stage.key)), [stage, folded]);
  if (!enabled.value || read.value.includes(stage.key)) return null;
  return (
    <aside class={cx("guide", folded && "folded")} aria-label="Guide">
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
      {folded && <button type="button" class="unfold" aria-label="Read this tip" onClick={() => setUnfolded(stage.key)} />}
      <Button kind="quiet" icon="close" label="Close this tip" onClick={() => markRead(stage.key)} />
    </aside>
  );
}
