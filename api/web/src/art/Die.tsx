import { dots } from "./random";

/** Pips on a three-by-three grid, numbered from the top left. */
const PIPS = ["", "4", "08", "048", "0268", "02468", "023568"];

export function Die({ value }: { value: number }) {
  const pips = [...(PIPS[value] ?? "")].map((cell) => [5 + (Number(cell) % 3) * 5, 5 + Math.floor(Number(cell) / 3) * 5]);
  return (
    <svg class="die" viewBox="0 0 20 20" role="img" aria-label={`Die roll ${value}`}>
      <rect width="20" height="20" rx="4.5" />
      <path d={dots(pips)} />
    </svg>
  );
}
