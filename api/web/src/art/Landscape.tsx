// An environ's skyline: three ridges, each nearer and darker. CSS gives them the terrain's colour.
import type { Terrain } from "../api/types";
import { pure, range } from "../ui/util";
import { dots, type Random, seeded } from "./random";

const WIDTH = 400;
/** Spare sky above the ridges, which a tall frame shows and a flat one crops. */
const SKY = 260;

/** Each draws one stretch of a ridge, from a point on its base line, and returns how wide it is. */
const STRETCHES: Record<Terrain, (random: Random, height: number) => [width: number, path: string]> = {
  urban(random, height) {
    const [half, top] = [random(3, 9), random(0.15, 1) * height];
    const spire = random() > 0.7 ? random(5, 14) : 0;
    return [2 * half + 3, `v${-top}h${half - 1}l1 ${-spire}l1 ${spire}h${half - 1}v${top}h3`];
  },
  wild(random, height) {
    const [half, top] = [random(4, 9), random(0.3, 0.9) * height];
    const [step, rise] = [half * 0.65, top / 2];
    return [2 * half, `l${step} ${-rise}h${-half * 0.3}l${step} ${-rise}l${step} ${rise}h${-half * 0.3}l${step} ${rise}`];
  },
  liquid(random, height) {
    const width = random(34, 60);
    return [width, `q${width * 0.55} 2 ${width * 0.8} ${-height * 0.3}q-2 ${height * 0.26} ${width * 0.2} ${height * 0.3}`];
  },
  subterranean(random, height) {
    const [half, top] = [random(5, 16), random(0.1, 1) * height];
    return [2 * half, `q${half * 0.8} -2 ${half} ${-top}q${half * 0.2} ${top - 2} ${half} ${top}`];
  },
  air(random, height) {
    const width = random(24, 64);
    return [width, `a${width * 0.55} ${height * random(0.4, 0.9)} 0 0 1 ${width} 0`];
  },
  fire(random, height) {
    const [slope, top] = [random(16, 44), random(0.2, 1) * height];
    return [2 * slope + 8, `q${slope * 0.7} ${-top * 0.3} ${slope} ${-top}l4 3l4 -3q${slope * 0.3} ${top * 0.7} ${slope} ${top}`];
  },
};

function ridge(random: Random, terrain: Terrain, base: number, height: number): string {
  let x = random(-30, 0);
  let path = `M${x} 100V${base}`;
  while (x < WIDTH) {
    const [width, stretch] = STRETCHES[terrain](random, height);
    x += width;
    path += stretch;
  }
  return `${path}V100z`;
}

export const Landscape = pure(({ terrain, seed }: { terrain: Terrain; seed: number }) => {
  const random = seeded(seed);
  return (
    <svg class="landscape" viewBox={`0 ${-SKY} ${WIDTH} ${100 + SKY}`} preserveAspectRatio="xMidYMax slice" aria-hidden="true">
      {terrain === "subterranean" ? (
        <path class="moon" d={dots(range(40).map(() => [random(0, WIDTH), random(-SKY, 60)]))} />
      ) : (
        <circle class="moon" cx={random(200, 330)} cy={random(-170, -110)} r={random(18, 34)} />
      )}
      {[3.2, 2.1].map((scale) => (
        <path
          key={scale}
          class="distant"
          transform={`translate(0 ${100 - 100 * scale}) scale(${scale})`}
          d={ridge(random, terrain, 104 - scale * 10, 34)}
        />
      ))}
      {range(3).map((depth) => (
        <path key={depth} class={`ridge-${depth}`} d={ridge(random, terrain, 72 + depth * 12, 46 - depth * 9)} />
      ))}
    </svg>
  );
});
