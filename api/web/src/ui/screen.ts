import { signal } from "@preact/signals";

// The style sheets change layout at the same width.
const query = matchMedia("(width >= 900px)");

/** The window has room for the board and the panel side by side. */
export const wide = signal(query.matches);

query.addEventListener("change", () => {
  wide.value = query.matches;
});
