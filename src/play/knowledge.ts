// Every change to the scene goes through here, so that what each creature knows keeps up with it.

import { groupBy } from "../geometry/groups.ts";
import { type Box, boxAround, distanceBetween, EPSILON } from "../geometry/point.ts";
import { bestCover, coverSourcesOf } from "../referee/sight/cover.ts";
import { pairOf } from "../referee/sight/pair.ts";
import { isEyes, type Perception, perceive } from "../referee/sight/perceive.ts";
import { sightlineOf } from "../referee/sight/sightline.ts";
import { entryOf } from "../rules/rulebook.ts";
import { describeHeight, inUnits } from "../scene/board.ts";
import type { Creature } from "../scene/creatures.ts";
import { liftOf } from "../scene/levels.ts";
import { reviseScene, type Scene } from "../scene/scene.ts";
import type { CreatureData } from "../scene/schema.ts";
import { knowledgeOn } from "./board-changes.ts";
import { changeState, current, type Draft, type Telling, tell } from "./draft.ts";
import { type Clue, type Game, rememberScene } from "./game.ts";
import { touchGround } from "./memory/explore.ts";
import { explore, learnHolesBefore } from "./memory/look-round.ts";
import { exploreByLights } from "./memory/newly-lit.ts";
import { perceiveSpot, unblockedViewOf } from "./memory/senses.ts";
import { pairRulingOn, rulingsKept } from "./pair-rulings.ts";
import { phrase, placeOf } from "./phrases.ts";
import { isPinpointAt, positionOfMark } from "./positions.ts";
import { withEntry, withoutGaps } from "./records.ts";
import { bearingMargin, lightChanges, mapChanges, meetsAny, terrainChanges } from "./scene-changes.ts";
import { byId, creatureStateOf, isDown, privateTeam, stanceIn, teamOf, withoutHidden } from "./seats.ts";
import { hasShelter, needsNoShelter } from "./stealth/shelter.ts";
import { isFighting } from "./turns.ts";
import { publicDataOf } from "./view/creature-data.ts";
import { describeHeightTo } from "./view/known-levels.ts";

/** How one creature perceives another, hiding and the game master's word counted. */
export function perceptionOf(game: Game, unhidden: Scene, observer: Creature, other: Creature): Perception {
  const hidden = creatureStateOf(game, other.id).hiding?.from.includes(observer.id);
  const senses = hidden ? observer.senses.filter((sense) => !isEyes(sense)) : observer.senses;
  const ruled = pairRulingOn(game, observer.id, other.id)?.concealment;
  const overrides = ruled && (!hidden || ruled === "total") ? { concealment: ruled } : undefined;
  return perceive(
    pairOf(unhidden, stanceIn(unhidden, observer), stanceIn(unhidden, other), undefined, overrides),
    {},
    senses,
  );
}

/** Whether a creature has concealment from an observer's eyes, or cover on their line. Glass gives neither. */
export function canHideFrom(unhidden: Scene, hider: Creature, observer: Creature): boolean {
  const pair = pairOf(unhidden, stanceIn(unhidden, observer), stanceIn(unhidden, hider));
  const line = sightlineOf(pair, "sight");
  const { concealment } = perceive(pair, { sight: line }, observer.senses.filter(isEyes));
  return concealment !== "none" || bestCover(coverSourcesOf(pair, line.end, line.hiders)) !== "none";
}

export function stopHidingFrom(draft: Draft, hider: string, observer: string): void {
  const { hiding } = creatureStateOf(draft.game, hider);
  if (!hiding) return;
  const others = (ids: readonly string[]): string[] => ids.filter((id) => id !== observer);
  const { from, undetectedBy } = hiding;
  changeState(draft, hider, {
    hiding: { ...hiding, from: others(from), ...(undetectedBy && { undetectedBy: others(undetectedBy) }) },
  });
}

function staysHidden(game: Game, unhidden: Scene, hider: Creature, observer: Creature): boolean {
  if (pairRulingOn(game, observer.id, hider.id)?.hidden) return true;
  if (!unhidden.board.rules.stealth) return canHideFrom(unhidden, hider, observer);
  return needsNoShelter(game, unhidden, hider) || hasShelter(game, unhidden, hider, observer);
}

type Unstamped<T> = T extends unknown ? Omit<T, "time" | "round"> : never;
export type NewClue = Unstamped<Clue>;

export function setClue(draft: Draft, observer: Creature, other: string, clue: NewClue | undefined): void {
  const { clock, encounter } = draft.game;
  const stamped = clue && { ...clue, time: clock, ...(encounter && { round: encounter.round }) };
  changeState(draft, observer.id, { clues: withEntry(creatureStateOf(draft.game, observer.id).clues, other, stamped) });
}

/** Kept apart from the other clues to a creature: a sound that wiped the mark would tell who had made it. */
const lastSeenKey = (id: string): string => `_seen:${id}`;

/** Judges again which of some creatures an observer perceives. `before` is the scene in which it last judged them. */
function reconsider(draft: Draft, observer: Creature, others: readonly Pick<Creature, "id">[], before: Scene): void {
  const unhidden = withoutHidden(draft.scene);
  let perceives: Set<string> | undefined;
  const { perceives: old } = creatureStateOf(draft.game, observer.id);
  for (const { id } of others) {
    const other = unhidden.creatureById.get(id);
    if (
      other &&
      creatureStateOf(draft.game, id).hiding?.from.includes(observer.id) &&
      !staysHidden(draft.game, unhidden, other, observer)
    )
      stopHidingFrom(draft, id, observer.id);
    const isFoe = other !== undefined && other.side !== observer.side;
    const perceived =
      isFoe && !isDown(observer) && perceptionOf(draft.game, unhidden, observer, other).concealment !== "total";
    if (perceived) learnHolesBefore(draft, observer, other);
    if (perceived === (perceives?.has(id) ?? old.includes(id))) continue;
    perceives ??= new Set(old);
    if (perceived) {
      perceives.add(id);
      noteSighting(draft, observer, other);
    } else perceives.delete(id);
    // One that the game master takes away or hides, or whose level goes, leaves no trace.
    const was = !perceived && isFoe && before.creatureById.get(id);
    const last = was && unhidden.board.levels.some((level) => level.id === was.level.id) && was;
    if (last) forgetLastSeen(draft, observer, id);
    if (last && unhidden.board.rules.stealth) dropMarksElsewhere(draft, observer, last);
    setClue(draft, observer, id, undefined);
    setClue(
      draft,
      observer,
      lastSeenKey(id),
      last ? { kind: "last-seen", creature: publicDataOf(before, last) } : undefined,
    );
  }
  // Written once: each write copies the table of states.
  if (perceives) changeState(draft, observer.id, { perceives: [...perceives].sort() });
}

/** A side keeps only the latest place where it lost sight of someone. */
export function forgetLastSeen(draft: Draft, observer: Creature, id: string): void {
  for (const ally of draft.scene.creatures) {
    if (teamOf(ally) === teamOf(observer) && entryOf(creatureStateOf(draft.game, ally.id).clues, lastSeenKey(id)))
      setClue(draft, ally, lastSeenKey(id), undefined);
  }
}

/** A side that has seen someone at one place knows that its marks for it at others are out of date. */
function dropMarksElsewhere(draft: Draft, observer: Creature, seen: Creature): void {
  for (const ally of draft.scene.creatures.filter((other) => teamOf(other) === teamOf(observer))) {
    const clue = entryOf(creatureStateOf(draft.game, ally.id).clues, seen.id);
    if (clue?.kind === "pinpoint" && !isPinpointAt(draft.scene.board, clue, seen))
      setClue(draft, ally, seen.id, undefined);
  }
}

function noteSighting({ game, scene, sighted, informed }: Draft, observer: Creature, creature: Creature): void {
  const team = teamOf(observer);
  const knowsAlready = (ally: Creature): boolean =>
    teamOf(ally) === team && creatureStateOf(game, ally.id).perceives.includes(creature.id);
  if (sighted.get(creature.id)?.by.has(team) || scene.creatures.some(knowsAlready)) return;
  informed.add(team);
  const sighting = sighted.get(creature.id) ?? { creature, by: new Set<string>() };
  sighted.set(creature.id, sighting);
  sighting.by.add(team);
}

/** Judges again who perceives a creature, after a change that is not in the scene. */
export function reconsiderAll(draft: Draft, id: string, observers = draft.scene.creatures): void {
  for (const observer of observers) reconsider(draft, observer, [{ id }], draft.scene);
}

/**
 * A pinpoint goes when its holder stands there. Without turns, so does any clue to a spot that it perceives, and a
 * sound once it is a whole move from where it listened.
 */
function dropDisproved(draft: Draft, observer: Creature): void {
  const unhidden = withoutHidden(draft.scene);
  const fighting = isFighting(draft.game, observer.id);
  for (const [id, clue] of Object.entries(creatureStateOf(draft.game, observer.id).clues)) {
    const spot = positionOfMark(unhidden.board, clue);
    const away = Math.hypot(distanceBetween(spot.at, observer.at), liftOf(spot) - liftOf(observer));
    if ("from" in clue && !fighting && away > observer.speed) setClue(draft, observer, id, undefined);
    if ("from" in clue || clue.time === draft.game.clock) continue;
    const disproved = fighting
      ? away <= observer.size / 2 + EPSILON
      : perceiveSpot(unhidden, stanceIn(unhidden, observer), spot.at, spot).concealment !== "total";
    if (disproved) setClue(draft, observer, id, undefined);
  }
}

/** Brings knowledge up to date with the changes since a scene; without one, with everything. */
export function updateKnowledge(draft: Draft, before?: Scene): void {
  if (draft.game.deployment) return;
  const { scene } = draft;
  const [was, unhidden] = [withoutHidden(before ?? scene), withoutHidden(scene)];
  const terrain = terrainChanges(was.terrain, unhidden.terrain);
  const light = lightChanges(was, unhidden);
  const ground = mapChanges(was, unhidden);
  const margin = bearingMargin(scene.board);
  const isNew = (creature: Creature): boolean => before?.creatureById.get(creature.id) !== creature;
  const isLit = ({ at }: Creature): boolean => light.length > 0 && meetsAny(light, boxAround([at]));
  const gone = was.creatures.filter(({ id }) => !scene.creatureById.has(id));
  const changed = [...scene.creatures.filter((creature) => isNew(creature) || isLit(creature)), ...gone];
  const between = (a: Creature, b: Creature): Box => boxAround([a.at, b.at], margin + Math.max(a.size, b.size));

  const nearLight: Creature[] = [];
  for (const observer of scene.creatures) {
    const moved = isNew(observer);
    const others =
      moved || (observer.data.hidden && terrain.length > 0)
        ? [...scene.creatures, ...gone]
        : terrain.length > 0
          ? [...changed, ...scene.creatures.filter((other) => meetsAny(terrain, between(observer, other)))]
          : changed;
    reconsider(draft, observer, others, before ?? scene);
    if (isDown(observer)) continue;
    if (moved || meetsAny(terrain, boxAround([observer.at], observer.size / 2 + 2 * scene.board.space.cells.cell)))
      touchGround(draft, observer, observer.at);
    if (moved && before) dropDisproved(draft, observer);
    const isNear = (changes: readonly Box[], within?: number): boolean =>
      changes.length > 0 && meetsAny(changes, unblockedViewOf(unhidden, observer).box, within);
    if (moved || isNear(ground, margin)) explore(draft, observer);
    else if (isNear(light)) nearLight.push(observer);
  }
  if (nearLight.length > 0) exploreByLights(draft, nearLight, was);
}

export function setScene(draft: Draft, scene: Scene): void {
  const { game, scene: before } = draft;
  draft.scene = scene;
  draft.game = { ...game, scene: rememberScene(scene), ...knowledgeOn(scene, before, game) };
  if (game.pairRulings) draft.game = { ...draft.game, pairRulings: rulingsKept(game.pairRulings, before, scene) };
  updateKnowledge(draft, before);
}

/** A field given as `undefined` is taken out. */
export function changeCreature(draft: Draft, creature: Pick<Creature, "id">, changes: Partial<CreatureData>): Creature {
  const { data } = current(draft, creature);
  if (Object.entries(changes).some(([field, value]) => data[field as keyof CreatureData] !== value)) {
    const creatures = draft.scene.data.creatures.map((old) =>
      old === data ? withoutGaps({ ...data, ...changes }) : old,
    );
    setScene(draft, reviseScene(draft.scene, { creatures }));
  }
  return current(draft, creature);
}

export function putAt(draft: Draft, creature: Creature, at: Creature["at"]): Creature {
  return changeCreature(draft, creature, { at: inUnits(draft.scene.board, at) });
}

/** Tells of each creature that has come into view since this was last called. */
export function tellSightings(draft: Draft): void {
  const { board } = draft.scene;
  for (const { creature, by } of [...draft.sighted.values()].sort((a, b) => byId(a.creature, b.creature))) {
    const words = (height: string) => ({ who: creature.name, place: placeOf(board, creature) + height });
    const heights = groupBy([...by], (team) => describeHeightTo(draft.game, [team], creature));
    const truly = words(describeHeight(board, { level: creature.level, altitude: Math.max(0, creature.altitude) }));
    const others = [...by].map((team) => team.replace(privateTeam(""), "")).join(", ");
    const entry = { kind: "perceive", who: creature.id } as const;
    tell(
      draft,
      { ...entry, text: phrase(board, "noticedBy", { ...truly, others }) },
      ...[...heights].map(
        ([height, teams]): Telling => [teams, { ...entry, text: phrase(board, "appears", words(height)) }],
      ),
    );
  }
  draft.sighted.clear();
}
