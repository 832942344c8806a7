// The first-game guide, which explains each stage when it first comes up.
import { useEffect, useState } from "preact/hooks";
import { setting } from "../club/settings";
import { useTable } from "../game/table";
import { CaseLink } from "../rules/CaseLink";
import { SIDE_NAMES } from "../rules/ruleset";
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

export function Guide() {
  const { rules, view, scenario, side } = useTable();
  const stage = rules.stage(view.value.stage);
  // The first tip of a scenario also gives the seat's goal, whichever stage the player is first asked in.
  const goal = `${scenario.key}.${side}`;
  const markRead = () => {
    read.value = [...new Set([...read.value, stage.key, goal])];
  };
  // A phone has no room for the whole tip beside the choices.
  const [unfolded, setUnfolded] = useState<string>();
  const folded = !wide.value && unfolded !== stage.key;
  // A tip that was never unfolded is offered again.
  useEffect(() => (folded ? undefined : markRead), [stage, folded]);
  const briefing = side && !read.value.includes(goal);
  if (!enabled.value || (!briefing && read.value.includes(stage.key))) return null;
  return (
    <aside class={cx("guide", folded && "folded")} aria-label="Guide">
      <p class="eyebrow">
        <Icon name="book" /> {briefing ? `You are the ${SIDE_NAMES[side]}` : stage.name}
      </p>
      {briefing && (
        <p>
          <b>To win {scenario.name}:</b> {scenario[`${side}_goal`]}
        </p>
      )}
      <p>
        {briefing && <b>{stage.name}: </b>}
        {stage.text} <CaseLink rules={rules} id={stage.case} />
      </p>
      {folded && <button type="button" class="unfold" aria-label="Read this tip" onClick={() => setUnfolded(stage.key)} />}
      <Button kind="quiet" icon="close" label="Close this tip" onClick={markRead} />
    </aside>
  );
}
