// One attack on a target whose square is known.
import { clamp, EPSILON } from "../../geometry/point.ts";
import type { Board } from "../../scene/board.ts";
import type { Weapon } from "../../scene/creatures.ts";
import { layers, type Zone, zonesAt } from "../../scene/layers.ts";
import type { Scene } from "../../scene/scene.ts";
import { applies } from "../circumstance.ts";
import { armsLength, distanceOf, heightBetween } from "../distance.ts";
import { type Answer, percent, type SentenceName, signed, type Words } from "../reasons.ts";
import { bestCover } from "../sight/cover.ts";
import { type Notes, pairOf, takeNotes } from "../sight/pair.ts";
import { type Perception, perceive, type Sighting, seesWithEyes, sight } from "../sight/perceive.ts";
import { nameOf, type Stance } from "../stance.ts";
import type { Refusal } from "./check.ts";
import { chanceOfAtLeast, meanDamage, readDice, tidy } from "./dice.ts";
import { oncePerRule } from "./stacking.ts";

export interface Strike {
  readonly attacker: Stance;
  readonly target: Stance;
  readonly weapon: Weapon;
  readonly opportunity?: boolean | undefined;
  /** It is rolled against touch Armor Class. */
  readonly touch?: boolean | undefined;
  /** What an encounter knows better than the map, as when one hides from the other. */
  readonly attackerPerceives?: Perception["concealment"] | undefined;
  readonly targetPerceives?: boolean | undefined;
}

export interface PossibleStrike extends Answer {
  readonly possible: true;
  /** Without the weapon's bonus. */
  readonly attackModifier: number;
  readonly acModifier: number;
  readonly missChance: number;
  readonly damageFactor: number;
  /** The extra, beyond what the attack costs anywhere. */
  readonly staminaCost: number;
  readonly precision: boolean;
  /** The least face of the die that hits. */
  readonly needed: number;
  /** Given the right square, and with the miss chance counted. */
  readonly hitChance: number;
  /** Misses counted as none; `null` for a weapon without `damage`. */
  readonly expectedDamage: number | null;
}

interface Judging extends Strike {
  readonly scene: Scene;
  readonly notes: Notes;
  say(sentence: SentenceName, words?: Words): void;
}

/** How far a melee weapon must reach: height counts only beyond the attacker's own. */
function reachNeeded(board: Board, attacker: Stance, target: Stance): number {
  return board.space.withHeight(
    armsLength(board, attacker, target),
    Math.max(0, heightBetween(attacker, target) - attacker.body.height),
  );
}

function terrainEffects({ scene: { terrain }, attacker, target, weapon }: Judging): Zone<"modifiesAttack">[] {
  const fallingOn = (stance: Stance, role: "attacker" | "target"): Zone<"modifiesAttack">[] =>
    zonesAt(terrain, layers.modifiesAttack(terrain), stance.at).filter(({ effect, piece }) => {
      const [who, other] = effect.on === "target" ? [target, attacker] : [attacker, target];
      return (effect.on === role || effect.on === "either") && applies(effect, piece.kind, { who, other, weapon });
    });
  return oncePerRule([...fallingOn(attacker, "attacker"), ...fallingOn(target, "target")], ({ effect }) =>
    Math.abs(effect.attack ?? 0),
  );
}

function noteEffect(
  { scene, attacker, target, weapon, notes }: Judging,
  { effect, piece }: Zone<"modifiesAttack">,
): void {
  const { attack = 0, stamina, damageFactor } = effect;
  const depth = notes.length((effect.on === "target" ? target : attacker).depth);
  notes.say(
    effect,
    {
      attacker: nameOf(scene.board, attacker),
      weapon: weapon.name,
      attack: signed(attack),
      stamina,
      damageFactor,
      depth,
    },
    piece,
  );
}

function isOutOfReach({ scene: { board }, attacker, target, weapon, notes, say }: Judging): boolean {
  const melee = weapon.kind === "melee";
  const distance = melee ? reachNeeded(board, attacker, target) : distanceOf(board, attacker, target);
  const limit = melee ? weapon.reach : weapon.range;
  if (distance <= limit + EPSILON) return false;
  say("outOfReach", { distance: notes.length(distance), limit: notes.length(limit) });
  return true;
}

function gazeFails({ scene, attacker, target, weapon, say }: Judging): boolean {
  if (weapon.kind !== "gaze" || !scene.board.rules.blindfight) return false;
  const unseeing = [
    [attacker, target],
    [target, attacker],
  ].find(([who, other]) => !seesWithEyes(pairOf(scene, who, other)));
  if (unseeing) say("noGaze", { who: nameOf(scene.board, unseeing[0]), other: nameOf(scene.board, unseeing[1]) });
  return unseeing !== undefined;
}

function coverModifier({ scene, weapon, say }: Judging, sighting: Sighting): number {
  const cover =
    weapon.kind === "melee"
      ? bestCover(sighting.shelters.filter(({ effect }) => effect?.againstMelee))
      : sighting.cover;
  if (cover !== sighting.cover) say("noCoverInMelee", { cover: sighting.cover });
  if (cover === "none" || cover === "total") return 0;
  const modifier = scene.board.rules.combat.coverAc[cover];
  say("coverAc", { cover, modifier: signed(modifier) });
  return modifier;
}

function surpriseModifier({ scene, attacker, target, targetPerceives, say }: Judging): number {
  const { blindfight } = scene.board.rules;
  if (!blindfight || (targetPerceives ?? perceive(pairOf(scene, target, attacker)).concealment !== "total")) return 0;
  const lost = Math.max(0, target.body.dexBonus);
  say("unseenAttacker", { modifier: signed(blindfight.acModifier) });
  if (lost > 0) say("losesDexterity", { bonus: signed(lost) });
  return blindfight.acModifier - lost;
}

export function judgeAttack(scene: Scene, strike: Strike): PossibleStrike | Refusal {
  const { attacker, target, weapon } = strike;
  const { combat, blindfight } = scene.board.rules;
  const notes = takeNotes(scene, attacker, target);
  const names = { attacker: nameOf(scene.board, attacker), weapon: weapon.name };
  const say: Judging["say"] = (sentence, words) => notes.say(sentence, { ...names, ...words });
  const judging = { ...strike, scene, notes, say };
  const refusal: Refusal = { possible: false, reasons: notes.reasons };

  const effects = terrainEffects(judging);
  const forbidding = effects.filter(({ effect }) => effect.forbids);
  for (const zone of forbidding) noteEffect(judging, zone);
  if (forbidding.length > 0 || isOutOfReach(judging)) return refusal;

  const sighting = sight(pairOf(scene, attacker, target, notes));
  const blocked = !sighting.lineOfEffect || (weapon.kind === "gaze" && sighting.line.blocked);
  if (blocked) say("noLine");
  if (blocked || gazeFails(judging)) return refusal;
  const concealment = strike.attackerPerceives ?? sighting.concealment;
  const precision = !blindfight || concealment !== "total";
  if (!precision) say(strike.opportunity ? "noOpportunity" : "noPrecision");
  if (!precision && strike.opportunity) return refusal;

  const missChance = concealment === "none" ? 0 : combat.missChance[concealment];
  if (concealment !== "none")
    say(concealment === "total" ? "totalMiss" : "partialMiss", { chance: percent(missChance) });
  for (const zone of effects) noteEffect(judging, zone);
  const attackModifier = effects.reduce((sum, { effect }) => sum + (effect.attack ?? 0), 0);
  const staminaCost = effects.reduce((sum, { effect }) => sum + (effect.stamina ?? 0), 0);
  const damageFactor = effects.reduce((product, { effect }) => product * (effect.damageFactor ?? 1), 1);
  const acModifier = coverModifier(judging, sighting) + surpriseModifier(judging);

  const ac = (strike.touch ? target.body.touchAc : target.body.ac) + acModifier;
  const bonus = weapon.bonus + attackModifier;
  // The lowest face always misses, and the highest always hits.
  const needed = clamp(Math.ceil(ac - bonus), 2, combat.die);
  const hitChance = tidy(chanceOfAtLeast(combat.die, needed) * (1 - missChance));
  say("attackOdds", { die: combat.die, bonus: signed(bonus), ac, needed, chance: percent(hitChance) });
  const expectedDamage =
    weapon.damage === undefined ? null : tidy(hitChance * meanDamage(readDice(weapon.damage), damageFactor));
  return {
    possible: true,
    attackModifier,
    acModifier,
    missChance,
    damageFactor,
    staminaCost,
    precision,
    needed,
    hitChance,
    expectedDamage,
    reasons: notes.reasons,
  };
}
