const EIGHTHS = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];

/** Lines up rows of text for a terminal. `alignments` has an `l` or an `r` for each column; the last one repeats. */
export function columns(rows: readonly (readonly string[])[], alignments: string): string {
  const widths: number[] = [];
  for (const row of rows)
    for (const [column, cell] of row.entries()) widths[column] = Math.max(widths[column] ?? 0, cell.length);
  const padded = (cell: string, column: number): string =>
    (alignments[column] ?? alignments.at(-1)) === "r"
      ? cell.padStart(widths[column] ?? 0)
      : cell.padEnd(widths[column] ?? 0);
  return rows.map((row) => row.map(padded).join("  ").trimEnd()).join("\n");
}

export function indented(text: string): string {
  return text.replace(/^(?=.)/gm, "  ");
}

/** A bar that is `width` characters long at a share of 1. */
export function bar(share: number, width = 40): string {
  const eighths = Math.round(share * width * 8);
  return "█".repeat(eighths >> 3) + EIGHTHS[eighths & 7];
}
