// A room imports only from the rooms before it. See docs/architecture.md.
const engine = ["geometry", "rules", "scene", "referee", "play", "formats", "render"];
const frontEnds = ["server", "web", "cli"];
const rooms = [...engine, ...frontEnds];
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
    forbid("rooms-skip-the-front-door", within(rooms), { path: "^src/index" }),
    forbid("no-cycles", "^src/", { circular: true, viaOnly: { dependencyTypesNot: ["type-only"] } }),
    forbid("imports-resolve", "^src/", { couldNotResolve: true }),
  ],
  options: {
    doNotFollow: { path: "node_modules" },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "node", "default", "types"] },
  },
};
