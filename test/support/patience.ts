/** How long a test waits for any one thing, in milliseconds. It only ends a failure, so it allows for a slow machine. */
export const PATIENCE = 60_000;
