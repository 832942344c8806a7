import { signal } from "@preact/signals";

// The style sheets change layout at the same size.
const query = matchMedia("(width >= 900px) and (height >= 500px)");

/** The window has room for the board, the panel and the log at once. */
export const wide = signal(query.matches);

query.addEventListener("change", () => {
  wide.value = query.matches;
});
