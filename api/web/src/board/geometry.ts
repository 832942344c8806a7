// Shapes and distances on the galaxy map, worked out from the ruleset's stars and routes.
import type { Catalog } from "../api/types";
import type { Star } from "../rules/ruleset";
import { range } from "../ui/util";

type Point = { x: number; y: number };
export type Box = Point & { width: number; height: number };

/** How far a province reaches from its outermost stars. */
const REACH = 92;

export function boxAround(points: Point[], margin: number): Box {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs) - margin, Math.min(...ys) - margin];
  return { x, y, width: Math.max(...xs) + margin - x, height: Math.max(...ys) + margin - y };
}

/** Keeps the part of a polygon that is nearer to one star than to another, less a gap. */
function clip(polygon: Point[], near: Point, far: Point, gap: number): Point[] {
  const length = Math.hypot(far.x - near.x, far.y - near.y);
  const beyond = (p: Point) =>
    ((p.x - near.x) * (far.x - near.x) + (p.y - near.y) * (far.y - near.y)) / length - length / 2 + gap;
  return polygon.flatMap((from, at) => {
    const to = polygon[(at + 1) % polygon.length] as Point;
    const [a, b] = [beyond(from), beyond(to)];
    const crossing = { x: from.x + ((to.x - from.x) * a) / (a - b), y: from.y + ((to.y - from.y) * a) / (a - b) };
    return [...(a <= 0 ? [from] : []), ...(a * b < 0 ? [crossing] : [])];
  });
}

/** A province's territory: around each of its stars, the space that is nearer to it than to any foreign star. */
export function territory(province: number, stars: Star[]): string {
  const foreign = stars.filter((star) => star.province && star.province !== province);
  const cells = stars
    .filter((star) => star.province === province)
    .map((star) => {
      const circle = range(48).map((step) => ({
        x: star.x + REACH * Math.cos((step * Math.PI) / 24),
        y: star.y + 6 + REACH * Math.sin((step * Math.PI) / 24),
      }));
      return foreign.reduce((cell, other) => clip(cell, star, other, 5), circle);
    });
  return cells.map((cell) => `M${cell.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join("L")}z`).join("");
}

/** Counts the links from a star to every other. */
export function distancesFrom(start: number, routes: Catalog["routes"]): Map<number, number> {
  const distances = new Map([[start, 0]]);
  for (const [star, distance] of distances) {
    for (const { a, b } of routes) {
      const next = a === star ? b : b === star ? a : start;
      if (!distances.has(next)) distances.set(next, distance + 1);
    }
  }
  return distances;
}

/** Finds the spot in a province where its name is clearest of the systems, which are drawn wide and hang below their stars. */
export function labelSpot(province: number, stars: Star[]): Point {
  const named = stars.filter((star) => star.province);
  const away = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);
  const own = named.filter((star) => star.province === province);
  const depth = (spot: Point) =>
    Math.min(...named.filter((star) => !own.includes(star)).map((star) => away(star, spot))) -
    Math.min(...own.map((star) => away(star, spot)));
  const room = (spot: Point) =>
    Math.min(
      ...named.map((star) => Math.max(Math.abs(star.x - spot.x) - 110, Math.abs(star.y + 22 - spot.y) - 54)),
      depth(spot) / 4,
    );
  const spots = own.flatMap(({ x, y }) =>
    [-12, 0, 12].flatMap((dx) => [
      { x: x + dx, y: y - 46 },
      { x: x + dx, y: y + 80 },
    ]),
  );
  return spots.reduce((best, spot) => (room(spot) > room(best) ? spot : best), spots[0] ?? { x: 0, y: 0 });
}
