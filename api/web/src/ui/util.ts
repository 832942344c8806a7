import { Component, type ComponentChildren, type ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";

/** Joins the class names that are set. */
export const cx = (...names: unknown[]) => names.filter(Boolean).join(" ");

/** Turns a key such as `rebel_control` into words. */
export const words = (key: string) => key.charAt(0).toUpperCase() + key.slice(1).replaceAll("_", " ");

/** A number with a true minus sign. */
export const numeral = (value: number) => String(value).replace("-", "−");

export const plural = (count: number, noun: string) => `${numeral(count)} ${noun}${count === 1 ? "" : "s"}`;

export const signed = (value: number) => (value < 0 ? numeral(value) : `+${value}`);

export const percent = (chance: number) => (chance > 0 && chance < 0.005 ? "<1%" : `${Math.round(chance * 100)}%`);

export const range = (count: number) => Array.from({ length: Math.max(count, 0) }, (_, index) => index);

export function groupBy<T, K>(items: Iterable<T>, keyOf: (item: T) => K): Map<K, T[]> {
  const groups = new Map<K, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

/** A component that draws again only when a prop changes. */
export function pure<P extends object>(draw: (props: P) => ComponentChildren): ComponentType<P> {
  return class extends Component<P> {
    shouldComponentUpdate(next: P) {
      return (Object.keys({ ...next, ...this.props }) as (keyof P)[]).some((key) => next[key] !== this.props[key]);
    }
    render() {
      return draw(this.props);
    }
  };
}

/** Runs a request whenever its inputs change, and gives its latest outcome. */
export function useLoad<T>(load: () => Promise<T>, inputs: unknown[]): { value?: T; error?: Error } {
  const [outcome, setOutcome] = useState({});
  useEffect(() => {
    let wanted = true;
    load().then(
      (value) => wanted && setOutcome({ value }),
      (error) => wanted && setOutcome({ error }),
    );
    return () => {
      wanted = false;
    };
  }, inputs);
  return outcome;
}

/** Draws again at an interval while the page is in view, and counts the times. */
export function useTicks(ms: number) {
  const [ticks, setTicks] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => document.hidden || setTicks((last) => last + 1), ms);
    return () => clearInterval(timer);
  }, [ms]);
  return ticks;
}

export function saveFile(name: string, type: string, text: string) {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
