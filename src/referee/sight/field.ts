// All that a creature perceives, clearly and partly. Every region is graded by the same ruling that `look` gives.
import * as z from "zod/mini";
import { locate, loopsOf } from "../../geometry/loops.ts";
import type { Point, Ring } from "../../geometry/point.ts";
import { regionsOf } from "../../geometry/regions.ts";
import { addRing } from "../../geometry/seams.ts";
import { cornersAmong } from "../../geometry/segments.ts";
import { checked } from "../../rules/faults.ts";
import type { Concealment } from "../../rules/terms.ts";
import { inUnits } from "../../scene/board.ts";
import type { Body } from "../../scene/creatures.ts";
import { isSupported } from "../../scene/floors.ts";
import { type Level, levelNamed } from "../../scene/levels.ts";
import type { Scene } from "../../scene/scene.ts";
import type { Place } from "../../scene/schema.ts";
import { wholeOf } from "../../scene/storeys.ts";
import type { Answer } from "../reasons.ts";
import { type Stance, stanceOf, stand, standIn, subjectSchema } from "../stance.ts";
import { elevationsBetween } from "./elevations.ts";
import { isObstructed, isTooDeep } from "./obstruction.ts";
import { occludersBetween, type SenseGroup, senseGroups } from "./occluders.ts";
import { type OpenView, openViewOf } from "./open-view.ts";
import { type Pair, pairOf } from "./pair.ts";
import { perceive } from "./perceive.ts";
import {
  addBlockerBoundaries,
  addConcealmentBoundaries,
  addFloorBoundaries,
  addRoofBoundaries,
  concealingZonesIn,
  walledViewOf,
} from "./perception-boundaries.ts";
import { sightlineOf } from "./sightline.ts";
import { boxInRange, viewOutline } from "./view.ts";
import { type LineChannel, visibleWidthOf } from "./width.ts";

export interface FieldQuestion {
  readonly ask?: "field";
  /** A creature's id, or a place. */
  readonly who: Place;
  /** The level whose ground is looked at. By default, the observer's own. */
  readonly level?: string | undefined;
}

/** What the senses that the same things stop perceive. Rings are filled even-odd, and lie inside `within`. */
export interface FieldLayer {
  /** The outline that walls leave open, lit or not. It shows more of the map than the creature perceives. */
  readonly within: readonly Point[];
  /** Where a spot is perceived at least partly. */
  readonly perceived: readonly (readonly Point[])[];
  /** Where a spot has no concealment. */
  readonly clear: readonly (readonly Point[])[];
}

/** The creature perceives the union of the layers. */
export interface FieldOfView {
  readonly layers: readonly FieldLayer[];
  /** The concealment of a place, as `look` rules it. One that names no level is on that of the view. */
  at(place: Place): Concealment;
}

const GRADES = { deepWoods: 0, deadGround: 1, total: 2, partial: 3, none: 4 };

/** The two ways of being blocked have a grade each, so that a narrow strip in view between them is not overlooked. */
function gradeOfLine(pair: Pair, channel: LineChannel, isFlat: boolean): number {
  const { at } = pair.target;
  if (isTooDeep(pair, at, channel)) return GRADES.deepWoods;
  const blocked = isFlat
    ? visibleWidthOf(pair, channel).exposed === 0 || isObstructed(pair, at, "sound")
    : sightlineOf(pair, channel).blocked;
  return blocked ? GRADES.deadGround : GRADES.none;
}

type Rings = Point[][];

/** In squares. Each is worked out when it is asked for, and `perceived` alone is the cheaper. */
export interface Regions {
  perceived(): Rings;
  both(): { readonly perceived: Rings; readonly clear: Rings };
}

/** The part of a field of view that no light has a bearing on. */
export interface OpenGround {
  /** The outline that walls and floors leave open. It is empty if they leave nothing. */
  readonly within: readonly Point[];
  /** Round the spots to which the line is not blocked. */
  readonly rings: readonly Ring[];
  /** In a scene with the same terrain there, whatever its lights. */
  regionsIn(scene: Scene): Regions;
}

/** The spots on the ground of a level, and who would stand on each. */
export interface Ground {
  readonly level: Level;
  readonly body: Body;
  /** That of a deck. */
  readonly altitude?: number;
  /** A spot needs no floor under it. */
  readonly overHoles?: boolean;
  /** In place of the body as it would stand there. */
  readonly spotAt?: (at: Point) => Stance;
  /** The ground is being mapped: walls and floors bound a sense that passes them, and straight walls show no joints. */
  readonly mapping?: boolean;
}

const NOTHING: OpenGround = {
  within: [],
  rings: [],
  regionsIn: () => ({ perceived: () => [], both: () => ({ perceived: [], clear: [] }) }),
};

/** What is open to some senses. Woods and heights take probing, which is costly between many seams. */
export function openGroundIn(anyScene: Scene, observer: Stance, group: SenseGroup, ground: Ground): OpenGround {
  const terrainScene = wholeOf(anyScene);
  const { terrain } = terrainScene;
  const { senses, channel, range } = group;
  const { level, body, mapping, altitude = 0, overHoles } = ground;
  const spots = { level, body, altitude };
  const { spotAt = (at: Point): Stance => stand(terrainScene, body, at, spots) } = ground;
  const { eye } = observer;
  const elevations = elevationsBetween(terrainScene, observer, spots);
  const bounding = mapping && channel === "none" ? "sound" : channel;
  const occluders = occludersBetween(terrainScene, observer, spots, bounding, elevations);
  const walled: OpenView = elevations
    ? openViewOf(
        bounding === "none" ? { ...elevations, floors: [] } : elevations,
        boxInRange(terrain, eye, range),
        occluders,
      )
    : { within: viewOutline(terrain, occluders.modes, eye, range) };
  const within = mapping ? cornersAmong(walled.within) : walled.within;
  if (elevations && within.length === 0) return NOTHING;

  const view = walledViewOf(eye, within, spots, elevations);
  const blockers = { ...view, list: [], curved: false };
  if (channel !== "none") addBlockerBoundaries(blockers, terrainScene, observer, senses, occluders.doubtful);
  let open = walled.rings?.flat();
  if (blockers.curved || blockers.list.length > 0 || (walled.rings?.length ?? 0) > 1) {
    addRoofBoundaries(blockers);
    for (const ring of open ?? []) addRing(blockers, ring, "nothing");
    const grade = (at: Point): number =>
      bounding === "none"
        ? GRADES.none
        : gradeOfLine(pairOf(terrainScene, observer, spotAt(at)), bounding, !elevations);
    // A line that goes further is higher or lower in the woods, and may leave them.
    [open] = regionsOf(within, blockers, grade, [GRADES.none], elevations ? undefined : GRADES.deepWoods);
  }
  const openLoops = walled.rings && open && loopsOf(open);
  const isSpot = (at: Point): boolean =>
    !elevations ||
    ((overHoles || isSupported(terrainScene, { at, level, altitude })) &&
      (!openLoops || locate(openLoops, ...at) !== "outside"));

  const all = concealingZonesIn(terrain, senses, view);
  const opaque = all.filter(({ effect }) => effect.grade === "total");
  const survey = (scene: Scene, concealing: typeof all): ReturnType<Regions["both"]> => {
    const seams = { ...view, list: [], curved: false };
    addConcealmentBoundaries(seams, scene, observer, senses, concealing);
    for (const ring of open ?? []) addRing(seams, ring, "nothing");
    if (elevations && !overHoles) addFloorBoundaries(seams, scene);
    const grade = (at: Point): number =>
      GRADES[isSpot(at) ? perceive(pairOf(scene, observer, spotAt(at)), {}, senses).concealment : "total"];
    const [perceived, clear] = regionsOf(within, seams, grade, [GRADES.partial, GRADES.none]);
    return { perceived, clear };
  };
  return {
    within,
    rings: open ?? [within],
    regionsIn(lit) {
      const scene = wholeOf(lit);
      let whole: ReturnType<Regions["both"]> | undefined;
      const both: Regions["both"] = () => {
        whole ??= survey(scene, all);
        return whole;
      };
      return { both, perceived: () => (opaque.length === all.length ? both() : survey(scene, opaque)).perceived };
    },
  };
}

function layerOf(scene: Scene, open: OpenGround): FieldLayer {
  const { perceived, clear } = open.regionsIn(scene).both();
  const convert = (ring: readonly Point[]): Point[] => ring.map((point) => inUnits(scene.board, point));
  return { within: convert(open.within), perceived: perceived.map(convert), clear: clear.map(convert) };
}

const questionSchema = z.strictObject({
  ask: z.optional(z.literal("field")),
  who: subjectSchema,
  level: z.optional(z.string()),
});

/** The ground of a level that a creature, or someone at a place, perceives; in the scene's unit. */
export function fieldOfView(scene: Scene, question: FieldQuestion): FieldOfView & Answer {
  const { board } = scene;
  const asked = checked(questionSchema, question);
  const named = asked.level === undefined ? undefined : levelNamed(board, asked.level, ["level"]);
  const observer = stanceOf(scene, asked.who, "observer", ["who"], named);
  const ground = { level: named ?? observer.level, body: standIn(board, "target") };
  const groups = senseGroups(scene, observer, ground.body);
  return {
    layers: groups.map((group) => layerOf(scene, openGroundIn(scene, observer, group, ground))),
    at: (place) => {
      const target = stanceOf(scene, checked(subjectSchema, place, ["place"]), "target", ["place"], ground.level);
      return perceive(pairOf(scene, observer, target)).concealment;
    },
    reasons: [],
  };
}
