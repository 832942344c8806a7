// The small parts that every page shares. Their styles are in styles/parts.css.
import type { ButtonHTMLAttributes, ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Icon, type IconName } from "./Icon";
import { Link } from "./router";
import { cx } from "./util";

interface ButtonProps extends Omit<ButtonHTMLAttributes<HTMLButtonElement>, "role"> {
  kind?: "primary" | "quiet" | "danger";
  icon?: IconName;
  /** The name of a button that shows only its icon. */
  label?: string;
}

export function Button({ kind, icon, label, children, class: extra, ...rest }: ButtonProps) {
  return (
    <button type="button" class={cx("button", kind, !children && "square", extra)} aria-label={label} title={label} {...rest}>
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

export interface Choice<T> {
  value: T;
  label: ComponentChildren;
}

/** One choice among a few: radio buttons drawn as a bar or, with `tiles`, as large tiles. */
export function Choices<T extends string>(props: {
  legend: string;
  choices: Choice<T>[];
  value: T;
  onChange(value: T): void;
  tiles?: boolean;
}) {
  return (
    <fieldset class={props.tiles ? "tiles" : "segments"}>
      <legend class={props.tiles ? "eyebrow" : "unseen"}>{props.legend}</legend>
      {props.choices.map(({ value, label }) => (
        <label key={value} data-value={value}>
          <input
            class="unseen"
            type="radio"
            name={props.legend}
            checked={value === props.value}
            onChange={() => props.onChange(value)}
          />
          {label}
        </label>
      ))}
    </fieldset>
  );
}

export function Tag({ icon, tone, children }: { icon?: IconName; tone?: string; children: ComponentChildren }) {
  return (
    <span class={cx("tag", tone)}>
      {icon && <Icon name={icon} />}
      {children}
    </span>
  );
}

export const Count = ({ of }: { of: number }) => (of > 0 ? <span class="count">{of > 99 ? "99+" : of}</span> : null);

/** A playing card: a title, a picture, figures and text. `tone` is a class that sets its colour, such as a side or a terrain. */
export function Card(props: {
  title: ComponentChildren;
  kind?: string;
  corner?: ComponentChildren;
  tone?: string;
  art?: ComponentChildren;
  stats?: [name: string, value: ComponentChildren][];
  children?: ComponentChildren;
}) {
  return (
    <article class={cx("card", props.tone)}>
      <header>
        <div>
          {props.kind && <p class="eyebrow">{props.kind}</p>}
          <h3>{props.title}</h3>
        </div>
        {props.corner && <span class="card-corner">{props.corner}</span>}
      </header>
      {props.art && <div class="card-art">{props.art}</div>}
      {props.stats && (
        <dl class="card-stats">
          {props.stats.map(([name, value]) => (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
      )}
      <div class="card-text">{props.children}</div>
    </article>
  );
}

export function CopyField({ label, value }: { label: string; value: string }) {
  const [copied, setCopied] = useState(false);
  const copy = async (event: MouseEvent) => {
    (event.currentTarget as HTMLElement).parentElement?.querySelector("input")?.select();
    // Pages served over plain HTTP, as on a home network, have only the older way.
    if (navigator.clipboard) await navigator.clipboard.writeText(value).then(() => setCopied(true), console.warn);
    else setCopied(document.execCommand("copy"));
  };
  return (
    <div class="copy-field">
      <input class="input" readOnly aria-label={label} value={value} onFocus={(event) => event.currentTarget.select()} />
      <Button kind="primary" icon={copied ? "check" : "link"} onClick={copy}>
        {copied ? "Copied" : "Copy"}
      </Button>
    </div>
  );
}

export function Brand() {
  return (
    <Link href="/" class="brand" label="Freedom in the Galaxy: start page">
      <img src="/icon.svg" alt="" width="32" height="32" />
      <span>Freedom in the Galaxy</span>
    </Link>
  );
}

/** A page that holds one message. */
export function Notice(props: {
  title: string;
  children: ComponentChildren;
  action?: ComponentChildren;
  art?: ComponentChildren;
}) {
  return (
    <main class="notice">
      {props.art}
      <h1>{props.title}</h1>
      <p>{props.children}</p>
      {props.action ?? (
        <Link href="/" class="button">
          Back to the start page
        </Link>
      )}
    </main>
  );
}

export function Loading() {
  return (
    <main class="notice" aria-busy="true">
      <span class="spinner" role="status" aria-label="Loading" />
    </main>
  );
}
