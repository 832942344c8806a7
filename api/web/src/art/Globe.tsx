// A planet, painted from its environs: the largest is the ground, and the others are laid over it.
import type { Terrain } from "../api/types";
import type { Environ } from "../rules/ruleset";
import { pure, range } from "../ui/util";
import { dots, type Random, seeded } from "./random";

const PAINTS: Record<Terrain, [hue: number, saturation: number, lightness: number]> = {
  urban: [228, 20, 52],
  wild: [118, 36, 38],
  liquid: [207, 68, 42],
  subterranean: [28, 40, 44],
  air: [268, 42, 68],
  fire: [12, 82, 46],
};

/** A ragged coast: a ring of points whose radius is a sum of waves. */
function landmass(random: Random, size: number, points: number): string {
  const [x, y] = [random(-42, 42), random(-42, 42)];
  const waves = [2, 3, 5, 9, 17].map((count) => ({ count, phase: random(0, 7), depth: random(0.25, 0.75) / count }));
  const coast = range(points).map((step) => {
    const angle = (step / points) * 2 * Math.PI;
    const radius = size * waves.reduce((sum, wave) => sum + wave.depth * Math.sin(wave.count * angle + wave.phase), 1);
    return `${(x + 1.25 * radius * Math.cos(angle)).toFixed(1)} ${(y + 0.8 * radius * Math.sin(angle)).toFixed(1)}`;
  });
  return `M${coast.join("L")}z`;
}

/** Draws in a circle of radius 50 about the origin. `small` leaves out what would not be seen. */
export const GlobeArt = pure(({ seed, environs, small }: { seed: number; environs: Environ[]; small?: boolean }) => {
  const random = seeded(seed);
  const tint = random(-16, 16);
  const paint = (terrain: Terrain, lighter = 0) => {
    const [hue, saturation, lightness] = PAINTS[terrain];
    return `hsl(${hue + tint} ${saturation}% ${lightness + lighter}%)`;
  };
  const lands = (count: number, size: number) =>
    range(count)
      .map(() => landmass(random, size * random(0.6, 1.2), small ? 14 : 72))
      .join("");
  const [ground = "wild", ...others] = environs.toSorted((a, b) => b.size - a.size).map((environ) => environ.type);
  const has = (terrain: Terrain) => environs.some((environ) => environ.type === terrain);
  const layers = [lands(4, 22), ...others.map(() => lands(4, 16))];
  // The shared noise is shifted so that no two planets have the same weather.
  const [dx, dy] = [random(0, 900), random(0, 900)];
  const noise = (filter: string, opacity: number) => (
    <rect
      x={dx - 50}
      y={dy - 50}
      width="100"
      height="100"
      transform={`translate(${-dx} ${-dy})`}
      filter={`url(#${filter})`}
      opacity={opacity}
    />
  );
  const cities = range(has("urban") && !small ? 9 : 0).flatMap(() => {
    const [x, y] = [random(-10, 42), random(-25, 42)];
    return range(14).map(() => [x + random(-3, 3) * random(0, 3), y + random(-2, 2) * random(0, 3)]);
  });
  return (
    <>
      <circle r="60" fill="url(#air)" />
      <g clip-path="url(#globe)" stroke-linecap="round" stroke-linejoin="round">
        <circle r="50" fill={paint(ground, -6)} />
        {[ground, ...others].map((terrain, at) => (
          <path
            key={at}
            d={layers[at]}
            fill={paint(terrain, at ? 0 : 5)}
            stroke={paint(terrain, 16)}
            stroke-opacity=".35"
            stroke-width="1.6"
            paint-order="stroke"
          />
        ))}
        {!small && noise("relief", 0.85)}
        {!small && noise("weather", has("air") ? 0.95 : 0.6)}
        <circle r="50.5" fill="url(#night)" />
        {cities.length > 0 && <path d={dots(cities)} stroke="#ffd98a" stroke-width=".55" opacity=".85" />}
      </g>
    </>
  );
});

export function Globe({ seed, environs }: { seed: number; environs: Environ[] }) {
  return (
    <svg class="globe" viewBox="-60 -60 120 120" aria-hidden="true">
      <GlobeArt seed={seed} environs={environs} />
    </svg>
  );
}
