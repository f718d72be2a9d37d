// A ruling for the game master: the referee's own, with what an encounter adds to it.

import { distanceBetween, type Point } from "../../geometry/point.ts";
import { wildTargets } from "../../referee/combat/wild.ts";
import { percent, type Reason, type Words } from "../../referee/reasons.ts";
import { type LookAnswer, look } from "../../referee/sight/look.ts";
import { entryOf } from "../../rules/rulebook.ts";
import type { Creature, Weapon } from "../../scene/creatures.ts";
import type { Scene } from "../../scene/scene.ts";
import { planLaying } from "../actions/cast.ts";
import { type AttackAim, hasPinpointed, planAttack } from "../combat/aim.ts";
import { judgeAttackMade } from "../combat/judge.ts";
import { dataOf, rollsToHit, weaponsOf } from "../combat/weapons.ts";
import { raisedCover, withCoverTaken } from "../cover.ts";
import type { Intent } from "../draft.ts";
import { GAME_MASTER, type Game, sceneOf } from "../game.ts";
import { perceptionOf } from "../knowledge.ts";
import { checkAllowed } from "../offers.ts";
import { pairRulingOn, rulingsKept } from "../pair-rulings.ts";
import { type Phrase, phrase } from "../phrases.ts";
import { placeFor, squareOf } from "../places.ts";
import { contextOf, mustSwingWild } from "../preconditions.ts";
import { refusalFrom } from "../refusal.ts";
import { creatureStateOf, isDown, stanceIn, withoutHidden } from "../seats.ts";
import { detectionOf } from "../stealth/detection.ts";
import { sensedState } from "../stealth/senses.ts";
import { type Attack, actionFor, type Ruling, withStamina } from "./ruling.ts";

function trueLook({ game, scene }: Intent, from: Creature, to: Creature): LookAnswer {
  const { board } = scene;
  const unhidden = from.data.hidden || to.data.hidden ? scene : withoutHidden(scene);
  const ruled = pairRulingOn(game, from.id, to.id);
  const raised = ruled?.cover ? undefined : raisedCover(unhidden, stanceIn(unhidden, from), stanceIn(unhidden, to));
  const asked = look(unhidden, {
    from: from.id,
    to: to.id,
    cover: ruled?.cover ?? raised,
    concealment: ruled?.concealment,
  });
  const open = raised ? withCoverTaken(board, asked, to, raised) : asked;
  if (isDown(from)) {
    const down = { rule: open.reasons[0].rule, text: phrase(board, "isDown", { who: from.name }) };
    return { ...open, concealment: "total", sense: null, perceives: false, reasons: [down] };
  }
  const isHiding = creatureStateOf(game, to.id).hiding?.from.includes(from.id);
  const { concealment, sense } = isHiding ? perceptionOf(game, unhidden, from, to) : { ...open, sense: undefined };
  const hides = { rule: "hide", text: phrase(board, "isHiding", { who: to.name, other: from.name }) };
  const seen = {
    ...open,
    concealment,
    perceives: concealment !== "total",
    ...(isHiding && { sense: sense?.name ?? null, reasons: [...open.reasons, hides] }),
  };
  if (!board.rules.stealth || from.side === to.side || to.data.hidden) return seen;
  // A place that is only being tried has no record of what is known there.
  const unseen = scene === sceneOf(game) ? detectionOf(game, scene, from, to) : sensedState(game, unhidden, from, to);
  return { ...seen, detection: seen.perceives ? "observed" : unseen };
}

/** How a creature can attack one that it does not perceive: by its nearest square that may be named, or wildly. */
function aimAtUnseen(intent: Intent, from: Creature, to: Creature, weapon: Weapon): [Attack["aim"], AttackAim] {
  const { board } = intent.scene;
  const cells = board.space.cells;
  const away = (centre: Point): number => distanceBetween(centre, from.at);
  const centres = cells
    .cellsOf(cells.blockAt(to.at, to.size))
    .map(cells.centreOf)
    .sort((a, b) => away(a) - away(b));
  const pinpointed = centres.find((centre) => hasPinpointed(intent, from, squareOf(board, { ...to, at: centre })));
  if (pinpointed) return ["pinpoint", { square: placeFor(intent.scene, { ...to, at: pinpointed }) }];
  const isWild = rollsToHit(from, weapon) && mustSwingWild(contextOf(intent.game, GAME_MASTER, from));
  return isWild ? ["wild", {}] : ["guess", { square: placeFor(intent.scene, { ...to, at: centres[0] }) }];
}

function attackOn(intent: Intent, from: Creature, to: Creature, weapon: Weapon, perceived: boolean): Attack {
  const { game, scene } = intent;
  const { board } = scene;
  const [aim, aiming] = perceived ? (["creature", { target: to.id }] as const) : aimAtUnseen(intent, from, to, weapon);
  // A hidden creature is ruled on as if it were shown.
  const victim = to.data.hidden ? { ...to, data: { ...to.data, hidden: false } } : to;
  const made = { attacker: from, weapon, victim, aimed: perceived };
  const answer = withStamina(board, from, weapon, judgeAttackMade(intent, made, victim));
  if (!answer.possible) return { ...answer, weapon: weapon.name, aim, chance: 0 };

  const say = (name: Phrase, words?: Words): Reason => ({
    rule: (
      (aim !== "wild" && entryOf(board.rules.modifiers, "totalMiss")) ||
      board.rules.sentences[board.rules.stealth ? "attackOdds" : "wildSwing"]
    ).rule,
    text: phrase(board, name, { who: from.name, target: to.name, ...words }),
  });
  let chance = answer.hitChance;
  const reasons = [...answer.reasons];
  if (aim === "wild") {
    const unhidden = withoutHidden(scene, to);
    const aims = wildTargets(unhidden, stanceIn(unhidden, from), weapon);
    const count = aims.filter(({ target }) => target?.body.id === to.id).length;
    chance *= count / Math.max(1, aims.length);
    reasons.push(say("wildOdds", { count, aims: aims.length, chance: percent(chance) }));
  } else if (aim !== "creature") reasons.push(say(aim === "pinpoint" ? "pinpointedOdds" : "squareOdds"));

  const action = actionFor(from, weapon, aiming);
  const lays = dataOf(from, weapon)?.lays;
  const plan = (): void => {
    checkAllowed(intent, from, action);
    if (lays) planLaying(intent, from, weapon, lays, aiming);
    else planAttack(intent, from, weapon, aiming);
  };
  const isOpen = scene === sceneOf(game) && !to.data.hidden && !refusalFrom(plan);
  return { ...answer, weapon: weapon.name, aim, chance, reasons, ...(isOpen && { action }) };
}

/** `scene` is the game's, or one in which a creature has been moved to see what would follow. */
export function trueRuling(played: Game, scene: Scene, from: Creature, to: Creature): Ruling {
  const { pairRulings } = played;
  const isTried = pairRulings && scene !== sceneOf(played);
  const game = isTried ? { ...played, pairRulings: rulingsKept(pairRulings, sceneOf(played), scene) } : played;
  const intent = { game, scene, actor: GAME_MASTER, overrule: false } as const;
  const seen = trueLook(intent, from, to);
  const weapons = isDown(from) ? [] : weaponsOf(scene.board, from, game.rulingsOnly);
  return { look: seen, attacks: weapons.map((weapon) => attackOn(intent, from, to, weapon, seen.perceives)) };
}
