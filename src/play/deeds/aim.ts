// Choosing a weapon and what to point it at. As with a move, every refusal rests on what the attacker's side knows.
import { distanceBetween, EPSILON, type Point } from "../../geometry/point.ts";
import { weaponOf } from "../../referee/combat/attack.ts";
import { judgeAttack, type PossibleStrike } from "../../referee/combat/strike.ts";
import { fightingGrid } from "../../referee/combat/wild.ts";
import { creatureNamed, type Stance, stand } from "../../referee/stance.ts";
import { type Path, refuse } from "../../rules/faults.ts";
import { type Board, centreAt, inSquares } from "../../scene/board.ts";
import { type Creature, compileBody, compileWeapon, type Weapon } from "../../scene/creatures.ts";
import { type Block, blockAt, centreOf, gapBetween } from "../../scene/grid.ts";
import type { Place } from "../../scene/schema.ts";
import { askFor } from "../dice.ts";
import { GAME_MASTER } from "../game.ts";
import { knownScene } from "../known.ts";
import { changeCreature, perceptionOf } from "../notice.ts";
import { current, type Play } from "../play.ts";
import { mindOf, stageOf } from "../seats.ts";
import { assumedOf } from "../view/likeness.ts";
import { forbid, phrase, withoutIds } from "../words.ts";
import { blowRequests } from "./blow.ts";
import { tellOwnSide } from "./deed.ts";

export function bareHands(board: Board): Weapon {
  return compileWeapon(board, { name: phrase(board, "bareHands"), kind: "melee", natural: true });
}

/** By default its first weapon of a wanted kind; a creature with none fights bare-handed, and deals no damage. */
export function weaponFor(
  { scene: { board } }: Play,
  creature: Creature,
  name: string | undefined,
  kind?: Weapon["kind"],
): Weapon {
  if (name !== undefined && (creature.weapons.length > 0 || name !== bareHands(board).name))
    return weaponOf(board, creature, name, [kind === "spell" ? "spell" : "weapon"]);
  const usable = creature.weapons.filter((weapon) => (kind ? weapon.kind === kind : !dataOf(creature, weapon)?.lays));
  return usable[0] ?? bareHands(board);
}

export const dataOf = ({ data, weapons }: Creature, weapon: Weapon) => data.weapons?.[weapons.indexOf(weapon)];

/** A creature that the attacker perceives. The refusal is the same whether it is unseen or does not exist. */
export function targetNamed(play: Play, attacker: Creature, id: string): Creature {
  const stage = stageOf(play.scene);
  const target = play.actor === GAME_MASTER ? creatureNamed(play.scene, id, ["target"]) : stage.creatureById.get(id);
  const isPerceived = (other: Creature): boolean =>
    other.side === attacker.side
      ? !other.data.hidden && perceptionOf(play.game, stage, attacker, other).concealment !== "total"
      : mindOf(play.game, attacker.id).perceives.includes(id);
  if (target && target.id !== attacker.id && (play.overrule || isPerceived(target))) return target;
  forbid(stage.board, "notPerceived", { who: attacker.name });
}

export function squareNamed(board: Board, place: Place, path: Path): Block {
  return blockAt(fightingGrid(board), centreAt(board, place, 0, path), 0);
}

export function covers(board: Board, { at, size }: Pick<Creature, "at" | "size">, square: Block): boolean {
  return Math.max(...gapBetween(blockAt(fightingGrid(board), at, size), square)) === 0;
}

/** Whoever is in a square: of several, one that the attacker perceives, and then the nearest to its middle. */
export function occupantOf({ game, scene }: Play, attacker: Creature, square: Block): Creature | undefined {
  const middle = centreOf(fightingGrid(scene.board), square);
  const away = ({ at }: Creature): number => distanceBetween(at, middle);
  const { perceives } = mindOf(game, attacker.id);
  const unseen = ({ id }: Creature): number => Number(!perceives.includes(id));
  return stageOf(scene)
    .creatures.filter((other) => other.id !== attacker.id && covers(scene.board, other, square))
    .sort((a, b) => unseen(a) - unseen(b) || away(a) - away(b))[0];
}

export function hasPinpointed({ game, scene: { board } }: Play, { id }: Creature, square: Block): boolean {
  return Object.values(mindOf(game, id).clues).some(
    (clue) =>
      clue.kind === "pinpoint" &&
      covers(board, { at: inSquares(board, clue.at), size: clue.size / board.scale }, square),
  );
}

/** What the attacker expects of a blow at a creature, or at an ordinary one in a square; or why it cannot strike. */
export function foresee(
  play: Play,
  attacker: Creature,
  weapon: Weapon,
  aim: Creature | Block,
  { from }: { from?: Point } = {},
): PossibleStrike {
  const { board } = play.scene;
  // What stands between two who perceive each other is plain to see. Elsewhere, it may not be.
  const scene = "id" in aim && !from ? stageOf(play.scene) : knownScene(play.game, play.actor, attacker);
  const body = "id" in aim ? assumedOf(scene, aim) : compileBody(board, { id: "" });
  const target: Stance = stand(scene.terrain, body, "id" in aim ? aim.at : centreOf(fightingGrid(board), aim));
  const stance = stand(scene.terrain, attacker, from ?? attacker.at);
  const ruling = judgeAttack(scene, { attacker: stance, target, weapon });
  if (!ruling.possible) refuse([], withoutIds(ruling.reasons).at(-1)?.text ?? "");
  return ruling;
}

/** The Stamina that using a weapon costs; refused if the attacker tracks Stamina and has too little. */
export function effortOf(play: Play, attacker: Creature, weapon: Weapon, extra: number): number {
  const cost = (dataOf(attacker, weapon)?.stamina ?? 0) + extra;
  const { stamina } = attacker.data;
  if (stamina !== undefined && cost > Math.max(0, stamina) + EPSILON && !play.overrule)
    forbid(play.scene.board, "tooTired", { who: attacker.name, weapon: weapon.name, cost, stamina });
  return cost;
}

export function payEffort(play: Play, attacker: Creature, cost: number): void {
  const { stamina } = current(play, attacker).data;
  if (stamina === undefined || cost === 0) return;
  tellOwnSide(play, "attack", changeCreature(play, attacker, { stamina: stamina - cost }), "tires", { cost });
}

/** All of a blow's rolls are asked for at once: asking for damage only after a hit would tell of the hit beforehand. */
export function askForBlow(
  play: Play,
  weapon: Weapon,
  mayMiss: boolean,
  ...earlier: Parameters<typeof askFor>[1]
): void {
  const { attack, miss, damage } = blowRequests(play.scene.board, weapon);
  askFor(play, [...earlier, attack, ...(mayMiss ? [miss] : []), ...(damage ? [damage] : [])]);
}
