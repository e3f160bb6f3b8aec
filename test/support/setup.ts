import fc from "fast-check";

// A fixed seed makes a failure repeatable. FUZZ_RUNS and FUZZ_SEED turn the same tests into a long search.
fc.configureGlobal({ seed: Number(process.env.FUZZ_SEED ?? 1870), numRuns: Number(process.env.FUZZ_RUNS ?? 100) });
