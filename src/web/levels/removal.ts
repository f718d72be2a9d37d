import type { Scene } from "../../index.ts";
import { refuse } from "../../rules/index.ts";
import { belongsTo, inUnits, type Level, levelNamed } from "../../scene/index.ts";
import { levelFieldsOf, withFirstLevel } from "../editing/levels.ts";
import { editOfLists } from "../editing/list-edits.ts";
import { levelBeside } from "../editing/on-level.ts";
import { freePlaceNear, type LayoutPlan } from "../scenes/layout-plan.ts";
import { inWords, nameOfLevel, namesInWords } from "../ui/wording.ts";

/** Takes a level away with all that is on it or leads to it. Its creatures go to the level below, or else above. */
export function planRemoval(scene: Scene, { id }: Level): LayoutPlan {
  const { board, terrain, lights, creatures } = scene;
  const level = levelNamed(board, id, []);
  const heir = levelBeside(board, level, -1) ?? levelBeside(board, level, 1) ?? refuse([], "a scene needs one level");
  const data = level === board.firstLevel ? withFirstLevel(scene, heir) : scene.data;
  const erased = new Set(terrain.pieces.filter(({ kind }) => belongsTo(kind, level)));
  const keptLights = data.lights.filter((_, i) => lights[i].level !== level);
  const standing = creatures.filter((creature) => creature.level === heir);
  const moved = creatures.filter((creature) => creature.level === level);
  const placed = creatures.map((creature, i) => {
    if (creature.level !== level) return data.creatures[i];
    const at = freePlaceNear(board, creature, standing);
    standing.push({ ...creature, at });
    return { ...creature.data, level: heir.id, at: inUnits(board, at) };
  });
  const lists = {
    terrain: data.terrain.filter((_, i) => !erased.has(terrain.pieces[i])),
    lights: keptLights,
    creatures: placed,
  };
  const listed = data.levels ?? [];
  const gone = [
    ...[...erased].map(({ kind }) => inWords(kind.name)),
    ...lights.slice(keptLights.length).map(() => "Light"),
    ...(listed.some((each) => each.id === id && each.picture) ? ["its picture"] : []),
  ];
  return {
    edit: {
      ...editOfLists(scene, lists),
      set: levelFieldsOf({ ...data, levels: listed.filter((each) => each.id !== id) }),
    },
    consequences: [
      ...(gone.length > 0 ? [`What is on it or leads to it is erased: ${namesInWords(gone)}.`] : []),
      ...(moved.length > 0
        ? [`Creatures move to ${nameOfLevel(heir)}: ${namesInWords(moved.map(({ name }) => name))}.`]
        : []),
    ],
  };
}
