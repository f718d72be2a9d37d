import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { ask, createScene, exposure, heatOf, look, reviseScene } from "../../src/index.ts";
import { coverGrades } from "../../src/rules/lookup.ts";
import { isSupported } from "../../src/scene/index.ts";
import { apart, HEX_GRIDS } from "../hexes.js";
import { anyLevel, BATTLES, battle, bodyHeight, GAME_BATTLES, mess, spot, TALL_BATTLES } from "./messes.js";

/** What `exposure` should answer: the quarry is put on each place in turn, and every observer looks. */
function byLooking(scene, { origin, pitch, stagger, seenBy, observers }) {
  const others = scene.data.creatures.filter(({ id }) => id !== "quarry");
  const quarry = scene.creatureById.get("quarry").data;
  const looks = seenBy.map((counts, row) =>
    counts.map((_, column) => {
      const at = [
        origin[0] + column * pitch[0] + (row % 2) * stagger[0],
        origin[1] + row * pitch[1] + (column % 2) * stagger[1],
      ];
      // The ragged edge of a map of hexes has places where the quarry does not fit.
      if (apart(scene.board.space.snap(at, quarry.size, quarry.at), at) > 1e-6) return [];
      const { level, altitude } = scene.creatureById.get("quarry");
      if (altitude === 0 && !isSupported(scene, { at, level, altitude })) return [];
      const moved = reviseScene(scene, { creatures: [...others, { ...quarry, at }] });
      return observers.map((from) => look(moved, { from, to: "quarry" })).filter(({ perceives }) => perceives);
    }),
  );
  const worst = (seen) =>
    coverGrades(scene.board.rules).find((cover) => seen.some((answer) => answer.cover === cover)) ?? null;
  return { seenBy: looks.map((row) => row.map((seen) => seen.length)), cover: looks.map((row) => row.map(worst)) };
}

function expectAgreement(data, quarry) {
  const scene = createScene({ ...data, creatures: [...data.creatures, { id: "quarry", at: [1, 1], ...quarry }] });
  const answer = exposure(scene, { side: "foes", who: "quarry" });
  expect({ seenBy: answer.seenBy, cover: answer.cover }).toEqual(byLooking(scene, answer));
}

const numRuns = Number(process.env.RUNS ?? 60);
const size = fc.constantFrom(0, 0, 0.5, 1, 2);

describe("exposure", () => {
  it.each(BATTLES)("agrees with look under the full rules, on $on", ({ battle, share }) => {
    const quarry = fc.record({ size, ranged: fc.boolean(), light: fc.constantFrom(undefined, { radius: 1 }) });
    fc.assert(fc.property(battle, quarry, expectAgreement), { numRuns: share * numRuns });
  });

  it.each(GAME_BATTLES)("agrees with look on $on", ({ battle, share }) => {
    const quarry = fc.record({ size, height: bodyHeight, conditions: fc.constantFrom([], [], [], ["invisible"]) });
    fc.assert(fc.property(battle, quarry, expectAgreement), { numRuns: share * numRuns });
  });

  it.each(TALL_BATTLES)("agrees with look among levels and fliers, on $on", ({ battle, share }) => {
    const quarry = fc.record({ size, height: bodyHeight, ranged: fc.boolean(), altitude: fc.constantFrom(0, 0, 1, 3) });
    fc.assert(
      fc.property(battle, anyLevel, quarry, (data, level, body) =>
        expectAgreement(data, data.levels ? { ...body, level } : body),
      ),
      { numRuns: Math.ceil((share * numRuns) / 20) },
    );
  });

  it.each([
    ["d20", 2],
    ["5e", 1 / 2],
    ["pf2e", 1 / 2],
  ])("agrees with look among bare walls, where lines graze corners, under %s", (system, share) => {
    const watched = fc
      .tuple(mess, fc.array(spot, { minLength: 1, maxLength: 3 }), fc.constantFrom({}, {}, ...HEX_GRIDS))
      .map(([data, spots, grid]) => ({
        ...data,
        system,
        grid,
        terrain: data.terrain.filter(({ type }) => ["wall", "curtain", "outline", "rock"].includes(type)),
        creatures: spots.map((at, i) => ({ id: `c${i}`, side: "foes", at })),
      }));
    fc.assert(fc.property(watched, fc.record({ size }), expectAgreement), { numRuns: share * numRuns });
  });

  it.each([{ on: "squares or no grid", battle, share: 1 }, ...GAME_BATTLES.map((each) => ({ ...each, share: 1 / 6 }))])(
    "agrees with look where glass and curtains part sight from effect, on $on",
    ({ battle, share }) => {
      const glazed = battle.map((data) => ({
        ...data,
        terrain: data.terrain.map((piece, i) =>
          piece.line && i % 3 > 0 ? { type: i % 3 === 1 ? "glass" : "curtain", line: piece.line } : piece,
        ),
      }));
      fc.assert(fc.property(glazed, fc.record({ size }), expectAgreement), { numRuns: Math.ceil(share * numRuns) });
    },
  );

  it("agrees with look on a large creature that squeezes past a rock", () => {
    const terrain = [{ type: "rock", circle: [2, 2, 1.5] }];
    const creatures = [{ id: "c0", side: "foes", at: [0, 2] }];
    expectAgreement({ system: "5e", unit: "square", size: [12, 12], grid: {}, terrain, creatures }, { size: 2 });
  });

  const yard = createScene({
    unit: "ft",
    size: [20, 10],
    grid: {},
    terrain: [
      {
        type: "wall",
        line: [
          [15, 0],
          [15, 10],
        ],
      },
      { type: "bushes", cells: ["C2"] },
    ],
    creatures: [
      { id: "orc", side: "orcs", at: "A1" },
      { id: "imp", side: "orcs", at: "A2", senses: { vision: 5 } },
    ],
  });

  it("counts observers and gives the worst cover, row by row", () => {
    const answer = ask(yard, { ask: "exposure", side: "orcs" });
    expect(answer).toMatchObject({ observers: ["orc", "imp"], origin: [2.5, 2.5], cell: 5 });
    expect(answer.seenBy.map((row) => row.join(""))).toEqual(["2210", "2210"]);
    expect(answer.cover[1]).toEqual(["none", "none", "soft", null]);
    expect(answer.reasons[0].text).toBe("At least one of orcs perceives a creature on 75% of the map.");
    expect(heatOf(answer).cells.at(-1)).toEqual({ at: [12.5, 7.5], value: 1 });
  });

  const loft = createScene({
    unit: "ft",
    size: [40, 5],
    grid: {},
    levels: [
      { id: "barn", elevation: 0 },
      { id: "loft", elevation: 10 },
    ],
    terrain: [{ type: "floor", level: "loft", rect: [0, 0, 20, 5] }],
    creatures: [
      { id: "orc", side: "orcs", at: "A1", level: "loft" },
      { id: "imp", side: "orcs", at: "B1" },
      { id: "owl", at: "H1", altitude: 15, flySpeed: 60 },
    ],
  });

  it.each([
    [{}, "11111122", "100%"],
    [{ level: "loft" }, "11110000", "100%"],
    [{ altitude: 5 }, "11112222", "100%"],
    [{ who: "owl" }, "11111112", "100%"],
    [{ who: "imp" }, "00000011", "25%"],
  ])("counts observers on every level, and only places with a floor: %j", (question, counts, share) => {
    const { seenBy, reasons } = exposure(loft, { side: "orcs", ...question });
    expect(seenBy[0].join("")).toBe(counts);
    expect(reasons[0].text).toContain(`on ${share} of`);
  });

  it("leaves a creature out of its own observers", () => {
    expect(exposure(yard, { side: "orcs", who: "orc" }).observers).toEqual(["imp"]);
  });

  it.each([
    [{ side: "orks" }, "side: unknown side `orks`: did you mean `orcs`?"],
    [{ side: "orcs", who: "ork" }, "who: unknown creature `ork`"],
    [{ side: "orcs", level: "attic" }, "level: unknown level `attic`"],
    [{ side: "orcs", size: -1 }, "size: must be at least 0"],
  ])("refuses %j", (question, message) => {
    expect(() => exposure(yard, question)).toThrow(message);
  });
});
