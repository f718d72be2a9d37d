// The ruling on an attack in an encounter: as it truly stands, and as the one who makes it knows.

import type { AttackAnswer } from "../../referee/combat/attack.ts";
import { judgeAttack, type Strike } from "../../referee/combat/strike.ts";
import { type Stance, stand } from "../../referee/stance.ts";
import type { Creature, Weapon } from "../../scene/creatures.ts";
import { reviseScene, type Scene } from "../../scene/scene.ts";
import { raisedCover, withCoverTaken } from "../cover.ts";
import type { Intent } from "../draft.ts";
import { GAME_MASTER, type Game } from "../game.ts";
import { perceptionOf } from "../knowledge.ts";
import { amongKnown } from "../known-creatures.ts";
import { pairRulingOn } from "../pair-rulings.ts";
import { creatureStateOf, stanceIn, withoutHidden } from "../seats.ts";
import { spentBy } from "../turns.ts";
import { assumedOf } from "../view/creature-data.ts";

export interface AttackMade {
  readonly attacker: Creature;
  readonly weapon: Weapon;
  /** Whoever it falls on. */
  readonly victim: Creature | undefined;
  /** Whether the attacker aims at someone that it perceives. If not, a miss must look like an empty square. */
  readonly aimed: boolean;
  /** Where the victim was as it left an opening. */
  readonly passing?: Stance | undefined;
}

/** Which attack of its turn a creature's next is. */
export const nextAttackOf = (game: Game, { id }: Creature): number => (spentBy(game, id).attacks ?? 0) + 1;

/** Whether a hider has no cause to think that a foe has found it. */
export function thinksHiddenFrom(game: Game, { board }: Scene, hider: Creature, foe: Creature): boolean {
  const { hiding } = creatureStateOf(game, hider.id);
  return board.rules.stealth !== undefined && hiding !== undefined && !hiding.plainTo?.includes(foe.id);
}

function eludes(game: Game, hider: Creature, from: Creature): boolean {
  const isHiding = hider.data.hidden || creatureStateOf(game, hider.id).hiding?.from.includes(from.id);
  return isHiding || pairRulingOn(game, from.id, hider.id)?.concealment !== undefined;
}

type Judging = Pick<Intent, "game" | "scene"> & { readonly overrule?: boolean };

/** An attack that the game master allows though the rules do not: with its range and line granted, or else on bare ground. */
function judgeOverruled(scene: Scene, strike: Strike): AttackAnswer {
  const weapon = { ...strike.weapon, reach: Infinity, range: Infinity, longRange: Infinity };
  const inRange = judgeAttack(scene, { ...strike, weapon });
  if (inRange.possible) return inRange;
  const uncovered = { ...strike, weapon, overrides: { ...strike.overrides, cover: "none" } };
  const inLine = judgeAttack(scene, uncovered);
  if (inLine.possible) return inLine;
  const bare = reviseScene(scene, { terrain: [] });
  const attacker = stand(bare, { ...strike.attacker.body, conditions: [] }, strike.attacker.at, strike.attacker);
  return judgeAttack(bare, {
    ...uncovered,
    attacker,
    target: stand(bare, strike.target.body, strike.target.at, strike.target),
  });
}

interface Known {
  /** The scene with the creatures that count. */
  readonly among: Scene;
  readonly targetPerceives: boolean | undefined;
  readonly unseenBy: readonly string[] | undefined;
}

function judge(
  { game, scene, overrule }: Judging,
  { attacker, weapon, aimed, passing, victim: real }: AttackMade,
  victim: Creature,
  { among, ...known }: Known,
  touch = false,
): AttackAnswer {
  const unhidden = withoutHidden(scene);
  const ruled = pairRulingOn(game, attacker.id, victim.id);
  const [from, target] = [stanceIn(among, attacker), passing ? { ...passing, body: victim } : stanceIn(among, victim)];
  const cover = ruled?.cover ?? raisedCover(among, from, target);
  // What the looks of a foe leave out, such as that it is invisible, still bears on how well it is perceived.
  const isJudgedApart = !passing && (eludes(game, victim, attacker) || among !== unhidden);
  const perceived = isJudgedApart ? perceptionOf(game, unhidden, attacker, real ?? victim).concealment : undefined;
  const strike = {
    attacker: from,
    target,
    weapon,
    touch,
    ...known,
    attackerPerceives: aimed ? perceived : "total",
    overrides: { cover, concealment: aimed && perceived === ruled?.concealment ? perceived : undefined },
    nth: passing ? undefined : nextAttackOf(game, attacker),
  } satisfies Strike;
  const byRules = judgeAttack(among, strike);
  const answer = overrule && !byRules.possible ? judgeOverruled(among, strike) : byRules;
  return cover && !ruled?.cover ? withCoverTaken(scene.board, answer, victim, cover) : answer;
}

/** The true ruling, with who hides from whom counted. */
export function judgeAttackMade(
  draft: Judging,
  made: AttackMade,
  victim: Creature,
  { touch = false } = {},
): AttackAnswer {
  const { game, scene } = draft;
  const { attacker } = made;
  const known = {
    among: withoutHidden(scene),
    targetPerceives: eludes(game, attacker, victim)
      ? creatureStateOf(game, victim.id).perceives.includes(attacker.id)
      : undefined,
    unseenBy: attacker.data.hidden ? [...scene.creatureById.keys()] : creatureStateOf(game, attacker.id).hiding?.from,
  };
  return judge(draft, made, victim, known, touch);
}

/**
 * The ruling that an actor expects. What stands between two who perceive each other is plain to see, but a seat knows
 * only a foe's looks, and nothing of what it has spotted or of creatures that are not on the map.
 */
export function judgeAttackKnown(intent: Intent, made: AttackMade, target: Creature): AttackAnswer {
  const { game, scene, actor } = intent;
  if (actor === GAME_MASTER) return judgeAttackMade(intent, made, target);
  const { attacker, weapon } = made;
  const looks = assumedOf(scene, target);
  // Nor can it tell whether a foe meets its gaze, so it takes the foe to see as well as it does.
  const victim = weapon.kind === "gaze" ? { ...looks, senses: attacker.senses } : looks;
  const among = amongKnown(game, actor);
  const misses = (foe: Creature): boolean => thinksHiddenFrom(game, scene, attacker, foe);
  const known = {
    among,
    targetPerceives: misses(target) ? false : undefined,
    unseenBy: scene.board.rules.stealth && among.creatures.filter(misses).map(({ id }) => id),
  };
  return judge(intent, made, victim, known);
}
