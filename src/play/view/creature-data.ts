// The allow-list for creatures.

import { conditionsThatAre } from "../../rules/lookup.ts";
import { inUnits } from "../../scene/board.ts";
import { type Creature, compileCreature } from "../../scene/creatures.ts";
import type { Scene } from "../../scene/scene.ts";
import type { CreatureData } from "../../scene/schema.ts";
import { publicGlow } from "../memory/apparent-terrain.ts";
import { withoutGaps } from "../records.ts";
import { isDown } from "../seats.ts";
import { cached } from "../sharing.ts";

/** What anyone who perceives a creature can tell of it. */
export function publicDataOf({ board }: Scene, creature: Creature): CreatureData {
  return cached(creature, "public data", [], () => {
    const { id, name, side, colour, picture, size, height, depth, light, level, altitude } = creature.data;
    const conditions = conditionsThatAre(board.rules, "obvious").filter((condition) =>
      creature.conditions.includes(condition),
    );
    return withoutGaps({
      id,
      at: inUnits(board, creature.at),
      ...{ name, side, colour, picture, size, height, depth, level },
      altitude: altitude || undefined,
      // A bow is in plain sight, and decides who is seen over a hedge.
      ranged: creature.ranged || undefined,
      light: light && creature.light?.lit ? publicGlow(light) : undefined,
      // One that is down gives no cover, and can be passed.
      hp: isDown(creature) && board.rules.combat.rolls ? 0 : undefined,
      conditions: conditions.length > 0 ? conditions : undefined,
    });
  });
}

/** A creature as others take it to be: its looks, with the usual figures for all the rest. */
export function assumedOf(scene: Scene, creature: Creature): Creature {
  return cached(creature, "assumed", [], () => ({
    ...compileCreature(scene.board, publicDataOf(scene, creature)),
    at: creature.at,
  }));
}

/** What its own side knows of it besides: how it perceives, and how it fares. */
export function allyDataOf(scene: Scene, creature: Creature): CreatureData {
  return cached(creature, "ally", [], () => {
    const { senses, conditions, hp, stamina } = creature.data;
    return withoutGaps({ ...publicDataOf(scene, creature), senses, conditions, hp, stamina });
  });
}

/** A seat's own creature, whole but for the game master's mark. */
export function ownDataOf(creature: Creature): CreatureData {
  return cached(creature, "own", [], () => withoutGaps({ ...creature.data, hidden: undefined }));
}
