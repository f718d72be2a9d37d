// Hide and Sneak, under a system's `stealth`.

import { judgeCheck } from "../../referee/combat/check.ts";
import { type Degree, isSuccess } from "../../referee/combat/outcome.ts";
import { coverRank } from "../../rules/lookup.ts";
import type { Cover, Detection } from "../../rules/terms.ts";
import type { StealthRules } from "../../rules/turn.ts";
import type { Creature } from "../../scene/creatures.ts";
import type { Position } from "../../scene/levels.ts";
import { askFor, checkRequest } from "../dice.ts";
import { changeState, current, type Draft, tell } from "../draft.ts";
import { GAME_MASTER, type Hiding } from "../game.ts";
import { leaveToMaster } from "../hiding.ts";
import { setClue } from "../knowledge.ts";
import { knownScene } from "../known-to-actor.ts";
import type { Precondition } from "../preconditions.ts";
import { refusalOf } from "../refusal.ts";
import {
  degreeAgainst,
  entryFor,
  giveClues,
  pinpointOf,
  requestsFor,
  rollSkill,
  type SkillRoll,
  tellOwnSide,
  tellSkillRoll,
} from "../reports.ts";
import { creatureStateOf, stanceIn, withoutHidden } from "../seats.ts";
import { previewCheck } from "../view/checks.ts";
import { asItKnows, detectionOf, foesIn, setDetection } from "./detection.ts";
import { checkToFind, dcOf } from "./senses.ts";
import { concealmentFromEyes, coverFrom, hasShelter } from "./shelter.ts";

/** Against a DC it must be out of plain view of every foe that it knows of, and otherwise of one. */
export const isOutOfView: Precondition = ({ game, actor, unhidden: { board }, creature }) => {
  const { stealth } = board.rules;
  if (!stealth) return undefined;
  const known = knownScene(game, actor, creature);
  const self = known.creatureById.get(creature.id) ?? creature;
  const foes = foesIn(known, creature);
  const sees = (foe: Creature): boolean => !hasShelter(game, known, self, foe);
  const watcher = stealth.method === "dc" ? foes.find(sees) : foes.every(sees) ? foes[0] : undefined;
  return watcher && refusalOf(board, "inPlainView", { who: creature.name, other: watcher.name });
};

function changeHiding(draft: Draft, { id }: Creature, changes: Partial<Hiding>): void {
  const { hiding = { result: 0, from: [] } } = creatureStateOf(draft.game, id);
  changeState(draft, id, { hiding: { ...hiding, ...changes } });
}

const foesOf = ({ scene }: Draft, { side }: Creature): Creature[] =>
  scene.creatures.filter((other) => other.side !== side);

/** How the hider's roll goes against one observer. It is told to the game master alone. */
function degreeFrom(draft: Draft, hider: Creature, observer: Creature, tried: SkillRoll, cover: Cover): Degree {
  const unhidden = withoutHidden(draft.scene);
  const { rules } = unhidden.board;
  const { method } = rules.stealth as StealthRules;
  const modifierWith = (cover: Cover): number => {
    const check = judgeCheck(unhidden, stanceIn(unhidden, hider), rules.encounter.skills.hide, { cover });
    return check.possible ? check.modifier : 0;
  };
  const bonus = modifierWith(cover) - modifierWith("none");
  const dc = checkToFind(draft.game, unhidden, observer, hider)?.passive ?? 0;
  // Without degrees, a passive score that equals the total finds the hider.
  const degree = degreeAgainst(draft, tried, method === "degrees" ? dc : dc + 1, bonus);
  const words = {
    ...tried.words,
    other: observer.name,
    total: tried.total + bonus,
    dc,
    degree: degree.replace("-", " "),
  };
  tell(draft, {
    ...entryFor(draft, "check", hider, "against", words),
    target: observer.id,
    success: isSuccess(degree),
  });
  return degree;
}

/** Gives what decides it against each observer; nothing if it has failed against all. */
function rollToHide(draft: Draft, hider: Creature, said: "triesToHide" | "triesToSneak") {
  const { board } = draft.scene;
  const { method, dc } = board.rules.stealth as StealthRules;
  const skill = board.rules.encounter.skills.hide;
  const decreed = (success: boolean) => ({
    result: dcOf(withoutHidden(draft.scene), hider, skill),
    against: (): Degree => (success ? "success" : "failure"),
  });
  if (draft.game.rulingsOnly) return leaveToMaster(draft, hider, skill) ? decreed(true) : undefined;
  const request = checkRequest(board, skill);
  const secret = method === "degrees";
  if (secret) tellOwnSide(draft, "check", hider, said);
  else
    askFor(draft, requestsFor(board, request, previewCheck(knownScene(draft.game, draft.actor, hider), hider, skill)));
  const tried = rollSkill(draft, hider, skill, request, { secret });
  if (!tried) return undefined;
  const fails = dc !== undefined && !(draft.succeeds ?? tried.total >= dc);
  const done = said === "triesToSneak" ? "sneaksBy" : "hides";
  const entry = entryFor(draft, "check", hider, fails ? "hidesInVain" : done, { ...tried.words, dc });
  tellSkillRoll(draft, { ...entry, ...(dc !== undefined && { success: !fails }) }, hider, tried);
  if (fails) return undefined;
  if (draft.succeeds !== undefined) return decreed(draft.succeeds);
  return {
    result: tried.total,
    against: (observer: Creature, cover: Cover) => degreeFrom(draft, hider, observer, tried, cover),
  };
}

/** For the game master alone: the hider may not know of the foe, or of the sense that it sees by. */
function tellInPlainView(draft: Draft, hider: Creature, foe: Creature): void {
  tell(draft, { ...entryFor(draft, "check", hider, "staysInView", { other: foe.name }), target: foe.id });
}

/** It hides from every foe against whom it has shelter and rolls well enough, known to it or not. */
export function hideFromEach(draft: Draft, hider: Creature): void {
  const rolled = rollToHide(draft, hider, "triesToHide");
  if (!rolled) return;
  const unhidden = withoutHidden(draft.scene);
  const hasDegrees = unhidden.board.rules.stealth?.method === "degrees";
  const [known, self] = asItKnows(draft.game, hider);
  const plainTo = foesIn(known, hider).filter((foe) => !hasShelter(draft.game, known, self, foe));
  changeHiding(draft, hider, { result: rolled.result, plainTo: plainTo.map(({ id }) => id) });
  for (const foe of foesOf(draft, hider)) {
    const isSheltered = hasShelter(draft.game, unhidden, hider, foe);
    if (!isSheltered) tellInPlainView(draft, hider, foe);
    const isUnseen = isSheltered && isSuccess(rolled.against(foe, coverFrom(draft.game, unhidden, hider, foe)));
    // With degrees, hiding does not take away a square that is known, and a failure leaves things as they were.
    const knowsWhere = ["observed", "hidden"].includes(detectionOf(draft.game, unhidden, foe, hider));
    if (isUnseen) setDetection(draft, hider, foe, hasDegrees && knowsWhere ? "hidden" : "undetected");
    else if (!hasDegrees) setDetection(draft, hider, foe, "observed");
  }
}

const SNEAK_OUTCOMES: Readonly<Record<Degree, Detection>> = {
  "critical-success": "undetected",
  success: "undetected",
  failure: "hidden",
  "critical-failure": "observed",
};

/** Makes a move unseen by the foes who do not observe it as it starts, and then rolls against them. */
export function sneak(draft: Draft, start: Creature, move: () => readonly Position[]): void {
  const unaware = foesOf(draft, start).filter(
    ({ id }) => !creatureStateOf(draft.game, id).perceives.includes(start.id),
  );
  const old = creatureStateOf(draft.game, start.id).hiding;
  if (draft.game.rulingsOnly && draft.actor !== GAME_MASTER) {
    move();
    rollToHide(draft, current(draft, start), "triesToSneak");
    return;
  }
  const [known, self] = asItKnows(draft.game, start);
  const plainTo = foesIn(known, start).filter(
    (foe) => (old?.plainTo?.includes(foe.id) ?? !old) && concealmentFromEyes(draft.game, known, self, foe) !== "total",
  );
  const from = [...new Set([...(old?.from ?? []), ...unaware.map(({ id }) => id)])];
  changeHiding(draft, start, { from, plainTo: plainTo.map(({ id }) => id), sneaking: true });
  const wasMarked = unaware.filter((foe) => detectionOf(draft.game, draft.scene, foe, start) === "hidden");
  const way = move();
  const hider = current(draft, start);
  const unhidden = withoutHidden(draft.scene);
  const { rules } = unhidden.board;
  const rolled = rollToHide(draft, hider, "triesToSneak");
  for (const foe of foesOf(draft, start)) if (!unaware.includes(foe)) tellInPlainView(draft, hider, foe);
  for (const foe of unaware) {
    // Cover helps only as far as it was had all the way.
    const covers = [start, ...way].map(({ at, level, altitude }) =>
      coverFrom(draft.game, unhidden, { ...hider, at, level, altitude }, foe),
    );
    const least = covers.reduce((a, b) => (coverRank(rules, b) < coverRank(rules, a) ? b : a));
    const isSheltered = hasShelter(draft.game, unhidden, hider, foe);
    if (!isSheltered) tellInPlainView(draft, hider, foe);
    const state = isSheltered && rolled ? SNEAK_OUTCOMES[rolled.against(foe, least)] : "observed";
    setDetection(draft, hider, foe, state);
    if (!wasMarked.includes(foe)) continue;
    setClue(draft, foe, hider.id, undefined);
    if (state !== "undetected") giveClues(draft, foe, [{ other: hider, clue: pinpointOf(draft, hider) }]);
  }
  changeHiding(draft, hider, { result: rolled?.result ?? 0, sneaking: undefined });
}
