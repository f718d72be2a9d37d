// Knowledge is kept up a change at a time. These tests hold it against the referee's own answers.
import fc from "fast-check";
import { expect, test } from "vitest";
import { sizeOfRing } from "../../src/geometry/rims.ts";
import { createScene, look, move } from "../../src/index.ts";
import { act, sceneOf, startGame, viewOf } from "../../src/play/index.ts";
import { layers, zonesAt } from "../../src/scene/layers.ts";
import { anyScene } from "../referee/scenes.js";
import { seat, sword, table } from "./table.js";

const spot = fc.tuple(fc.nat(11), fc.nat(11)).map(([x, y]) => [x + 0.5, y + 0.5]);
const who = fc.constantFrom("c0", "c1", "c2");
const change = fc.oneof(
  fc.record({ do: fc.constant("move"), who, to: spot }),
  fc.record({ do: fc.constant("place"), who, at: spot }),
  fc.record({ do: fc.constant("light"), who: fc.constant("c1"), lit: fc.boolean() }),
  fc.record({ do: fc.constant("door"), door: fc.constant("gate"), open: fc.boolean() }),
  spot.map((at) => ({ do: "edit", add: { terrain: [{ type: "rock", rect: [...at, 1, 1] }] } })),
  fc.nat(6).map((n) => ({ do: "edit", remove: { terrain: [`_${n}`] } })),
);

test("what is kept up change by change is what a game loaded afresh shows, and the referee agrees", {
  timeout: 120_000,
}, () => {
  const property = fc.property(
    anyScene,
    fc.boolean(),
    fc.array(change, { minLength: 5, maxLength: 5 }),
    (data, night, changes) => {
      const terrain = [
        ...data.terrain,
        {
          id: "gate",
          type: "door",
          line: [
            [6, 2],
            [6, 10],
          ],
        },
        ...(night ? [{ type: "darkness" }] : []),
      ];
      const creatures = data.creatures.map((each) =>
        each.id === "c1" ? { ...each, light: { radius: 2, dimRadius: 4 } } : each,
      );
      let game = startGame(createScene({ ...data, terrain, creatures }), { seed: 1 });
      let view;
      for (const action of changes) {
        game = act(game, action, action.do === "move" && action.who === "c0" ? seat("c0") : undefined).game ?? game;
        view = viewOf(game, seat("c0"), view);
      }
      const loaded = JSON.parse(JSON.stringify(game));
      expect(JSON.parse(JSON.stringify(view))).toEqual(viewOf(loaded, seat("c0")));
      const scene = sceneOf(loaded);
      for (const { id: from } of creatures) {
        const perceived = creatures
          .map(({ id }) => id)
          .filter((to) => to !== from && look(scene, { from, to }).perceives);
        expect(game.minds[from]?.perceives ?? []).toEqual(perceived);
      }
      const { inView, explored } = view.squares;
      expect(inView.every((row, y) => [...row].every((grade, x) => grade === "0" || explored[y][x] === "1"))).toBe(
        true,
      );
      expect(() => createScene(view.scene)).not.toThrow();
    },
  );
  fc.assert(property, { numRuns: Number(process.env.RUNS ?? 40), endOnFailure: true });
});

test("a map that is wholly revealed rules as the true one does", { timeout: 120_000 }, () => {
  const property = fc.property(anyScene, fc.array(spot, { minLength: 12, maxLength: 12 }), (data, spots) => {
    // A circle that is no barrier is known as a close polygon, which may differ from it exactly on the rim.
    // A polygon with no area cannot be seen.
    const terrain = data.terrain
      .filter(({ polygon }) => !polygon || sizeOfRing(polygon) !== 0)
      .map((piece) => (piece.circle ? { ...piece, circle: piece.circle.with(2, piece.circle[2] + 0.013) } : piece));
    const creatures = data.creatures.slice(0, 1);
    const truth = createScene({ ...data, terrain, creatures });
    const known = sceneOf(viewOf(act(startGame(truth, { seed: 1 }), { do: "reveal" }).game, seat("c0")));
    const typesAt = ({ terrain }, point) =>
      new Set(
        Object.values(layers).flatMap((layer) =>
          zonesAt(terrain, layer(terrain), point).map(({ piece }) => piece.kind.type),
        ),
      );
    for (const [x, y] of spots) {
      expect(typesAt(known, [x + 0.137, y - 0.291])).toEqual(typesAt(truth, [x + 0.137, y - 0.291]));
      // On hexes, a step must be to a neighbour.
      const { space } = truth.board;
      const [from, far] = data.grid?.type?.startsWith("hex")
        ? [space.snap([x, y], 0), 0.7 * space.spacing]
        : [[x, y], 1];
      const step = { who: "c0", from, path: [from.map((along) => along + (along < 6 ? far : -far))] };
      // How a base gets off a wall that it overlaps depends on where the wall's pieces end.
      if (creatures[0].size <= (data.grid ? 1 : 0)) expect(move(known, step).possible).toBe(move(truth, step).possible);
    }
  });
  fc.assert(property, { numRuns: Number(process.env.RUNS ?? 60), endOnFailure: true });
});

test("a game does not grow with its actions", () => {
  const game = table({
    terrain: [
      { type: "darkness" },
      {
        id: "gate",
        type: "door",
        line: [
          [5, 0],
          [5, 9],
        ],
      },
    ],
    creatures: [
      { id: "ada", at: "B5", light: { radius: 2 }, weapons: [sword] },
      { id: "orc", at: "H5" },
    ],
  }).fight();
  const sizeAfter = (rounds) => {
    for (let i = 0; i < rounds; i++) {
      game
        .do({ do: "move", who: "ada", path: [i % 2 ? "B5" : "E5"] })
        .do({ do: "listen", who: "ada", rolls: { perception: 20 } });
      game
        .do({ do: "door", door: "gate", open: i % 2 === 0 })
        .do({ do: "end-turn" })
        .do({ do: "end-turn" });
    }
    return JSON.stringify(game.game).replace(/\d+/g, "0").length;
  };
  expect(sizeAfter(4)).toBe(sizeAfter(40));
});

test("hearing someone does not tell which of those last seen it is", () => {
  const game = table({
    terrain: [{ type: "darkness" }],
    creatures: [
      { id: "ada", at: "B5", light: { radius: 4 } },
      { id: "orc", at: "D5" },
      { id: "imp", at: "D6", conditions: ["still"] },
    ],
  })
    .fight()
    .do({ do: "light", who: "ada", lit: false })
    .do({ do: "listen", who: "ada", rolls: { perception: 15 } });
  const kinds = game.view("ada").marks.map(({ kind }) => kind);
  expect(kinds.sort()).toEqual(["hint", "last-seen", "last-seen"]);
});
