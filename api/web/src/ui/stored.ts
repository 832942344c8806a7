import { type Signal, signal } from "@preact/signals";

/** A signal that is kept in this browser and shared by its tabs. Where storage is blocked it lasts as long as the page. */
export function stored<T>(name: string, initial: T): Signal<T> {
  const key = `fitg.${name}`;
  const read = (): T => {
    try {
      return JSON.parse(localStorage.getItem(key) ?? "null") ?? initial;
    } catch {
      return initial;
    }
  };
  let saved = read();
  const value = signal(saved);
  value.subscribe((now) => {
    try {
      if (now !== saved) localStorage.setItem(key, JSON.stringify(now));
    } catch (error) {
      console.warn(`${key} cannot be saved`, error);
    }
    saved = now;
  });
  addEventListener("storage", (event) => {
    if (event.key !== key) return;
    saved = read();
    value.value = saved;
  });
  return value;
}
