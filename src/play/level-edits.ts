// What a change to the list of levels would leave without one.

import { refuse } from "../rules/faults.ts";
import { belongsTo } from "../scene/kinds.ts";
import type { Level } from "../scene/levels.ts";
import type { Scene } from "../scene/scene.ts";
import type { SceneData } from "../scene/schema.ts";

const counted = (count: number, thing: string): string[] =>
  count > 0 ? [`${count} ${thing}${count > 1 ? "s" : ""}`] : [];

/** The things that an edit leaves as they are, and that are on a level or lead to it. */
function thingsOn({ terrain, lights, creatures }: Scene, level: Level, kept: ReadonlySet<unknown>): string[] {
  const isOn = (thing: { readonly data: unknown; readonly level: Level }): boolean =>
    thing.level === level && kept.has(thing.data);
  const pieces = terrain.pieces.filter(({ data, kind }) => kept.has(data) && belongsTo(kind, level));
  return [
    ...counted(creatures.filter(isOn).length, "creature"),
    ...counted(pieces.length, "piece"),
    ...counted(lights.filter(isOn).length, "light"),
  ];
}

/**
 * Refuses to take away a level that is in use, or to list another first while things are on the first only by default.
 * The one level of a flat scene may become any first level, and the other way round.
 */
export function checkLevelsKept(
  scene: Scene,
  data: Pick<Scene["data"], "levels" | "terrain" | "lights" | "creatures">,
): void {
  const { levels, firstLevel } = scene.board;
  const listed: NonNullable<SceneData["levels"]> = Array.isArray(data.levels) ? data.levels : [];
  const things = [...data.terrain, ...data.lights, ...data.creatures];
  const isListed = ({ id }: Level): boolean => listed.some((level) => level?.id === id);
  const passesOn = !scene.data.levels?.length || listed.length === 0;
  const unnamed = new Set(things.filter((thing) => thing?.level === undefined));
  for (const level of levels.filter((each) => !isListed(each))) {
    const kept = new Set(things.filter((thing) => !(passesOn && level === firstLevel && unnamed.has(thing))));
    const stranded = thingsOn(scene, level, kept).join(", ");
    if (stranded)
      refuse(["set", "levels"], `the level \`${level.name}\` is still used by ${stranded}: move or remove them first`);
  }
  const shifted =
    isListed(firstLevel) && listed[0]?.id !== firstLevel.id && thingsOn(scene, firstLevel, unnamed).join(", ");
  if (shifted)
    refuse(
      ["set", "levels"],
      `${shifted} with no \`level\` would move to the new first level: keep \`${firstLevel.id}\` first, or give each its \`level\``,
    );
}
