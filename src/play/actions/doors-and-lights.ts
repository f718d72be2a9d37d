// Doors and lights.

import { boxOfShape } from "../../geometry/edges.ts";
import {
  type Box,
  boxAround,
  boxesMeet,
  distanceBetween,
  distanceToSegment,
  nearestShare,
  type Point,
  pointAlong,
} from "../../geometry/point.ts";
import { isWithin } from "../../referee/distance.ts";
import { lineIsClear, shadowsFor } from "../../referee/sight/clear.ts";
import { refuse, unknownName } from "../../rules/faults.ts";
import { inSquares } from "../../scene/board.ts";
import type { Creature } from "../../scene/creatures.ts";
import { reviseScene, type Scene } from "../../scene/scene.ts";
import type { LightData, PieceData } from "../../scene/schema.ts";
import { type Actor, GAME_MASTER, type Game, sceneOf } from "../game.ts";
import { feelAround } from "../memory/explore.ts";
import { isDoor } from "../memory/guise.ts";
import { tileAt, tilesInBox } from "../memory/lattice.ts";
import { recallFittings } from "../memory/recall.ts";
import { changeCreature, setScene } from "../notice.ts";
import { type Play, tell, witnessesOf } from "../play.ts";
import { withoutGaps } from "../records.ts";
import { forbid } from "../refusal.ts";
import { knowersOf, stanceIn } from "../seats.ts";
import { cached } from "../sharing.ts";
import { groundKnownTo } from "../view/known-ground.ts";
import { type Phrase, phrase } from "../words.ts";
import { entryFor, insist, tellOwnSide, tellWitnesses } from "./deed.ts";
import type { Action } from "./schema.ts";

/** A door or a fixed light, as the actor knows it. `at` is where a creature would lay its hand on it. */
export interface Fitting {
  readonly id: string;
  readonly on: boolean;
  readonly at: Point;
}

/** In squares: a remembered door or light is the true one that lies this near. */
const SAME_PLACE = 1e-4;

/** The nearest point of some lines, kept off their ends, where walls join them. */
function handleOf(lines: readonly (readonly Point[])[], from: Point): Point {
  const handles = lines.flatMap((line) =>
    line.slice(1).map((end, i) => pointAlong(line[i], end, 0.05 + 0.9 * nearestShare(...from, ...line[i], ...end))),
  );
  return handles.reduce((best, next) => (distanceBetween(next, from) < distanceBetween(best, from) ? next : best));
}

function isAtHand(scene: Scene, creature: Creature, at: Point): boolean {
  const { rules, space } = scene.board;
  return isWithin(space.footprintOf(creature), Math.max(rules.sight.near, space.spacing), at);
}

interface Known {
  readonly doors: readonly { readonly data: PieceData; readonly lines: readonly (readonly Point[])[] }[];
  readonly lights: readonly { readonly data: LightData; readonly at: Point }[];
}

/** At least those in a box. */
function knownFittings(game: Game, actor: Actor, around: Box): Known {
  const { board, terrain, lights } = sceneOf(game);
  if (actor === GAME_MASTER) {
    const doors = cached(terrain, "doors", [], () =>
      terrain.pieces
        .filter(({ kind }) => isDoor(board, kind.type))
        .map(({ data, shape }) => ({ data, lines: shape.lines ?? [] })),
    );
    return { doors, lights };
  }
  const { memory } = groundKnownTo(game, knowersOf(game, actor));
  const recalled = tilesInBox(around, board.bounds).flatMap((place) => {
    const tile = tileAt(memory, place);
    return tile ? recallFittings(place, tile) : [];
  });
  // A door is in every tile that it touches.
  const doors = new Map(recalled.flatMap(({ doors }) => doors).map((door) => [door.id, door]));
  return {
    doors: [...doors.values()].map((data) => ({
      data,
      lines: [(data.line ?? []).map((point) => inSquares(board, point))],
    })),
    lights: recalled.flatMap(({ lights }) => lights).map((data) => ({ data, at: inSquares(board, data.at as Point) })),
  };
}

/** The doors and lights within a creature's reach; with `anywhere`, all that the actor knows. */
export function fittingsFor(
  game: Game,
  actor: Actor,
  creature: Creature,
  anywhere = false,
): Record<keyof Known, Fitting[]> {
  const scene = sceneOf(game);
  const { bounds, rules, space } = scene.board;
  const reach = anywhere ? 2 * (bounds.right + bounds.bottom) : creature.size + rules.sight.near + 2 * space.spacing;
  const around = boxAround([creature.at], reach);
  const { doors, lights } = knownFittings(game, actor, around);
  const atHand = ({ at }: Fitting): boolean => anywhere || isAtHand(scene, creature, at);
  return {
    doors: doors
      .filter((door) => boxesMeet(around, boxOfShape(door)))
      .map(({ data, lines }) => ({ id: data.id as string, on: data.open === true, at: handleOf(lines, creature.at) }))
      .filter(atHand),
    lights: lights
      .filter(({ at }) => boxesMeet(around, boxAround([at])))
      .map(({ data, at }) => ({ id: data.id as string, on: data.lit !== false, at }))
      .filter(atHand),
  };
}

function isUnwalled({ scene, overrule }: Play, creature: Creature, at: Point): boolean {
  const { eye } = stanceIn(scene, creature);
  const near = pointAlong(at, eye, Math.min(1, SAME_PLACE / distanceBetween(at, eye)));
  return overrule || lineIsClear(scene.terrain, shadowsFor(scene.terrain, eye), eye, near);
}

/** A secret door that has once opened is a secret no longer. */
function swing(play: Play, door: PieceData, open: boolean): void {
  const swung = withoutGaps({ ...door, open: open || undefined, secret: open ? undefined : door.secret });
  setScene(
    play,
    reviseScene(play.scene, { terrain: play.scene.data.terrain.map((old) => (old === door ? swung : old)) }),
  );
}

function kindle(play: Play, light: LightData, lit: boolean): void {
  const lights = play.scene.data.lights.map((old) => (old === light ? { ...light, lit } : old));
  setScene(play, reviseScene(play.scene, { lights }));
}

function byMaster<T extends { readonly id?: string | undefined }>(
  play: Play,
  entries: readonly T[],
  field: "door" | "light",
  id: string | undefined,
  said: Phrase,
): T {
  const { board } = play.scene;
  if (play.actor !== GAME_MASTER || id === undefined) forbid(board, "needsWho");
  tell(play, { kind: field, text: phrase(board, said, { who: phrase(board, "theMaster") }) });
  return (
    entries.find((entry) => entry.id === id) ??
    refuse(
      [field],
      unknownName(
        field,
        id,
        entries.map((entry) => `${entry.id}`),
      ),
    )
  );
}

function fittingNamed(play: Play, creature: Creature, list: keyof Known, id: string): Fitting {
  const found = fittingsFor(play.game, play.actor, creature, play.overrule)[list].find((fitting) => fitting.id === id);
  return found ?? forbid(play.scene.board, list === "doors" ? "noDoor" : "noLight");
}

export function door(play: Play, creature: Creature | undefined, { door: id, open }: Action<"door">): void {
  const { board } = play.scene;
  const { doors } = knownFittings(play.game, GAME_MASTER, board.bounds);
  const said = open ? "opens" : "closes";
  if (!creature) {
    swing(
      play,
      byMaster(
        play,
        doors.map(({ data }) => data),
        "door",
        id,
        said,
      ),
      open,
    );
    return;
  }
  insist(play, creature, open ? "open-door" : "close-door");
  const { at, on } = fittingNamed(play, creature, "doors", id);
  if (on === open) forbid(board, open ? "alreadyOpen" : "alreadyClosed");
  const isThere = ({ data, lines }: Known["doors"][number]): boolean =>
    play.actor === GAME_MASTER
      ? data.id === id
      : (!data.secret || data.open === true) &&
        lines.some((line) =>
          line.slice(1).some((end, i) => distanceToSegment(...at, ...line[i], ...end) <= SAME_PLACE),
        );
  const reached = isUnwalled(play, creature, at);
  const found = reached ? doors.find((each) => isThere(each) && (each.data.open === true) === on) : undefined;
  if (!found) tellOwnSide(play, "door", creature, "notAsRemembered");
  else if (open && found.data.locked && !play.overrule) tellWitnesses(play, "door", creature, "locked");
  else {
    const before = witnessesOf(play, creature);
    swing(play, found.data, open);
    tell(play, entryFor(play, "door", creature, said), [[...new Set([...before, ...witnessesOf(play, creature)])]]);
  }
  if (reached) feelAround(play, creature, at);
}

/** Without `light`, or with the creature's own id, it is the light that the creature carries. */
export function light(play: Play, creature: Creature | undefined, { light: id, lit }: Action<"light">): void {
  const { board, lights, data } = play.scene;
  const said = lit ? "lights" : "douses";
  if (!creature) {
    kindle(play, byMaster(play, data.lights, "light", id, said), lit);
    return;
  }
  insist(play, creature, lit ? "light" : "douse");
  const before = witnessesOf(play, creature);
  const already = lit ? "alreadyLit" : "alreadyOut";
  if (id === undefined || id === creature.id) {
    const carried = creature.data.light ?? forbid(board, "noLight");
    if (creature.light?.lit === lit) forbid(board, already);
    changeCreature(play, creature, { light: { ...carried, lit } });
  } else {
    const { at, on } = fittingNamed(play, creature, "lights", id);
    if (on === lit) forbid(board, already);
    const reached = isUnwalled(play, creature, at);
    const isThere = (each: (typeof lights)[number]): boolean =>
      play.actor === GAME_MASTER ? each.id === id : distanceBetween(each.at, at) <= SAME_PLACE && each.lit === on;
    const found = reached ? lights.find(isThere) : undefined;
    if (found) kindle(play, found.data, lit);
    if (reached) feelAround(play, creature, at);
    if (!found) {
      tellOwnSide(play, "light", creature, "notAsRemembered");
      return;
    }
  }
  tell(play, entryFor(play, "light", creature, said), [[...new Set([...before, ...witnessesOf(play, creature)])]]);
}
