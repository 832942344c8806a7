// Forms whose fields keep their own values until they are sent.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Side } from "../api/types";
import { Button } from "../ui/parts";
import { cx } from "../ui/util";
import { scenarios } from "./lobby";
import { lengthOf, type Pace, paceName, sideName } from "./wording";

export interface Fields {
  text(name: string): string;
  all(name: string): string[];
}

/** Shows a refusal beside its fields, and keeps what was typed. `send` may give words that confirm. */
export function Form(props: {
  verb: string;
  kind?: "primary" | "danger";
  inline?: boolean;
  send(fields: Fields, form: HTMLFormElement): Promise<unknown>;
  children?: ComponentChildren;
}) {
  const [state, setState] = useState<{ busy?: boolean; error?: string; done?: string }>({});
  const submit = async (event: Event) => {
    event.preventDefault();
    if (state.busy) return;
    const form = event.currentTarget as HTMLFormElement;
    const data = new FormData(form);
    setState({ busy: true });
    try {
      const fields = {
        text: (name: string) => String(data.get(name) ?? ""),
        all: (name: string) => data.getAll(name).map(String),
      };
      const done = await props.send(fields, form);
      setState({ done: typeof done === "string" ? done : undefined });
    } catch (error) {
      setState({ error: (error as Error).message });
    }
  };
  return (
    <form class={cx("form", props.inline && "inline")} aria-label={props.verb} aria-busy={state.busy} onSubmit={submit}>
      {props.children}
      <Button type="submit" kind={props.kind}>
        {props.verb}
      </Button>
      <p class={cx("form-reply", state.error ? "danger" : "match")} role="status">
        {state.error ?? state.done}
      </p>
    </form>
  );
}

export function Field(props: {
  label: string;
  name: string;
  initial?: string;
  /** A password's purpose, for password managers. */
  secret?: "current-password" | "new-password";
  autocomplete?: string;
  optional?: boolean;
  most?: number;
}) {
  return (
    <label class="field">
      {props.label}
      <input
        class="input"
        name={props.name}
        type={(props.secret ? "password" : "text") as "text"}
        defaultValue={props.initial}
        autocomplete={props.secret ?? props.autocomplete ?? "off"}
        autocapitalize="off"
        required={!props.optional}
        maxLength={props.most}
      />
    </label>
  );
}

export function Select(props: {
  label: string;
  name: string;
  options: string[][];
  initial?: string;
  /** Given when the form, not the field, keeps the value. */
  value?: string;
  onChange?(value: string): void;
}) {
  const [value, setValue] = useState(props.initial);
  const change = (now: string) => {
    setValue(now);
    props.onChange?.(now);
  };
  return (
    <label class="field">
      {props.label}
      <select
        class="input"
        name={props.name}
        value={props.value ?? value ?? props.options[0]?.[0]}
        onChange={(event) => change(event.currentTarget.value)}
      >
        {props.options.map(([key, label]) => (
          <option key={key} value={key}>
            {label}
          </option>
        ))}
      </select>
    </label>
  );
}

export function Check(props: {
  name: string;
  value?: string;
  initial?: boolean;
  onChange?(checked: boolean): void;
  children: ComponentChildren;
}) {
  return (
    <label class="check">
      <input
        type="checkbox"
        name={props.name}
        value={props.value ?? "on"}
        defaultChecked={props.initial}
        onChange={(event) => props.onChange?.(event.currentTarget.checked)}
      />
      {props.children}
    </label>
  );
}

const PACES: Pace[] = [
  { mode: "live", seconds: 1800, increment: 10 },
  { mode: "live", seconds: 900, increment: 5 },
  { mode: "live", seconds: 3600, increment: 15 },
  { mode: "live", seconds: 10800, increment: 30 },
  { mode: "days", days: 1 },
  { mode: "days", days: 3 },
  { mode: "days", days: 7 },
  { mode: "none" },
];

export function PaceSelect({ initial, onChange }: { initial?: Pace; onChange?(pace?: Pace): void }) {
  const options = PACES.map(paceName).map((name) => [name, name]);
  return (
    <Select
      label="Clock"
      name="pace"
      initial={initial && paceName(initial)}
      options={options}
      onChange={(name) => onChange?.(paceNamed(name))}
    />
  );
}

const paceNamed = (name: string) => PACES.find((pace) => paceName(pace) === name);

/** Warns of a live clock that cannot last out one of the scenarios. */
export function ShortClock({ pace, keys }: { pace?: Pace; keys: string[] }) {
  if (pace?.mode !== "live") return null;
  const minutesForBoth = (2 * (pace.seconds ?? 0)) / 60;
  const long = scenarios.value.findLast(({ key, minutes }) => keys.includes(key) && minutes > minutesForBoth);
  return long ? (
    <p class="note">
      {long.name} takes about {lengthOf(long.minutes)}, so this clock may well run out. Whoever runs out of time loses.
    </p>
  ) : null;
}

/** The side and the pace, which a table and the pool both ask for. `termsOf` reads them. */
export function Terms(props: { scenarios: string[]; side?: string; pace?: Pace }) {
  const [pace, setPace] = useState(props.pace ?? PACES[0]);
  const sides = (["any", "rebel", "imperial"] as const).map((key) => [key, sideName(key)]);
  return (
    <>
      <div class="pair">
        <Select label="My side" name="side" initial={props.side} options={sides} />
        <PaceSelect initial={pace} onChange={setPace} />
      </div>
      <ShortClock pace={pace} keys={props.scenarios} />
    </>
  );
}

export const termsOf = (fields: Fields) => ({
  side: fields.text("side") as Side | "any",
  pace: paceNamed(fields.text("pace")),
});
