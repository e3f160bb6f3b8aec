/** Positions in the palette's series, so that each thing has one colour in every chart. */
export const COLOURS = { attacker: 1, target: 2, rounds: 3, pinned: 4 } as const;

const PALETTE_SIZE = 6;

export function colourAt(position: number): number {
  return 1 + (position % PALETTE_SIZE);
}

/** The style that gives a shape its colour. Without one it is grey. */
export function paint(colour: number | undefined): Record<string, string> {
  return { "--colour": colour === undefined ? "var(--line-strong)" : `var(--series-${colour})` };
}
