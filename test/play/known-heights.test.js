// In awkward scenes with levels, decks and fliers, what a seat knows is true and keeps up with the scene.
import fc from "fast-check";
import { expect, test } from "vitest";
import { sceneOf, viewOf } from "../../src/play/index.ts";
import { isSupported } from "../../src/scene/floors.ts";
import { anyLevel, scatter, spot, TALL_BATTLES } from "../referee/messes.js";
import { seat, table } from "./table.js";

const POINTS = scatter(60);

/** The places that the seat takes for holes, and that are not. */
function falseHoles(game, view) {
  const [known, real] = [sceneOf(view), sceneOf(game)];
  const holds = (scene, at, elevation) =>
    isSupported(scene, { at, level: scene.board.levels.find((level) => level.elevation === elevation), altitude: 0 });
  const isFloor = (at, elevation) => holds(real, at, elevation) && !holds(known, at, elevation);
  return known.board.levels.slice(1).flatMap(({ elevation }) => POINTS.filter((at) => isFloor(at, elevation)));
}

test("a seat's view is true, and the same however it was come by", { timeout: 600_000 }, () => {
  const battles = fc.oneof(...TALL_BATTLES.map(({ battle }) => battle));
  const property = fc.property(battles, spot, anyLevel, fc.nat(), (data, at, level, pick) => {
    const creatures = data.creatures.map((creature) => ({ ...creature, side: creature.id }));
    const game = table({ ...data, creatures });
    const replace = (creature) => game.do({ do: "edit", replace: { creatures: [creature] } });
    const [{ id }] = creatures;
    expect(falseHoles(game.game, game.view(id))).toEqual([]);
    replace({ ...game.creature(id), at, ...(data.levels && { level }) });
    expect(falseHoles(game.game, game.view(id))).toEqual([]);

    const { terrain } = game.game.scene;
    const view = game.do({ do: "edit", remove: { terrain: [terrain[pick % terrain.length].id] } }).view(id);
    expect(viewOf(structuredClone(game.game), seat(id))).toEqual(view);
    // To look round again teaches nothing.
    const { scene, fog, upperLevels } = replace({ ...game.creature(id) }).view(id);
    expect([fog, upperLevels, scene.terrain]).toEqual([view.fog, view.upperLevels, view.scene.terrain]);
  });
  fc.assert(property, { numRuns: Number(process.env.RUNS ?? 3), endOnFailure: true });
});
