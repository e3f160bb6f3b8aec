// For commands that may take long.

/** What a shell gives for a command that Ctrl-C ended. */
export const INTERRUPTED = 130;

/** From now on, Ctrl-C raises this signal instead of ending the command. */
export function interruption(): AbortSignal {
  const stopper = new AbortController();
  // It stays on, because `npx` passes on the Ctrl-C that the terminal has already sent.
  process.on("SIGINT", () => stopper.abort());
  return stopper.signal;
}

/** One line that is written over and over, and only on a terminal. */
export function showProgress(text: string): void {
  const { stderr } = process;
  if (!stderr.isTTY) return;
  stderr.cursorTo(0);
  // A line that wrapped could not be written over.
  stderr.write(text.slice(0, (stderr.columns || Infinity) - 1));
  stderr.clearLine(1);
}
