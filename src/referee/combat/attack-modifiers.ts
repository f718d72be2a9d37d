// All that bears on one attack: the terrain, the target's cover, and the modifiers on each of the two.
import type { Effect } from "../../rules/effects.ts";
import type { Modifier, Selector } from "../../rules/modifiers.ts";
import type { Concealment } from "../../rules/terms.ts";
import type { Weapon } from "../../scene/creatures.ts";
import { layers, zonesAt } from "../../scene/layers.ts";
import type { Scene } from "../../scene/scene.ts";
import { applies } from "../circumstance.ts";
import { modifiersIn, oncePerRule, type SpokenBonus } from "../modifiers.ts";
import { percent, type SentenceName, signed, type Words } from "../reasons.ts";
import { isBlinded } from "../sight/blinded.ts";
import { bestCover } from "../sight/cover.ts";
import { type Explanation, pairOf, startExplanation } from "../sight/pair.ts";
import { type SightRuling, seesWithEyes } from "../sight/perceive.ts";
import { nameOf, type Stance } from "../stance.ts";

/** An attack that is being judged. */
export interface AttackContext {
  readonly scene: Scene;
  readonly attacker: Stance;
  readonly target: Stance;
  readonly weapon: Weapon;
  readonly opportunity: boolean;
  readonly notes: Explanation;
  say(sentence: SentenceName, words?: Words): void;
}

export function attackContextOf(
  scene: Scene,
  { attacker, target, weapon, opportunity }: Omit<AttackContext, "scene" | "notes" | "say">,
): AttackContext {
  const notes = startExplanation(scene, attacker, target);
  const names = { attacker: nameOf(scene.board, attacker), weapon: weapon.name };
  const say: AttackContext["say"] = (sentence, words) => notes.say(sentence, { ...names, ...words });
  return { scene, attacker, target, weapon, opportunity, notes, say };
}

type From<Source> = SpokenBonus & { readonly source: Source };

export function terrainModifiers(context: AttackContext): readonly From<Effect<"modifiesAttack">>[] {
  const { scene, attacker, target, weapon, notes } = context;
  const { board } = scene;
  const fallingOn = (stance: Stance, role: "attacker" | "target") =>
    zonesAt(stance.terrain, layers.modifiesAttack(stance.terrain), stance.at).flatMap(({ effect, piece }) => {
      const [who, other] = effect.on === "target" ? [target, attacker] : [attacker, target];
      if ((effect.on !== role && effect.on !== "either") || !applies(effect, piece.kind, { who, other, weapon }))
        return [];
      const { attack = 0, stamina, damageFactor } = effect;
      const words = {
        attacker: nameOf(board, attacker),
        weapon: weapon.name,
        attack: signed(attack),
        stamina,
        damageFactor,
        depth: notes.length(who.depth),
      };
      return { source: effect, value: attack, say: () => notes.say(effect, words, piece) };
    });
  return oncePerRule(board.rules, [...fallingOn(attacker, "attacker"), ...fallingOn(target, "target")]);
}

/** The attack as one end has it: the target for `defence`, else the attacker. `concealment` is the other's from it. */
export function situationOf(
  { scene, attacker, target, weapon, opportunity }: AttackContext,
  on: Selector,
  concealment: () => Concealment,
) {
  const [who, other] = on === "defence" ? [target, attacker] : [attacker, target];
  return {
    who,
    other,
    weapon,
    opportunity,
    isBlinded: () => isBlinded(scene, who),
    seesOther: () => seesWithEyes(pairOf(scene, who, other)),
    otherConcealment: concealment,
  };
}

export function creatureModifiers<On extends "attack" | "defence" | "precision">(
  context: AttackContext,
  on: On,
  concealment: () => Concealment,
): From<Modifier<On>>[] {
  const { scene, attacker, target, weapon, notes } = context;
  const { board } = scene;
  const situation = situationOf(context, on, concealment);
  const { who, other } = situation;
  return modifiersIn(board.rules, situation, on).map((source) => {
    const { add = 0, missChance = 0 }: Modifier & { add?: number; missChance?: number } = source;
    const say = (): void =>
      notes.say(source, {
        who: nameOf(board, who),
        other: nameOf(board, other),
        attacker: nameOf(board, attacker),
        weapon: weapon.name,
        modifier: signed(add),
        chance: percent(missChance),
        bonus: signed(target.body.dexBonus),
      });
    return { source, value: add, say };
  });
}

export function coverModifiers({ scene: { board }, weapon, say }: AttackContext, sighting: SightRuling): SpokenBonus[] {
  const cover =
    weapon.kind === "melee"
      ? bestCover(sighting.coverSources.filter(({ effect }) => effect?.againstMelee))
      : sighting.cover;
  if (cover !== sighting.cover) say("noCoverInMelee", { cover: sighting.cover });
  if (cover === "none" || cover === "total") return [];
  const { ac, type } = board.rules.cover.grades[cover];
  const source = { rule: board.rules.sentences.coverAc.rule, type };
  return [{ source, value: ac, say: () => say("coverAc", { cover, modifier: signed(ac) }) }];
}
