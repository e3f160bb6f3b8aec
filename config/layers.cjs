// Each layer imports only from those before it. The two shells don't import each other.
const ENGINE = [
  "problem",
  "chance",
  "formula",
  "document",
  "rulebook",
  "resolve",
  "encounter",
  "combat",
  "journal",
  "forecast",
  "roster",
  "report",
  "api",
];
const SHELLS = ["cli", "web"];

const folders = (names) => `^src/(${names.join("|")})/`;
const forbid = (name, from, to) => ({ name, severity: "error", from, to });

module.exports = {
  forbidden: [
    forbid("no-cycle", {}, { circular: true }),
    forbid("no-stray-folder", { pathNot: folders([...ENGINE, ...SHELLS]), path: "^src/" }, {}),
    ...ENGINE.map((layer, index) =>
      forbid("layer-order", { path: folders([layer]) }, { path: folders([...ENGINE.slice(index + 1), ...SHELLS]) }),
    ),
    forbid("separate-shells", { path: folders(["cli"]) }, { path: folders(["web"]) }),
    forbid("separate-shells", { path: folders(["web"]) }, { path: folders(["cli"]) }),
    forbid("node-only-in-cli", { path: folders([...ENGINE, "web"]) }, { dependencyTypes: ["core"] }),
  ],
  options: {
    doNotFollow: { path: "node_modules" },
    exclude: { path: "\\.test\\.tsx?$" },
    tsPreCompilationDeps: true,
  },
};
