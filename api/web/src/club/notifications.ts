// The browser's notifications. A service worker shows them, since on a phone a page cannot.
import { computed } from "@preact/signals";
import { navigate } from "../ui/router";
import { stored } from "../ui/stored";
import { toast, toastError } from "../ui/toast";

export const canNotify = isSecureContext && "Notification" in window && "serviceWorker" in navigator;

const wanted = stored("notify", false);
export const notifying = computed(() => wanted.value && canNotify && Notification.permission === "granted");

if (canNotify) navigator.serviceWorker.onmessage = ({ data: path }) => navigate(path);

export function notify(text: string, path: string) {
  if (!notifying.value) return;
  navigator.serviceWorker
    .register("/notifier.js")
    .then(() => navigator.serviceWorker.ready)
    // With the tag, several tabs raise one notification.
    .then((worker) => worker.showNotification("Freedom in the Galaxy", { body: text, tag: path, icon: "/icon.svg" }))
    .catch(toastError);
}

/** Takes down the notification that leads to a page, so that the next one is heard. */
export async function withdraw(path: string) {
  if (!notifying.value) return;
  const worker = await navigator.serviceWorker.getRegistration();
  for (const shown of (await worker?.getNotifications({ tag: path })) ?? []) shown.close();
}

export async function toggleNotifications() {
  const on = !notifying.value;
  wanted.value = false;
  if (!on) return;
  wanted.value = (await Notification.requestPermission()) === "granted";
  toast(
    wanted.value
      ? "You will be notified of your moves while a tab of this site is open."
      : "The browser has refused. Allow notifications in its settings for this site.",
  );
}
