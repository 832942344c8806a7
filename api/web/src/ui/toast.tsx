import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { Button } from "./parts";

const SHOWN_MS = 8000;
const message = signal<ComponentChildren>(null);
let timer = 0;

/** Shows a short message in place of the last one. With none, it clears. */
export function toast(content: ComponentChildren = null) {
  message.value = content;
  clearTimeout(timer);
  if (content) timer = setTimeout(toast, SHOWN_MS);
}

export const toastError = (error: unknown) => toast(error instanceof Error ? error.message : String(error));

export function Toasts() {
  return (
    <div class="toasts" role="status">
      {message.value && (
        <div class="toast">
          <p>{message.value}</p>
          <Button kind="quiet" icon="close" label="Dismiss" onClick={() => toast()} />
        </div>
      )}
    </div>
  );
}
