/** How long a test waits for any one thing, in milliseconds. It only ends a failure, so it allows for a slow machine. */
export const PATIENCE = 60_000;

/** A race with a real browser shouldn't stop a change that has nothing to do with it. Without `CI`, it fails at once. */
export const IN_BROWSER = { retry: process.env.CI ? 1 : 0 };
