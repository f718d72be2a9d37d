import * as z from "zod/mini";
import type { Creature, Weapon } from "../../scene/creatures.ts";
import {
  type BarContext,
  type CreatureAction,
  creatureSchema,
  hasClue,
  idSchema,
  isSeeking,
  suspectsNobody,
  targetFields,
} from "../action-definition.ts";
import { attackWith } from "../combat/attack-with.ts";
import { castsOnly, dataOf, weaponFor } from "../combat/weapons.ts";
import type { Draft } from "../draft.ts";
import {
  type ActionContext,
  affordable,
  FIGHTING,
  foeInView,
  foesPerceived,
  mustSwingWild,
  needs,
} from "../preconditions.ts";
import { forbid } from "../refusal.ts";
import { creatureStateOf } from "../seats.ts";
import { spend, spentBy } from "../turns.ts";

const schema = creatureSchema("attack", { ...targetFields, weapon: z.optional(idSchema) });

function weaponNamed(draft: Draft, attacker: Creature, action: z.infer<typeof schema>): Weapon {
  const lays = (weapon: Weapon): boolean => dataOf(attacker, weapon)?.lays !== undefined;
  const weapon = weaponFor(draft, attacker, action.weapon, (each) => !lays(each));
  return lays(weapon) ? forbid(draft.scene.board, "castIt", { weapon: weapon.name }) : weapon;
}

const mayNameCell = (context: ActionContext): boolean =>
  !mustSwingWild(context) ||
  Object.values(creatureStateOf(context.game, context.creature.id).clues).some(({ kind }) => kind === "pinpoint");

/** The one way to attack that gets a place on the bar. */
function likeliest(context: BarContext): string | undefined {
  if (context.phase !== "fighting") return undefined;
  if (context.blinded) return context.perceivesFoe ? "attack" : mayNameCell(context) ? "attack-square" : "attack-wild";
  if (isSeeking(context)) return hasClue(context) ? "attack-square" : "attack";
  return castsOnly(context.creature) ? undefined : "attack";
}

export const attackAction: CreatureAction<typeof schema> = {
  schema,
  offers: {
    attack: {
      requires: [...FIGHTING, affordable, foeInView],
      aim: { picks: "creature", weapons: "wielded", rated: "odds", prompt: "chooseAttacked" },
      choices: foesPerceived,
      bar: (context) => likeliest(context) === "attack" && 2,
    },
    "attack-square": {
      requires: [...FIGHTING, affordable, needs(mayNameCell, "needsPinpoint")],
      aim: { cells: 1, weapons: "wielded", prompt: "chooseAttackedCell" },
      bar: (context) => likeliest(context) === "attack-square" && 2,
      seldom: suspectsNobody,
    },
    "attack-wild": {
      requires: [...FIGHTING, affordable, needs(mustSwingWild, "notWild")],
      aim: { weapons: "wielded", prompt: "diceAim" },
      isForeignTo: ({ combat, unseenFoes }) => combat.rolls !== undefined && !unseenFoes,
      bar: (context) => likeliest(context) === "attack-wild" && 2,
    },
  },
  // The three ways to attack differ only in whom they can be aimed at, which is for the plan to say.
  waives: () => "noFoe",
  validate: weaponNamed,
  strikes: true,
  perform(draft, attacker, action, { action: name, listed }) {
    attackWith(draft, attacker, weaponNamed(draft, attacker, action), action);
    if (!listed.repeats) return;
    const { prepaid } = spentBy(draft.game, attacker.id);
    const attacks = (prepaid?.action === name ? prepaid.attacks : attacker.attacks) - 1;
    spend(draft, attacker.id, { prepaid: attacks > 0 ? { action: name, attacks } : undefined });
  },
};
