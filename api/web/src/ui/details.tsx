// The card that floats beside whatever is hovered, focused, tapped or long-pressed.
import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

type Draw = () => ComponentChildren;

const HOVER_MS = 400;
const GAP = 10;
const shown = signal<{ draw: Draw; anchor: Element } | null>(null);
let timer = 0;

export function hideDetails() {
  clearTimeout(timer);
  shown.value = null;
}
for (const name of ["pointerdown", "keydown", "wheel", "popstate"])
  addEventListener(name, hideDetails, { capture: true, passive: true });

// An element that is removed under the pointer is never told that the pointer has left.
addEventListener("pointermove", () => shown.peek()?.anchor.isConnected === false && hideDetails());

export function showDetails(event: Event, draw: Draw, delay = 0) {
  const anchor = event.currentTarget as Element;
  clearTimeout(timer);
  timer = setTimeout(() => {
    shown.value = anchor.isConnected ? { draw, anchor } : null;
  }, delay);
}

/** Props that give an element details. One that does something else when clicked sets its own `onClick` after them. */
export function details(draw: Draw) {
  return {
    onPointerEnter: (event: PointerEvent) =>
      event.pointerType === "mouse" && showDetails(event, draw, shown.peek() ? 0 : HOVER_MS),
    onPointerLeave: (event: PointerEvent) => event.pointerType === "mouse" && hideDetails(),
    onFocus: (event: FocusEvent) =>
      (event.currentTarget as Element).matches(":focus-visible") && showDetails(event, draw, HOVER_MS),
    onBlur: hideDetails,
    onClick: (event: MouseEvent) => showDetails(event, draw),
    onContextMenu(event: MouseEvent) {
      event.preventDefault();
      showDetails(event, draw);
    },
  };
}

const clamp = (value: number, most: number) => Math.max(GAP, Math.min(value, most - GAP));

/** Puts the card beside its anchor or, on a narrow screen, above or below it. */
function position(card: HTMLElement, anchor: DOMRect) {
  const { offsetWidth: width, offsetHeight: height } = card;
  const beside = [anchor.right + GAP, anchor.left - GAP - width].find((x) => x >= 0 && x + width <= innerWidth);
  const top = beside !== undefined ? anchor.top : anchor.top > innerHeight / 2 ? anchor.top - GAP - height : anchor.bottom + GAP;
  card.style.left = `${clamp(beside ?? anchor.left, innerWidth - width)}px`;
  card.style.top = `${clamp(top, innerHeight - height)}px`;
}

export function Details() {
  const card = useRef<HTMLDivElement>(null);
  const now = shown.value;
  useLayoutEffect(() => {
    if (!now || !card.current) return;
    position(card.current, now.anchor.getBoundingClientRect());
    now.anchor.setAttribute("aria-describedby", "details");
    return () => now.anchor.removeAttribute("aria-describedby");
  });
  return (
    now && (
      <div id="details" ref={card} role="tooltip">
        {now.draw()}
      </div>
    )
  );
}
