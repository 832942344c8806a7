/** Numbers in a range that depend only on the seed, so that a thing always looks the same. */
export function seeded(seed: number) {
  let state = Math.imul(seed + 1, 0x9e3779b1);
  return (low = 0, high = 1) => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return Math.round((low + (((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32) * (high - low)) * 100) / 100;
  };
}

export type Random = ReturnType<typeof seeded>;

export const oneOf = <T>(random: Random, items: T[]) => items[Math.floor(random(0, items.length - 0.01))] as T;

/** A path of dots, which a round-capped stroke draws. */
export const dots = (points: number[][]) => points.map(([x, y]) => `M${x} ${y}h.01`).join("");
