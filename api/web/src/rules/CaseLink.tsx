import { useState } from "preact/hooks";
import { openDialog } from "../ui/dialog";
import { Button } from "../ui/parts";
import type { Rules } from "./ruleset";

function CaseReader({ rules, id }: { rules: Rules; id: string }) {
  const { cases } = rules.catalog;
  const [at, setAt] = useState(cases.findIndex((row) => row.id === id));
  const row = cases[at];
  if (!row) return <p>This ruleset has no text for Case {id}.</p>;
  return (
    <>
      <p class="eyebrow">Case {row.id}</p>
      <p class="rule-text">{row.text}</p>
      {/\[R\d/.test(row.text) && (
        <small>An R number is a ruling on an unclear point. The manual’s page of rulings has each.</small>
      )}
      <footer>
        <Button icon="back" label="Previous Case" disabled={at === 0} onClick={() => setAt(at - 1)} />
        <Button icon="next" label="Next Case" disabled={at === cases.length - 1} onClick={() => setAt(at + 1)} />
      </footer>
    </>
  );
}

/** A Case number that opens its rule. */
export function CaseLink({ rules, id }: { rules: Rules; id?: string }) {
  if (!id) return null;
  const open = () => openDialog("Rulebook", () => <CaseReader rules={rules} id={id} />);
  return (
    <button type="button" class="case" aria-label={`Read Case ${id}`} onClick={open}>
      {id}
    </button>
  );
}
