// Modal dialogs, which stack. The browser's own element traps the focus and handles Escape.
import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "./parts";
import { address } from "./router";

interface Shown {
  title: string;
  Body(props: { close(): void }): ComponentChildren;
  closed(): void;
}

const stack = signal<Shown[]>([]);
address.subscribe(() => {
  for (const shown of stack.peek()) shown.closed();
});

/** Opens a dialog whose body is a component. The promise settles when it closes. */
export function openDialog(title: string, Body: Shown["Body"]): Promise<void> {
  return new Promise((resolve) => {
    const shown: Shown = {
      title,
      Body,
      closed() {
        stack.value = stack.peek().filter((other) => other !== shown);
        resolve();
      },
    };
    stack.value = [...stack.peek(), shown];
  });
}

/** Asks before something that cannot be taken back. */
export async function confirm(title: string, text: string, verb: string): Promise<boolean> {
  let agreed = false;
  await openDialog(title, ({ close }) => (
    <>
      <p>{text}</p>
      <footer>
        <Button onClick={close}>Cancel</Button>
        <Button
          kind="danger"
          onClick={() => {
            agreed = true;
            close();
          }}
        >
          {verb}
        </Button>
      </footer>
    </>
  ));
  return agreed;
}

function Dialog({ shown }: { shown: Shown }) {
  const element = useRef<HTMLDialogElement>(null);
  const close = () => {
    element.current?.close();
    shown.closed();
  };
  useLayoutEffect(() => element.current?.showModal(), []);
  return (
    <dialog
      ref={element}
      aria-label={shown.title}
      onClose={shown.closed}
      onPointerDown={(event) => event.target === element.current && close()}
    >
      <div class="dialog-body">
        <h2>{shown.title}</h2>
        <shown.Body close={close} />
        <Button class="dialog-close" kind="quiet" icon="close" label="Close" onClick={close} />
      </div>
    </dialog>
  );
}

export const Dialogs = () => stack.value.map((shown) => <Dialog key={shown} shown={shown} />);
