import { pure, range } from "../ui/util";
import { dots, seeded } from "./random";

/** The star field behind every page, and the gradients and clips that all drawings share. */
export const Backdrop = pure(() => {
  const random = seeded(7);
  const field = (count: number) => dots(range(count).map(() => [random(0, 1600), random(0, 1000)]));
  return (
    <svg class="backdrop" viewBox="0 0 1600 1000" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <defs>
        <clipPath id="globe">
          <circle r="50" />
        </clipPath>
        <clipPath id="portrait">
          <circle cx="24" cy="24" r="19.5" />
        </clipPath>
        <radialGradient id="night" cx=".3" cy=".26" r=".82">
          <stop offset="0" stop-color="#fff" stop-opacity=".28" />
          <stop offset=".35" stop-color="#02040c" stop-opacity="0" />
          <stop offset=".72" stop-color="#02040c" stop-opacity=".6" />
          <stop offset="1" stop-color="#02040c" stop-opacity=".96" />
        </radialGradient>
        <radialGradient id="air">
          <stop offset=".8" stop-color="#9cccff" stop-opacity=".5" />
          <stop offset=".87" stop-color="#7ab0ff" stop-opacity=".14" />
          <stop offset="1" stop-color="#7ab0ff" stop-opacity="0" />
        </radialGradient>
        <radialGradient id="sun">
          <stop offset=".12" stop-color="#fff" />
          <stop offset=".26" stop-color="#ffe3a8" stop-opacity=".7" />
          <stop offset=".55" stop-color="#ffb866" stop-opacity=".15" />
          <stop offset="1" stop-color="#ffb866" stop-opacity="0" />
        </radialGradient>
        <filter id="relief" x="0" y="0" width="1" height="1" color-interpolation-filters="sRGB">
          <feTurbulence type="fractalNoise" baseFrequency=".07" numOctaves="5" seed="4" />
          <feColorMatrix values="0 0 0 0 .01  0 0 0 0 .02  0 0 0 0 .06  1.7 0 0 0 -.62" />
        </filter>
        <filter id="weather" x="0" y="0" width="1" height="1" color-interpolation-filters="sRGB">
          <feTurbulence type="fractalNoise" baseFrequency=".022 .06" numOctaves="5" seed="9" />
          <feColorMatrix values="0 0 0 0 1  0 0 0 0 1  0 0 0 0 1  3 0 0 0 -1.6" />
        </filter>
        <linearGradient id="gloss" x2="0" y2="1">
          <stop offset="0" stop-color="#fff" stop-opacity=".3" />
          <stop offset=".5" stop-color="#fff" stop-opacity="0" />
          <stop offset="1" stop-opacity=".25" />
        </linearGradient>
      </defs>
      <g stroke-linecap="round">
        <path d={field(520)} stroke="#9fb4e8" stroke-width="1.1" opacity=".45" />
        <path d={field(120)} stroke="#dfe8ff" stroke-width="1.7" opacity=".55" />
        <path d={field(22)} stroke="#ffe6c2" stroke-width="2.6" opacity=".7" />
      </g>
    </svg>
  );
});
