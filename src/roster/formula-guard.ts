/**
 * Text that gets an apostrophe before it in CSV: what a spreadsheet would run as a formula (some skip leading spaces, and
 * some take the full-width signs too), and what already looks guarded, so that taking one apostrophe off is always right.
 */
export const NEEDS_GUARD = /^'*(?:[\t\r\n]|\s*[=+\-@＝＋－＠])/;

/** A cell's text without what kept a spreadsheet from computing it: our apostrophe, or Excel's `="3+1"`. */
export function withoutGuard(text: string): string {
  if (text.startsWith("'") && NEEDS_GUARD.test(text)) return text.slice(1);
  return /^="([^"]*)"$/.exec(text)?.[1] ?? text;
}
