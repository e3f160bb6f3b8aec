/**
 * Prints a Markdown table under a heading.
 * @param {string} title
 * @param {Record<string, string | number>[]} rows The keys are the columns' headings.
 */
export function printTable(title, rows) {
  const headings = Object.keys(rows[0]);
  const lines = [headings, headings.map(() => "---"), ...rows.map((row) => headings.map((heading) => row[heading]))];
  console.log(`### ${title}\n\n${lines.map((cells) => `| ${cells.join(" | ")} |`).join("\n")}\n`);
}

/**
 * Three significant digits, which is as many as a timing deserves.
 * @param {number} value
 */
export function figure(value) {
  return value.toLocaleString("en", { maximumSignificantDigits: 3 });
}

/**
 * @param {number} ratio
 * @param {number} least
 */
export function againstTarget(ratio, least) {
  return `${figure(least)}×, ${ratio >= least ? "met" : "missed"}`;
}

/**
 * @param {number} value
 * @param {number} most
 */
export function verdict(value, most) {
  return `${most}, ${value <= most ? "met" : "missed"}`;
}
