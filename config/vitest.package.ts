import { defineConfig } from "vitest/config";

// These install the package, which takes minutes and needs the registry, so `npm test` leaves them out.
export default defineConfig({
  test: { include: ["test/package/*.check.ts"], testTimeout: 120_000, hookTimeout: 900_000 },
});
