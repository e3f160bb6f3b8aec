// Each layer imports only from those before it. The shells don't import each other, except that the command starts
// the server.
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
  "campaign",
  "report",
  "api",
  "table",
];
const SHELLS = ["server", "cli", "web"];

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
    forbid("separate-shells", { path: folders(["web"]) }, { path: folders(["server", "cli"]) }),
    forbid("separate-shells", { path: folders(["server"]) }, { path: folders(["cli", "web"]) }),
    forbid("no-rules-at-the-table", { path: folders(["table", "server"]) }, { path: folders(ENGINE.slice(1, -1)) }),
    forbid("through-the-api", { path: folders(SHELLS) }, { path: folders(["combat", "journal", "forecast"]) }),
    forbid("node-only-in-cli", { path: folders([...ENGINE, "web"]) }, { dependencyTypes: ["core"] }),
  ],
  options: {
    doNotFollow: { path: "node_modules" },
    exclude: { path: "\\.test\\.tsx?$" },
    tsPreCompilationDeps: true,
  },
};
