// Observed, hidden, undetected or unnoticed: kept up to date for each pair of foes, under a system's `stealth`.

import { entryOf } from "../../rules/rulebook.ts";
import type { Detection } from "../../rules/terms.ts";
import type { Creature } from "../../scene/creatures.ts";
import type { Scene } from "../../scene/scene.ts";
import { changeState, type Draft, witnessesOf } from "../draft.ts";
import type { Game, Hiding } from "../game.ts";
import { forgetLastSeen, reconsiderAll, setClue } from "../knowledge.ts";
import { knownScene } from "../known-to-actor.ts";
import { hasStayed, isPinpointAt } from "../positions.ts";
import { type Finding, giveClues, pinpointOf, tellOwnSide } from "../reports.ts";
import { byId, creatureStateOf, isDown, teamOf, withoutHidden } from "../seats.ts";
import { sensedState } from "./senses.ts";
import { hasShelter, needsNoShelter } from "./shelter.ts";

/** Whether an observer's mark for another is where that one now is. */
export function isMarkedTruly(game: Game, { board }: Scene, observer: Creature, other: Creature): boolean {
  return isPinpointAt(board, entryOf(creatureStateOf(game, observer.id).clues, other.id), other);
}

export function detectionOf(game: Game, scene: Scene, observer: Creature, other: Creature): Detection {
  const { perceives, noticed } = creatureStateOf(game, observer.id);
  if (perceives.includes(other.id)) return "observed";
  if (!isDown(observer) && isMarkedTruly(game, scene, observer, other)) return "hidden";
  return noticed?.includes(other.id) ? "undetected" : "unnoticed";
}

const toggled = (ids: readonly string[] = [], id: string, isIn: boolean): string[] => [
  ...ids.filter((other) => other !== id),
  ...(isIn ? [id] : []),
];

/**
 * Sets how a hider stands with one observer, as far as its stealth goes: the observer's senses may still do worse.
 * `result` is for a creature that was not yet hiding.
 */
export function setDetection(draft: Draft, hider: Creature, observer: Creature, state: Detection, result = 0): void {
  const old = creatureStateOf(draft.game, hider.id).hiding;
  if (!old && state === "observed") return;
  const isLost = state === "undetected";
  const hiding: Hiding = {
    result,
    ...old,
    from: toggled(old?.from, observer.id, state !== "observed"),
    undetectedBy: toggled(old?.undetectedBy, observer.id, isLost),
  };
  const wasMarked = isMarkedTruly(draft.game, draft.scene, observer, hider);
  const wasSeen = creatureStateOf(draft.game, observer.id).perceives.includes(hider.id);
  changeState(draft, hider.id, { hiding });
  reconsiderAll(draft, hider.id, [observer]);
  if (isLost && wasMarked) setClue(draft, observer, hider.id, undefined);
  if (isLost && wasSeen) forgetLastSeen(draft, observer, hider.id);
}

/** The foes on the map of a scene that someone knows, who are still standing. */
export const foesIn = (known: Scene, { side }: Creature): Creature[] =>
  known.creatures.filter((other) => other.side !== side && !isDown(other));

/** The scene as a creature's own side knows it, and itself there. */
export function asItKnows(game: Game, creature: Creature): [known: Scene, self: Creature] {
  const known = knownScene(game, { creatures: [creature.id] }, creature);
  return [known, known.creatureById.get(creature.id) ?? creature];
}

/** A hider is not told who has found it, but it can see for itself whom it stands in plain view of. */
function notePlainView(draft: Draft, hider: Creature, hiding: Hiding): void {
  const [known, self] = asItKnows(draft.game, hider);
  const { plainTo = [] } = hiding;
  const more = foesIn(known, hider).filter(
    (foe) => !plainTo.includes(foe.id) && !hasShelter(draft.game, known, self, foe),
  );
  if (more.length > 0)
    changeState(draft, hider.id, { hiding: { ...hiding, plainTo: [...plainTo, ...more.map(({ id }) => id)] } });
}

type Before = Pick<Draft, "game" | "scene">;

/** It was perceived, and is not now, though neither has moved. */
function hasVanished(draft: Draft, before: Before, observer: Creature, other: Creature): boolean {
  return (
    creatureStateOf(before.game, observer.id).perceives.includes(other.id) &&
    !creatureStateOf(draft.game, other.id).hiding?.undetectedBy?.includes(observer.id) &&
    [observer, other].every(({ id }) => hasStayed(id, before.scene, draft.scene))
  );
}

const unlessSame = (old: readonly string[] | undefined, ids: string[]): readonly string[] | undefined =>
  JSON.stringify(ids.sort()) === JSON.stringify(old ?? []) ? old : ids;

function updateMarks(draft: Draft, before: Before, observer: Creature): void {
  const unhidden = withoutHidden(draft.scene);
  const old = creatureStateOf(draft.game, observer.id);
  const foes = isDown(observer) ? [] : unhidden.creatures.filter(({ side }) => side !== observer.side);
  const noticed = new Set([...(old.noticed ?? []), ...old.perceives].filter((id) => unhidden.creatureById.has(id)));
  const locates: string[] = [];
  const news: Finding[] = [];
  let sensesSomeone = false;
  for (const other of foes.filter(({ id }) => !old.perceives.includes(id))) {
    const state = sensedState(draft.game, unhidden, observer, other);
    const isMarked = isMarkedTruly(draft.game, unhidden, observer, other);
    sensesSomeone ||= state === "undetected" && !noticed.has(other.id);
    if (state !== "unnoticed" || isMarked) noticed.add(other.id);
    if (state === "hidden") locates.push(other.id);
    else if (!hasVanished(draft, before, observer, other)) continue;
    forgetLastSeen(draft, observer, other.id);
    if (isMarked) continue;
    const knowsOfIt = (ally: Creature): boolean =>
      teamOf(ally) === teamOf(observer) && creatureStateOf(draft.game, ally.id).locates?.includes(other.id) === true;
    const clue = pinpointOf(draft, other);
    if (draft.scene.creatures.some(knowsOfIt) || witnessesOf(draft, other).includes(teamOf(observer)))
      setClue(draft, observer, other.id, clue);
    else news.push({ other, clue });
  }
  // A mark that a sense followed goes with it. Any other stays where it was put.
  for (const id of old.locates ?? []) if (!locates.includes(id)) setClue(draft, observer, id, undefined);
  giveClues(draft, observer, news);
  if (sensesSomeone) tellOwnSide(draft, "clue", observer, "sensesSomeone");
  changeState(draft, observer.id, {
    locates: unlessSame(old.locates, locates),
    noticed: unlessSame(old.noticed, [...noticed]),
    ...((news.length > 0 || sensesSomeone) && { takeBack: undefined }),
  });
}

/** After any action. Whoever has lost its cover is seen, and marks follow those who can be heard. */
export function settleDetection(draft: Draft, before: Before): void {
  if (!draft.scene.board.rules.stealth || draft.game.deployment) return;
  const hiders = draft.scene.creatures.filter(({ id }) => creatureStateOf(draft.game, id).hiding);
  for (const hider of hiders) {
    if (isDown(hider)) changeState(draft, hider.id, { hiding: undefined });
    reconsiderAll(draft, hider.id);
  }
  for (const hider of hiders) {
    const { hiding } = creatureStateOf(draft.game, hider.id);
    if (hiding && !needsNoShelter(draft.game, draft.scene, hider)) notePlainView(draft, hider, hiding);
  }
  for (const observer of draft.scene.creatures.toSorted(byId)) updateMarks(draft, before, observer);
}

/** Whether it hides, as far as it can tell: not once every foe that it perceives has had it in plain view. */
export function thinksItHides(game: Game, { id }: Creature): boolean {
  const { hiding, perceives } = creatureStateOf(game, id);
  return hiding !== undefined && (perceives.length === 0 || !perceives.every((foe) => hiding.plainTo?.includes(foe)));
}
