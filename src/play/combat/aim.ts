// What an attack is aimed at, and whether it can be made. As with a move, every refusal rests on what the actor knows.

import { distanceBetween } from "../../geometry/point.ts";
import type { AttackAnswer } from "../../referee/combat/attack.ts";
import { judgeAttack } from "../../referee/combat/strike.ts";
import { squaresInReach } from "../../referee/combat/wild.ts";
import { creatureNamed, stand } from "../../referee/stance.ts";
import { type Creature, compileBody, type Weapon } from "../../scene/creatures.ts";
import type { Scene } from "../../scene/scene.ts";
import type { Action } from "../action-list.ts";
import type { Intent } from "../draft.ts";
import { GAME_MASTER } from "../game.ts";
import { perceptionOf } from "../knowledge.ts";
import { knownScene } from "../known-to-actor.ts";
import { withoutIds } from "../phrases.ts";
import { covers, pinpoints, type Square, squareNamed, squareOf } from "../places.ts";
import { heightOn } from "../positions.ts";
import { contextOf, mustSwingWild } from "../preconditions.ts";
import { forbid, refuseWith } from "../refusal.ts";
import { creatureStateOf, stanceIn, withoutHidden } from "../seats.ts";
import { thinksItHides } from "../stealth/detection.ts";
import { type AttackDice, diceFor } from "./attack-rolls.ts";
import { judgeAttackKnown, nextAttackOf } from "./judge.ts";
import { effortOf, whyTooTired } from "./weapons.ts";

export type AttackAim = Pick<Action<"attack">, "target" | "square">;

/** A creature that the attacker perceives. The refusal is the same whether it is unseen or does not exist. */
export function targetNamed(draft: Intent, attacker: Creature, id: string): Creature {
  const unhidden = withoutHidden(draft.scene);
  const target =
    draft.actor === GAME_MASTER ? creatureNamed(draft.scene, id, ["target"]) : unhidden.creatureById.get(id);
  const isPerceived = (other: Creature): boolean =>
    other.side === attacker.side
      ? !other.data.hidden && perceptionOf(draft.game, unhidden, attacker, other).concealment !== "total"
      : creatureStateOf(draft.game, attacker.id).perceives.includes(id);
  if (target && target.id !== attacker.id && (draft.overrule || isPerceived(target))) return target;
  forbid(unhidden.board, "notPerceived", { who: attacker.name });
}

/** Whoever is in a square: of several, one that the attacker perceives, and then the nearest to its middle. */
export function occupantOf({ game, scene }: Intent, attacker: Creature, square: Square): Creature | undefined {
  const middle = scene.board.space.cells.centreOf(square);
  const away = ({ at }: Creature): number => distanceBetween(at, middle);
  const { perceives } = creatureStateOf(game, attacker.id);
  const unseen = ({ id }: Creature): number => Number(!perceives.includes(id));
  return withoutHidden(scene)
    .creatures.filter((other) => other.id !== attacker.id && covers(scene.board, other, square))
    .sort((a, b) => unseen(a) - unseen(b) || away(a) - away(b))[0];
}

export function hasPinpointed({ game, scene: { board } }: Intent, { id }: Creature, square: Square): boolean {
  return Object.values(creatureStateOf(game, id).clues).some((clue) => pinpoints(board, clue, square));
}

/** What the actor expects of an attack at a creature, or at an ordinary one in a square. */
export function foresee(draft: Intent, attacker: Creature, weapon: Weapon, aim: Creature | Square): AttackAnswer {
  if ("id" in aim) return judgeAttackKnown(draft, { attacker, weapon, victim: aim, aimed: true }, aim);
  const scene = knownScene(draft.game, draft.actor, attacker);
  return judgeOnSquare(scene, attacker, weapon, aim, {
    nth: nextAttackOf(draft.game, attacker),
    isHiding: thinksItHides(draft.game, attacker),
  });
}

/** An attack at an ordinary creature in a square of the scene that its maker knows. */
export function judgeOnSquare(
  scene: Scene,
  attacker: Creature,
  weapon: Weapon,
  square: Square,
  { nth, isHiding }: { readonly nth: number; readonly isHiding: boolean },
): AttackAnswer {
  const { board } = scene;
  const target = stand(
    scene,
    compileBody(board, { id: "" }),
    board.space.cells.centreOf(square),
    heightOn(board, square),
  );
  const unseen = board.rules.combat.rolls && {
    attackerPerceives: "total" as const,
    targetPerceives: isHiding ? false : undefined,
  };
  return judgeAttack(scene, {
    attacker: stand(scene, attacker, attacker.at, heightOn(board, attacker)),
    target,
    weapon,
    nth,
    ...unseen,
  });
}

/** The Stamina that a foreseen attack takes. It is refused if it cannot be made, or the attacker is too tired. */
export function effortFor(
  { scene: { board }, overrule }: Pick<Intent, "scene" | "overrule">,
  attacker: Creature,
  weapon: Weapon,
  foreseen: AttackAnswer,
): number {
  if (!foreseen.possible && overrule) return effortOf(attacker, weapon, 0);
  if (!foreseen.possible) refuseWith({ code: "cannotAttack", reason: withoutIds(foreseen.reasons).at(-1)?.text ?? "" });
  const tired = overrule ? undefined : whyTooTired(board, attacker, weapon, foreseen.staminaCost);
  return tired ? refuseWith(tired) : effortOf(attacker, weapon, foreseen.staminaCost);
}

export interface AttackPlan {
  /** Absent when the dice aim it. */
  readonly at: Creature | Square | undefined;
  readonly effort: number;
  readonly dice: AttackDice;
}

/** Every refusal of an attack that its turn allows comes from here. */
export function planAttack(
  draft: Intent,
  attacker: Creature,
  weapon: Weapon,
  { target, square }: AttackAim,
): AttackPlan {
  const { board } = draft.scene;
  const who = { who: attacker.name };
  if (target !== undefined && square !== undefined) forbid(board, "oneAim");
  const isWild = (): boolean => mustSwingWild(contextOf(draft.game, draft.actor, attacker));
  let at: AttackPlan["at"];
  if (target !== undefined) at = targetNamed(draft, attacker, target);
  else if (square !== undefined) {
    const block = squareNamed(draft, attacker, square, ["square"]);
    const occupant = occupantOf(draft, attacker, block);
    const isPerceived = occupant && creatureStateOf(draft.game, attacker.id).perceives.includes(occupant.id);
    if (!isPerceived && !draft.overrule && isWild() && !hasPinpointed(draft, attacker, block))
      forbid(board, "needsPinpoint", who);
    at = isPerceived ? occupant : block;
  } else {
    if (!draft.overrule && !isWild()) forbid(board, "needsAim", who);
    const stance = stanceIn(withoutHidden(draft.scene), attacker);
    if (weapon.kind === "melee" && squaresInReach(board, stance, weapon.reach).length === 0)
      forbid(board, "nowhereToSwing", who);
  }
  // An attack at its own square shows what the ground there makes of a weapon, and nothing of any other.
  const foreseen = foresee(draft, attacker, weapon, at ?? squareOf(board, attacker));
  const isAimed = at !== undefined && "id" in at;
  const isGuess = at !== undefined && !("id" in at) && !hasPinpointed(draft, attacker, at);
  const secret = isGuess && board.rules.stealth?.method === "degrees" && draft.actor !== GAME_MASTER;
  const dice = { ...diceFor(board, foreseen, isAimed), secret };
  return { at, effort: effortFor(draft, attacker, weapon, foreseen), dice };
}
