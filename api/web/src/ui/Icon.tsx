// Line icons on a 24-unit grid.
const PATHS = {
  urban: "M3 21h18M5 21V10h5M10 21V4h6v17M16 13h3v8M13 8v1M13 12v1",
  wild: "M12 21v-4M12 3l5 7h-2.5l4.5 7H5l4.5-7H7z",
  liquid: "M3 7q3-3 6 0t6 0 6 0M3 12.5q3-3 6 0t6 0 6 0M3 18q3-3 6 0t6 0 6 0",
  subterranean: "M2 20 6 8l6-4 6 5 4 11zM9 20v-4a3 3 0 0 1 6 0v4",
  air: "M3 9h11a3 3 0 1 0-3-3M3 13h15a3 3 0 1 1-3 3M4 17h6",
  fire: "M12 2c1 5 7 7 7 13a7 7 0 0 1-14 0c0-3 2-4 3-6 1 2 1 2 2 3 2-3 2-6 2-10z",
  orbit: "M17 12a5 5 0 1 1-10 0 5 5 0 0 1 10 0M7 11C-2 17 3 21 13 16s13-11 3-8",
  drift: "M12 12a2 2 0 1 1 3 2 5 5 0 1 1 1-8 8 8 0 1 1-12 8",
  star: "m12 3 2 7 7 2-7 2-2 7-2-7-7-2 7-2z",
  galaxy: "M14 12a2 2 0 1 1-4 0 2 2 0 0 1 4 0M14 12c0-7-9-8-11-2M10 12c0 7 9 8 11 2M12 10c7-3 9-1 9-1M12 14c-7 3-9 1-9 1",
  shield: "M12 3l8 3v6c0 4-3 7-8 9-5-2-8-5-8-9V6z",
  eye: "M2 12q10-13 20 0-10 13-20 0M14.5 12a2.5 2.5 0 1 1-5 0 2.5 2.5 0 0 1 5 0",
  lock: "M5 11h14v10H5zM8 11V7a4 4 0 0 1 8 0v4",
  crown: "M4 18 3 7l5 4 4-7 4 7 5-4-1 11z",
  claw: "M7 4q-3 8-2 15M13 3q-3 9-2 18M19 5q-3 7-2 14",
  gem: "M7 4h10l4 6-9 11-9-11zM3 10h18",
  people: "M15 8a3.5 3.5 0 1 1-7 0 3.5 3.5 0 0 1 7 0M4 21c0-9 15-9 15 0",
  swords: "M4 4l13 13M20 4 7 17M14 19l5-5M5 14l5 5M17 17l3 3M7 17l-3 3",
  flag: "M6 21V4h13l-3 4.5 3 4.5H6",
  tent: "M2 20 12 4l10 16zM9 20l3-6 3 6",
  secret: "M8 9a4 4 0 1 1 6 3.5c-1.5 1-2 1.5-2 3M12 19.5v.5",
  ban: "M21 12a9 9 0 1 1-18 0 9 9 0 0 1 18 0M6 6l12 12",
  undo: "M8 5 3 10l5 5M3 10h12a5 5 0 0 1 0 10h-4",
  close: "M6 6l12 12M18 6 6 18",
  menu: "M4 6h16M4 12h16M4 18h16",
  back: "m15 5-7 7 7 7",
  next: "m9 5 7 7-7 7",
  first: "m18 5-7 7 7 7M6 5v14",
  last: "m6 5 7 7-7 7M18 5v14",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  check: "m4 13 5 5L20 6",
  link: "m9 15 6-6M11 6l1-1a4.5 4.5 0 0 1 7 7l-1 1M13 18l-1 1a4.5 4.5 0 0 1-7-7l1-1",
  download: "M12 3v12m-5-5 5 5 5-5M4 20h16",
  book: "M12 6C9 4 6 4 3 5v14c3-1 6-1 9 1 3-2 6-2 9-1V5c-3-1-6-1-9 1v14",
  clock: "M21 12a9 9 0 1 1-18 0 9 9 0 0 1 18 0M12 7v5l3 2",
  chip: "M6 6h12v12H6zM10 10h4v4h-4zM9 2v4M15 2v4M9 18v4M15 18v4M2 9h4M2 15h4M18 9h4M18 15h4",
  screen: "M3 4h18v12H3zM8 20h8M12 16v4",
  pause: "M8 5v14M16 5v14",
  chat: "M4 5h16v11H10l-4 4v-4H4z",
  table: "M3 9l9-4 9 4-9 4zM5 10v7M19 10v7M12 13v7",
  bell: "M4 17h16l-2-3v-4a6 6 0 0 0-12 0v4zM10 20.5h4",
  down: "m5 9 7 7 7-7",
  up: "m5 15 7-7 7 7",
  list: "M9 6h11M9 12h11M9 18h11M4 6h1M4 12h1M4 18h1",
};

export type IconName = keyof typeof PATHS;

/** An icon beside text. It is hidden from screen readers, so something else must name it. */
export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

/** An icon inside a drawing, centred on a point. */
export function Glyph({ name, x, y, size }: { name: IconName; x: number; y: number; size: number }) {
  return <path class="glyph" d={PATHS[name]} transform={`translate(${x - size / 2} ${y - size / 2}) scale(${size / 24})`} />;
}
