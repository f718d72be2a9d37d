// A room imports only from the rooms before it. See docs/architecture.md.
const engine = ["geometry", "rules", "scene", "referee", "systems", "play", "formats", "render"];
const frontEnds = ["server", "web", "cli"];
const rooms = [...engine, ...frontEnds];
const entryPoints = Object.values(require("./package.json").exports).flatMap(
  (entry) => entry.default?.replace(/^\.\/dist(.*)\.js$/, "^src$1\\.ts$$") ?? [],
);
const within = (names) => `^src/(${names.join("|")})/`;
const forbid = (name, from, to) => ({ name, severity: "error", from: { path: from }, to });

module.exports = {
  forbidden: [
    ...rooms
      .slice(0, -1)
      .map((room, i) => forbid(`${room}-looks-up-only`, within([room]), { path: within(rooms.slice(i + 1)) })),
    forbid("formats-know-no-referee", within(["formats"]), { path: within(["referee", "play"]) }),
    forbid("engine-runs-in-a-browser", `${within([...engine, "web"])}|^src/index`, { dependencyTypes: ["core"] }),
    forbid("library-loads-no-front-end", "^src/index", { path: within(frontEnds) }),
    forbid("engine-skips-the-front-door", within(engine), { path: "^src/index" }),
    forbid("front-ends-use-the-entry-points", within(frontEnds), { path: within(engine), pathNot: entryPoints }),
    forbid("no-cycles", "^src/", { circular: true, viaOnly: { dependencyTypesNot: ["type-only"] } }),
    forbid("imports-resolve", "^src/", { couldNotResolve: true }),
  ],
  options: {
    doNotFollow: { path: "node_modules" },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "node", "default", "types"] },
  },
};
