// Preferences that are kept in this browser and, with an account, follow it to other devices.
import type { Signal } from "@preact/signals";
import type { Schemas } from "../api/types";
import { stored } from "../ui/stored";
import { toastError } from "../ui/toast";
import { ask, me } from "./account";

const takers: ((held: Schemas["UserSetting"][]) => void)[] = [];

export function setting<T>(name: string, initial: T): Signal<T> {
  const key = `web.${name}`;
  const local = stored(name, initial);
  let onServer = JSON.stringify(initial);
  const send = (value: T) => {
    if (!me.peek() || JSON.stringify(value) === onServer) return;
    onServer = JSON.stringify(value);
    ask("put_setting", { key, value }).catch(toastError);
  };
  local.subscribe(send);
  takers.push((held) => {
    const value = held.find((other) => other.key === key)?.value;
    // Any program with the account's token can write anything here.
    const usable = typeof value === typeof initial && Array.isArray(value) === Array.isArray(initial);
    onServer = JSON.stringify(usable ? value : initial);
    if (usable) local.value = value as T;
    else send(local.peek());
  });
  return local;
}

/** Takes the account's preferences, and gives it those that only this browser has. */
export function takeSettings(held: Schemas["UserSetting"][]) {
  for (const take of takers) take(held);
}

/** The one public setting: a few words on the player's profile. */
export const ABOUT = "about";

export function aboutIn(held: Schemas["UserSetting"][]) {
  const value = held.find(({ key }) => key === ABOUT)?.value;
  return typeof value === "string" ? value : "";
}
