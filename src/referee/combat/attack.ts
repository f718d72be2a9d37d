import * as z from "zod/mini";
import { checked, type Path, refuse, unknownName } from "../../rules/faults.ts";
import type { Board } from "../../scene/board.ts";
import { type Body, compileWeapon, type Weapon } from "../../scene/creatures.ts";
import type { Scene } from "../../scene/scene.ts";
import { type Place, schemasUnder, type WeaponData, weaponSchema } from "../../scene/schema.ts";
import { percent, say } from "../reasons.ts";
import { isBlinded } from "../sight/blinded.ts";
import { pairOf } from "../sight/pair.ts";
import { perceive } from "../sight/perceive.ts";
import { nameOf, stanceNamed, stanceOf, subjectSchema } from "../stance.ts";
import type { ImpossibleAnswer } from "./check.ts";
import { tidy } from "./dice.ts";
import { rollProceduresOf } from "./procedures.ts";
import { judgeAttack, type PossibleStrike, type Strike } from "./strike.ts";
import { wildTargets } from "./wild.ts";

export interface AttackQuestion {
  readonly ask?: "attack";
  readonly from: string;
  readonly to: Place;
  /** One of the attacker's weapons by name, or a weapon. By default its first. */
  readonly weapon?: string | WeaponData;
  readonly opportunity?: boolean;
  /** Which attack of the turn it is, from 1. */
  readonly nth?: number;
}

/** The chances of an attack that the dice aim. */
export interface WildOdds {
  /** How many squares or directions the dice pick among. */
  readonly aims: number;
  readonly hitsTarget: number;
  readonly hitsAnyone: number;
}

export interface PossibleAttack extends PossibleStrike {
  /** For a blinded attacker that does not perceive the target: its chances without a pinpoint. */
  readonly wild?: WildOdds;
}

export type AttackAnswer = PossibleAttack | ImpossibleAnswer;

export function weaponOf(board: Board, body: Body, named: string | WeaponData | undefined, path: Path): Weapon {
  if (typeof named === "object") return compileWeapon(board, checked(schemasUnder(board.rules).weapon, named, path));
  if (body.weapons.length === 0)
    refuse(
      path,
      `${body.name} has no weapons: give it some, or describe one, as in \`{ "name": "sword", "kind": "melee" }\``,
    );
  if (named === undefined) return body.weapons[0];
  const weapon = body.weapons.find(({ name }) => name.toLowerCase() === named.toLowerCase());
  return (
    weapon ??
    refuse(
      path,
      unknownName(
        "weapon",
        named,
        body.weapons.map(({ name }) => name),
      ),
    )
  );
}

function wildOdds(scene: Scene, { attacker, target, weapon }: Strike): WildOdds {
  const aims = wildTargets(scene, attacker, weapon);
  let hitsTarget = 0;
  let hitsAnyone = 0;
  for (const aim of aims) {
    const strike = aim.target && judgeAttack(scene, { attacker, target: aim.target, weapon });
    if (!strike?.possible) continue;
    hitsAnyone += strike.hitChance / aims.length;
    if (aim.target?.body.id === target.body.id) hitsTarget += strike.hitChance / aims.length;
  }
  return { aims: aims.length, hitsTarget: tidy(hitsTarget), hitsAnyone: tidy(hitsAnyone) };
}

export const weaponChoiceSchema = z.union([z.string(), weaponSchema], "must be a weapon's name, or a weapon");

const questionSchema = z.strictObject({
  ask: z.optional(z.literal("attack")),
  from: z.string(),
  to: subjectSchema,
  weapon: z.optional(weaponChoiceSchema),
  opportunity: z.optional(z.boolean()),
  nth: z.optional(z.int().check(z.minimum(1))),
});

/** Whether an attack can be made, with every modifier and its exact odds. */
export function attack(scene: Scene, question: AttackQuestion): AttackAnswer {
  const { board } = scene;
  const { from, to, weapon: named, opportunity, nth } = checked(questionSchema, question);
  const attacker = stanceNamed(scene, from, ["from"]);
  const target = stanceOf(scene, to, "target", ["to"], attacker.level);
  const unarmed = named === undefined && attacker.body.weapons.length === 0 && rollProceduresOf(board.rules);
  if (unarmed) return unarmed.attack(scene, { attacker, target, opportunity, nth });
  const strike = { attacker, target, weapon: weaponOf(board, attacker.body, named, ["weapon"]), opportunity, nth };
  const answer = judgeAttack(scene, strike);
  if (!answer.possible || !board.rules.unseenFoes?.wildAttacks || !isBlinded(scene, attacker)) return answer;
  if (perceive(pairOf(scene, attacker, target)).concealment !== "total") return answer;

  const wild = wildOdds(scene, strike);
  const words = {
    count: wild.aims,
    target: nameOf(board, target),
    chance: percent(wild.hitsTarget),
    anyone: percent(wild.hitsAnyone),
  };
  return {
    ...answer,
    wild,
    reasons: [...answer.reasons, say(board, strike.weapon.kind === "melee" ? "wildSwing" : "wildShot", words)],
  };
}
