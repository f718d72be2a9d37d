// Every change to the scene goes through here, so that what each creature knows keeps up with it.
import { type Box, boxAround, distanceBetween, EPSILON } from "../geometry/point.ts";
import { bestCover, sheltersOf } from "../referee/sight/cover.ts";
import { pairOf } from "../referee/sight/pair.ts";
import { isEyes, type Perception, perceive } from "../referee/sight/perceive.ts";
import { sightlineOf } from "../referee/sight/sightline.ts";
import { entryOf } from "../rules/rulebook.ts";
import { inSquares, inUnits } from "../scene/board.ts";
import type { Creature } from "../scene/creatures.ts";
import { reviseScene, type Scene } from "../scene/scene.ts";
import type { CreatureData } from "../scene/schema.ts";
import { bearingMargin, lightChanges, mapChanges, meetsAny, terrainChanges } from "./changes.ts";
import { type Clue, type Game, rememberScene } from "./game.ts";
import { explore, memoriesOn, touchGround } from "./memory/explore.ts";
import { exploreByLights } from "./memory/newly-lit.ts";
import { perceiveSpot, unblockedViewOf } from "./memory/senses.ts";
import { changeMind, current, type Play, tell } from "./play.ts";
import { withEntry, withoutGaps } from "./records.ts";
import { byId, isDown, knowerOf, mindOf, privateKnower, stanceIn, withoutHidden } from "./seats.ts";
import { isFighting } from "./turns.ts";
import { likenessOf } from "./view/likeness.ts";
import { phrase, placeOf } from "./words.ts";

/** How one creature perceives another, hiding counted. */
export function perceptionOf(game: Game, stage: Scene, observer: Creature, other: Creature): Perception {
  const hidden = mindOf(game, other.id).hiding?.from.includes(observer.id);
  const senses = hidden ? observer.senses.filter((sense) => !isEyes(sense)) : observer.senses;
  return perceive(pairOf(stage, stanceIn(stage, observer), stanceIn(stage, other)), {}, senses);
}

/** Whether a creature has concealment from an observer's eyes, or cover on their line. Glass gives neither. */
export function canHideFrom(stage: Scene, hider: Creature, observer: Creature): boolean {
  const pair = pairOf(stage, stanceIn(stage, observer), stanceIn(stage, hider));
  const line = sightlineOf(pair, "anything");
  const { concealment } = perceive(pair, { anything: line }, observer.senses.filter(isEyes));
  return concealment !== "none" || bestCover(sheltersOf(pair, line.end, line.hiders)) !== "none";
}

export function stopHidingFrom(play: Play, hider: string, observer: string): void {
  const { hiding } = mindOf(play.game, hider);
  if (hiding) changeMind(play, hider, { hiding: { ...hiding, from: hiding.from.filter((id) => id !== observer) } });
}

type Unstamped<T> = T extends unknown ? Omit<T, "time" | "round"> : never;
export type NewClue = Unstamped<Clue>;

export function setClue(play: Play, observer: Creature, other: string, clue: NewClue | undefined): void {
  const { clock, encounter } = play.game;
  const stamped = clue && { ...clue, time: clock, ...(encounter && { round: encounter.round }) };
  changeMind(play, observer.id, { clues: withEntry(mindOf(play.game, observer.id).clues, other, stamped) });
}

/** Kept apart from the other clues to a creature: a sound that wiped the mark would tell who had made it. */
const lastSeenKey = (id: string): string => `_seen:${id}`;

/** Judges again which of some creatures an observer perceives. `before` is the scene in which it last judged them. */
function reconsider(play: Play, observer: Creature, others: readonly Pick<Creature, "id">[], before: Scene): void {
  const stage = withoutHidden(play.scene);
  let perceives: Set<string> | undefined;
  const { perceives: old } = mindOf(play.game, observer.id);
  for (const { id } of others) {
    const other = stage.creatureById.get(id);
    if (other && mindOf(play.game, id).hiding?.from.includes(observer.id) && !canHideFrom(stage, other, observer))
      stopHidingFrom(play, id, observer.id);
    const isFoe = other !== undefined && other.side !== observer.side;
    const perceived =
      isFoe && !isDown(observer) && perceptionOf(play.game, stage, observer, other).concealment !== "total";
    if (perceived === (perceives?.has(id) ?? old.includes(id))) continue;
    perceives ??= new Set(old);
    if (perceived) {
      perceives.add(id);
      noteSighting(play, observer, other);
    } else perceives.delete(id);
    // One that the game master takes away, or hides, leaves no trace.
    const last = !perceived && isFoe && before.creatureById.get(id);
    if (last) forgetLastSeen(play, observer, id);
    setClue(play, observer, id, undefined);
    setClue(
      play,
      observer,
      lastSeenKey(id),
      last ? { kind: "last-seen", creature: likenessOf(before, last) } : undefined,
    );
  }
  // Written once: each write copies the table of minds.
  if (perceives) changeMind(play, observer.id, { perceives: [...perceives].sort() });
}

/** A side keeps only the latest place where it lost sight of someone. */
function forgetLastSeen(play: Play, observer: Creature, id: string): void {
  for (const ally of play.scene.creatures) {
    if (knowerOf(ally) === knowerOf(observer) && entryOf(mindOf(play.game, ally.id).clues, lastSeenKey(id)))
      setClue(play, ally, lastSeenKey(id), undefined);
  }
}

function noteSighting({ game, scene, sighted, informed }: Play, observer: Creature, creature: Creature): void {
  const knower = knowerOf(observer);
  const knowsAlready = (ally: Creature): boolean =>
    knowerOf(ally) === knower && mindOf(game, ally.id).perceives.includes(creature.id);
  if (sighted.get(creature.id)?.by.has(knower) || scene.creatures.some(knowsAlready)) return;
  informed.add(knower);
  const sighting = sighted.get(creature.id) ?? { creature, by: new Set<string>() };
  sighted.set(creature.id, sighting);
  sighting.by.add(knower);
}

/** Judges again who perceives a creature, after a change that is not in the scene. */
export function reconsiderAll(play: Play, id: string): void {
  for (const observer of play.scene.creatures) reconsider(play, observer, [{ id }], play.scene);
}

/**
 * A pinpoint goes when its holder stands there. Without turns, so does any clue to a spot that it perceives, and a
 * sound once it is a whole move from where it listened.
 */
function dropDisproved(play: Play, observer: Creature): void {
  const stage = withoutHidden(play.scene);
  const fighting = isFighting(play.game, observer.id);
  for (const [id, clue] of Object.entries(mindOf(play.game, observer.id).clues)) {
    if ("from" in clue && !fighting && distanceBetween(inSquares(stage.board, clue.from), observer.at) > observer.speed)
      setClue(play, observer, id, undefined);
    const place = clue.kind === "pinpoint" ? clue.at : clue.kind === "last-seen" ? clue.creature.at : undefined;
    if (typeof place !== "object" || clue.time === play.game.clock) continue;
    const at = inSquares(stage.board, place);
    const disproved = fighting
      ? distanceBetween(at, observer.at) <= observer.size / 2 + EPSILON
      : perceiveSpot(stage, stanceIn(stage, observer), at).concealment !== "total";
    if (disproved) setClue(play, observer, id, undefined);
  }
}

/** Brings knowledge up to date with the changes since a scene; without one, with everything. */
export function notice(play: Play, before?: Scene): void {
  if (play.game.deployment) return;
  const { scene } = play;
  const [was, stage] = [withoutHidden(before ?? scene), withoutHidden(scene)];
  const terrain = terrainChanges(was.terrain, stage.terrain);
  const light = lightChanges(was, stage);
  const ground = mapChanges(was, stage);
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
    reconsider(play, observer, others, before ?? scene);
    if (isDown(observer)) continue;
    if (moved || meetsAny(terrain, boxAround([observer.at], observer.size / 2 + 2 * scene.board.space.cells.cell)))
      touchGround(play, observer, observer.at);
    if (moved && before) dropDisproved(play, observer);
    const isNear = (changes: readonly Box[], within?: number): boolean =>
      changes.length > 0 && meetsAny(changes, unblockedViewOf(stage, observer).box, within);
    if (moved || isNear(ground, margin)) explore(play, observer);
    else if (isNear(light)) nearLight.push(observer);
  }
  if (nearLight.length > 0) exploreByLights(play, nearLight, was);
}

export function setScene(play: Play, scene: Scene): void {
  const { game, scene: before } = play;
  play.scene = scene;
  play.game = { ...game, scene: rememberScene(scene), memories: memoriesOn(scene, before, game.memories) };
  notice(play, before);
}

/** A field given as `undefined` is taken out. */
export function changeCreature(play: Play, creature: Pick<Creature, "id">, changes: Partial<CreatureData>): Creature {
  const { data } = current(play, creature);
  if (Object.entries(changes).some(([field, value]) => data[field as keyof CreatureData] !== value)) {
    const creatures = play.scene.data.creatures.map((old) =>
      old === data ? withoutGaps({ ...data, ...changes }) : old,
    );
    setScene(play, reviseScene(play.scene, { creatures }));
  }
  return current(play, creature);
}

export function putAt(play: Play, creature: Creature, at: Creature["at"]): Creature {
  return changeCreature(play, creature, { at: inUnits(play.scene.board, at) });
}

/** Tells of each creature that has come into view since this was last called. */
export function tellSightings(play: Play): void {
  const { board } = play.scene;
  for (const { creature, by } of [...play.sighted.values()].sort((a, b) => byId(a.creature, b.creature))) {
    const words = { who: creature.name, place: placeOf(board, creature) };
    const others = [...by].map((knower) => knower.replace(privateKnower(""), "")).join(", ");
    const entry = { kind: "perceive", who: creature.id } as const;
    tell(play, { ...entry, text: phrase(board, "noticedBy", { ...words, others }) }, [
      [...by],
      { ...entry, text: phrase(board, "appears", words) },
    ]);
  }
  play.sighted.clear();
}
