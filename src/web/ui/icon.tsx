import type { VNode } from "preact";

const ring = (x: number, y: number, radius: number): string =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;

/** Strokes on a grid of 24. */
const PATHS = {
  cards:
    "M9 3h9a2 2 0 0 1 2 2v12a2 2 0 0 1-2 2H9a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2zM4 7v12a3 3 0 0 0 3 3h9M13.5 7.5L16 11l-2.5 3.5L11 11z",
  d20: "M12 2l8.7 5v10L12 22l-8.7-5V7zM12 7l5 8.5H7zM12 2v5M3.3 7h17.4M3.3 7L7 15.5 3.3 17M20.7 7L17 15.5l3.7 1.5M7 15.5l5 6.5 5-6.5",
  die: "M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3M8.5 8.3v.4M12 11.8v.4M15.5 15.3v.4",
  swords: "M4 4l16 16M20 4L4 20M14 19l5-5M10 19l-5-5M4 7V4h3M20 7V4h-3",
  chart: "M4 20h16M7 16v-5M12 16V5M17 16V9",
  book: "M12 6c-2-1.5-5-2-9-1.5v14c4-.5 7 0 9 1.5 2-1.5 5-2 9-1.5v-14c-4-.5-7 0-9 1.5v14",
  globe: `${ring(12, 12, 9)}M3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18`,
  sun: `${ring(12, 12, 4)}M12 2v2M12 20v2M2 12h2M20 12h2M5 5l1.4 1.4M19 5l-1.4 1.4M5 19l1.4-1.4M19 19l-1.4-1.4`,
  moon: "M20 14.5A8.5 8.5 0 1 1 9.5 4a7 7 0 0 0 10.5 10.5",
  screen: "M3 5h18v11H3zM8 20h8M12 16v4",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  close: "M6 6l12 12M18 6L6 18",
  check: "M5 12.5l4.5 4.5L19 7.5",
  down: "M6 9l6 6 6-6",
  up: "M6 15l6-6 6 6",
  left: "M15 6l-6 6 6 6",
  right: "M9 6l6 6-6 6",
  arrow: "M4 12h16M14 6l6 6-6 6",
  swap: "M4 8h15M15 4l4 4-4 4M20 16H5M9 12l-4 4 4 4",
  next: "M6 5l9 7-9 7zM19 5v14",
  undo: "M8 5L4 9l4 4M4 9h10.5a5.5 5.5 0 0 1 0 11H10",
  redo: "M16 5l4 4-4 4M20 9H9.5a5.5 5.5 0 0 0 0 11H14",
  repeat: "M20 4v5h-5M19.5 9A8 8 0 1 0 20 13",
  twice: "M3 10l7 8M10 10l-7 8M14 9c0-4 7-4 7 .3 0 3-7 5.5-7 8.7h7",
  more: `${ring(5, 12, 0.8)}${ring(12, 12, 0.8)}${ring(19, 12, 0.8)}`,
  list: "M9 6h11M9 12h11M9 18h11M4 6h1M4 12h1M4 18h1",
  table: "M4 5h16v14H4zM4 10h16M10 5v14",
  copy: "M9 9h11v11H9zM15 5V4H4v11h1",
  download: "M12 4v11M7 10.5l5 5 5-5M5 20h14",
  upload: "M12 16V5M7 9.5l5-5 5 5M5 20h14",
  print: "M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z",
  link: "M9.5 14.5l5-5M11 6.5l1.5-1.5a4.6 4.6 0 0 1 6.5 6.5L17.5 13M13 17.5L11.5 19A4.6 4.6 0 0 1 5 12.5L6.5 11",
  edit: "M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  pin: "M8 4h8M9.5 4v6L6 15h12l-3.5-5V4M12 15v6",
  eye: `M2 12c5-9 15-9 20 0-5 9-15 9-20 0${ring(12, 12, 2.5)}`,
  hidden: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0M4 20L20 4",
  target: `${ring(12, 12, 7)}M12 2v6M12 16v6M2 12h6M16 12h6`,
  heart: "M12 20C1 13 2 5 8 5c2 0 3.3 1.2 4 2.5C12.7 6.2 14 5 16 5c6 0 7 8-4 15",
  flag: "M5 21V4h14l-3 4.5 3 4.5H5",
  people: `${ring(9, 8, 3.5)}M2.5 20c0-7.5 13-7.5 13 0M16 4.7a3.5 3.5 0 0 1 0 6.6M18 14.8c2.2.8 3.5 2.6 3.5 5.2`,
  sliders: `M4 7h8M17 7h3M4 17h3M12 17h8${ring(14.5, 7, 2.5)}${ring(9.5, 17, 2.5)}`,
  keyboard: "M3 6h18v12H3zM7 10h.1M12 10h.1M17 10h.1M8 14.5h8",
  info: `${ring(12, 12, 9)}M12 11v5M12 7.8v.2`,
  warning: "M12 4l9.5 16h-19zM12 10v4M12 16.8v.2",
} as const;

export type IconName = keyof typeof PATHS;

/** Only an ornament: whatever holds it must have a text or a label of its own. */
export function Icon({ name }: { name: IconName }): VNode {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
