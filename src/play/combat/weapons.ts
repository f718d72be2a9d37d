// Which weapon an action means, and what using it costs.

import { EPSILON } from "../../geometry/point.ts";
import { weaponOf } from "../../referee/combat/attack.ts";
import type { Board } from "../../scene/board.ts";
import { type Creature, compileWeapon, type Weapon } from "../../scene/creatures.ts";
import type { Intent } from "../draft.ts";
import { phrase } from "../phrases.ts";
import { forbid, type Refusal, refusalOf } from "../refusal.ts";
import type { OfferAim } from "../view/view.ts";

export function bareHands(board: Board): Weapon {
  return compileWeapon(board, { name: phrase(board, "bareHands"), kind: "melee", natural: true });
}

/** At a table of rulings only, a creature that lists no weapons may have any. */
function unarmed(board: Board, rulingsOnly = false): Weapon[] {
  if (!rulingsOnly) return [bareHands(board)];
  return [
    compileWeapon(board, { name: phrase(board, "anyMelee"), kind: "melee" }),
    compileWeapon(board, { name: phrase(board, "anyRanged"), kind: "ranged" }),
  ];
}

export const dataOf = ({ data, weapons }: Creature, weapon: Weapon) => data.weapons?.[weapons.indexOf(weapon)];

/** Spells are used by `cast`, and so is whatever lays terrain, such as a smoke bomb. */
export const isCast = (creature: Creature, weapon: Weapon): boolean =>
  weapon.kind === "spell" || dataOf(creature, weapon)?.lays !== undefined;

/** One that only lays terrain makes no attack roll. */
export const rollsToHit = (creature: Creature, weapon: Weapon): boolean =>
  weapon.damage !== undefined || !dataOf(creature, weapon)?.lays;

/** Those that an action can name: of two with one name, the first. A creature with none fights bare-handed. */
export function weaponsOf(board: Board, creature: Creature, rulingsOnly?: boolean): Weapon[] {
  if (creature.weapons.length === 0) return unarmed(board, rulingsOnly);
  return creature.weapons.filter((weapon) => weaponOf(board, creature, weapon.name, []) === weapon);
}

/** By default its first weapon that `suits`, or else its bare hands, which deal no damage. */
export function weaponFor(
  { game, scene: { board } }: Pick<Intent, "game" | "scene">,
  creature: Creature,
  name: string | undefined,
  suits: (weapon: Weapon) => boolean,
  field = "weapon",
): Weapon {
  const standIns = creature.weapons.length === 0 ? unarmed(board, game.rulingsOnly) : [];
  if (name === undefined) return creature.weapons.find(suits) ?? standIns[0] ?? bareHands(board);
  return standIns.find((weapon) => weapon.name === name) ?? weaponOf(board, creature, name, [field]);
}

/** In Stamina. `extra` is what the terrain adds. */
export const effortOf = (creature: Creature, weapon: Weapon, extra: number): number =>
  (dataOf(creature, weapon)?.stamina ?? 0) + extra;

/** A creature that does not track Stamina is never too tired. */
export function whyTooTired(board: Board, creature: Creature, weapon: Weapon, extra: number): Refusal | undefined {
  const { stamina = Infinity } = creature.data;
  const cost = effortOf(creature, weapon, extra);
  if (cost <= Math.max(0, stamina) + EPSILON) return undefined;
  return refusalOf(board, "tooTired", { who: creature.name, weapon: weapon.name, cost, stamina });
}

export const isMelee = ({ kind }: Weapon): boolean => kind === "melee";

export function meleeWeapon(intent: Intent, attacker: Creature, name: string | undefined, suits = isMelee): Weapon {
  const weapon = weaponFor(intent, attacker, name, suits);
  return isMelee(weapon) ? weapon : forbid(intent.scene.board, "notMelee");
}

export const castsOnly = (creature: Creature): boolean =>
  creature.weapons.length > 0 && creature.weapons.every((weapon) => isCast(creature, weapon));

/** Those that an offer may be taken with. */
export function weaponsFor(board: Board, creature: Creature, { weapons, rulingsOnly }: OfferAim): Weapon[] {
  const suits = (weapon: Weapon): boolean =>
    weapons === "melee" ? isMelee(weapon) : isCast(creature, weapon) === (weapons === "cast");
  return weapons ? weaponsOf(board, creature, rulingsOnly).filter(suits) : [];
}
