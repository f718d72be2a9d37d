// What can be done to the selection, by key or by button.

import type { Point } from "../../geometry/index.ts";
import type { CreatureData, Scene } from "../../index.ts";
import { type Creature, type Piece, stepFrom } from "../../scene/index.ts";
import {
  byList,
  countOf,
  everythingIn,
  type IdsByList,
  idsOf,
  selection,
  type Things,
  thingsIn,
} from "../game-master-page/selection.ts";
import type { Edit, Editor, Entries, OpenTable } from "../game-master-page/table.ts";
import { unusedName } from "../ui/wording.ts";
import { anchorOf, shifted, shiftForCopies, times } from "./moving.ts";
import { sidesAt } from "./sides.ts";

/** Edits the things as they are when its turn comes, if any are left by then. */
export function editThings(
  { edit }: Editor,
  ids: IdsByList,
  make: (things: Things, scene: Scene) => Edit | undefined,
): Promise<boolean> {
  return edit((scene) => {
    const things = thingsIn(scene, ids);
    return countOf(things) > 0 ? make(things, scene) : undefined;
  });
}

export function changeCreatures(
  editor: Editor,
  creatures: readonly Creature[],
  make: (data: CreatureData) => Partial<CreatureData>,
): Promise<boolean> {
  return editThings(editor, idsOf({ creatures }), (now) => ({
    replace: { creatures: now.creatures.map(({ data }) => ({ ...data, ...make(data) })) },
  }));
}

/** Moves the selection to the next column or row, or `share` of the way there. */
export function nudgeSelected(editor: Editor, heading: Point, share: number): Promise<boolean> {
  return editThings(editor, selection.get(), (things, { board }) => ({
    replace: shifted(board, things, times(stepFrom(board.space.cells, anchorOf(things), heading), share)),
  }));
}

export function deleteSelected(editor: Editor): Promise<boolean> {
  return editThings(editor, selection.get(), (things) => ({ remove: idsOf(things) }));
}

/** Adds things, and selects them. */
export async function addAndSelect(editor: Editor, make: (scene: Scene) => Entries): Promise<void> {
  let added: Entries = {};
  const done = await editor.edit((scene) => {
    added = make(scene);
    return { add: added };
  });
  if (!done) return;
  const all = idsOf(everythingIn(editor.sceneNow()));
  selection.set(byList((list) => all[list].slice(all[list].length - (added[list]?.length ?? 0))));
}

/** Gives each creature a name that no other has (Goblin, Goblin 2), and an id that no seat may still be holding. */
export function namedAfresh(
  scene: Scene,
  { game, seats }: OpenTable,
  creatures: readonly Omit<CreatureData, "id">[],
): CreatureData[] {
  const names = new Set(scene.creatures.map(({ name }) => name));
  const ids = new Set([
    ...scene.creatureById.keys(),
    // A creature with no side is on the side that its id names.
    ...sidesAt({ scene, seats }),
    ...Object.keys(game.departed),
    ...seats.flatMap(({ plan }) => plan.creatures ?? []),
  ]);
  return creatures.map((creature) => {
    const stem = (creature.name ?? "").replace(/[ -]\d+$/, "");
    const [name, id] = [unusedName(names, stem, " "), unusedName(ids, stem.toLowerCase().replace(/[\s_]+/g, "-"), "-")];
    names.add(name);
    ids.add(id);
    return { ...creature, id, name };
  });
}

export function duplicateSelected(table: OpenTable): Promise<void> {
  const ids = selection.get();
  return addAndSelect(table, (scene) => {
    const things = thingsIn(scene, ids);
    const { terrain, lights, creatures } = shifted(scene.board, things, shiftForCopies(scene, things));
    return {
      terrain: terrain.map(({ id: _, ...piece }) => piece),
      lights: lights.map(({ id: _, ...light }) => light),
      creatures: namedAfresh(
        scene,
        table,
        creatures.map((creature) => ({ ...creature, name: creature.name ?? creature.id })),
      ),
    };
  });
}

export function swingDoor(editor: Editor, door: Piece): Promise<boolean> {
  return editThings(editor, idsOf({ terrain: [door] }), ({ terrain }) => ({
    replace: {
      terrain: terrain.map(({ data, kind: { opening } }) =>
        opening ? { ...data, [opening.flag]: !opening.isOpen } : data,
      ),
    },
  }));
}
