// All that a creature perceives, clearly and partly. Every region is graded by the same ruling that `look` gives.
import * as z from "zod/mini";
import type { Point, Ring } from "../../geometry/point.ts";
import { regionsOf } from "../../geometry/regions.ts";
import { addRing } from "../../geometry/seams.ts";
import { checked } from "../../rules/faults.ts";
import type { Concealment } from "../../rules/terms.ts";
import { inUnits } from "../../scene/board.ts";
import type { Kind } from "../../scene/kinds.ts";
import type { Scene } from "../../scene/scene.ts";
import type { Place } from "../../scene/schema.ts";
import type { Answer } from "../reasons.ts";
import { type Stance, stanceOf, stand, standIn, subjectSchema } from "../stance.ts";
import { isObstructed, isTooDeep } from "./obstruction.ts";
import { occludersBetween, type SenseGroup, senseGroups } from "./occluders.ts";
import { type Pair, pairOf } from "./pair.ts";
import { perceive } from "./perceive.ts";
import {
  addBlockerBoundaries,
  addConcealmentBoundaries,
  concealingZonesIn,
  walledViewOf,
} from "./perception-boundaries.ts";
import { viewOutline } from "./view.ts";
import { type LineChannel, visibleWidthOf } from "./width.ts";

export interface FieldQuestion {
  readonly ask?: "field";
  /** A creature's id, or a place. */
  readonly who: Place;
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
  /** The concealment of a place, as `look` rules it. */
  at(place: Place): Concealment;
}

const GRADES = { deepWoods: 0, deadGround: 1, total: 2, partial: 3, none: 4 };

/** The two ways of being blocked have a grade each, so that a narrow strip in view between them is not overlooked. */
function gradeOfLine(pair: Pair, channel: LineChannel): number {
  const { at } = pair.target;
  if (isTooDeep(pair, at, channel)) return GRADES.deepWoods;
  return visibleWidthOf(pair, channel).exposed === 0 || isObstructed(pair, at, "sound")
    ? GRADES.deadGround
    : GRADES.none;
}

type Rings = Point[][];

/** In squares. Each is worked out when it is asked for, and `perceived` alone is the cheaper. */
export interface Regions {
  perceived(): Rings;
  both(): { readonly perceived: Rings; readonly clear: Rings };
}

/** The part of a field of view that no light has a bearing on. */
export interface OpenGround {
  /** Round the spots to which the line is not blocked. */
  readonly rings: readonly Ring[];
  /** In a scene with the same terrain there, whatever its lights. */
  regionsIn(scene: Scene): Regions;
}

/** What is open to some senses inside an outline. Woods and heights take probing, which is costly between many seams. */
export function openGroundIn(
  terrainScene: Scene,
  observer: Stance,
  { senses, channel }: SenseGroup,
  doubtful: readonly Kind[],
  within: readonly Point[],
  spotAt = (at: Point): Stance => stand(terrainScene, standIn(terrainScene.board, "target"), at),
): OpenGround {
  const view = walledViewOf(observer.eye, within);
  const blockers = { ...view, list: [], curved: false };
  let open: Rings | undefined;
  if (channel !== "none") {
    addBlockerBoundaries(blockers, terrainScene, observer, senses, doubtful);
    const grade = (at: Point): number => gradeOfLine(pairOf(terrainScene, observer, spotAt(at)), channel);
    if (blockers.curved || blockers.list.length > 0)
      [open] = regionsOf(within, blockers, grade, [GRADES.none], GRADES.deepWoods);
  }

  const all = concealingZonesIn(terrainScene.terrain, senses, view);
  const opaque = all.filter(({ effect }) => effect.grade === "total");
  const survey = (scene: Scene, concealing: typeof all): ReturnType<Regions["both"]> => {
    const seams = { ...view, list: [], curved: false };
    addConcealmentBoundaries(seams, scene, observer, senses, concealing);
    for (const ring of open ?? []) addRing(seams, ring, "nothing");
    const grade = (at: Point): number => GRADES[perceive(pairOf(scene, observer, spotAt(at)), {}, senses).concealment];
    const [perceived, clear] = regionsOf(within, seams, grade, [GRADES.partial, GRADES.none]);
    return { perceived, clear };
  };
  return {
    rings: open ?? [within],
    regionsIn(scene) {
      let whole: ReturnType<Regions["both"]> | undefined;
      const both: Regions["both"] = () => {
        whole ??= survey(scene, all);
        return whole;
      };
      return { both, perceived: () => (opaque.length === all.length ? both() : survey(scene, opaque)).perceived };
    },
  };
}

function layerOf(scene: Scene, observer: Stance, group: SenseGroup): FieldLayer {
  const { channel, range } = group;
  const { terrain, board } = scene;
  const { modes, doubtful } = occludersBetween(terrain, observer.body, standIn(board, "target"), channel);
  const within = viewOutline(terrain, modes, observer.eye, range);
  const { perceived, clear } = openGroundIn(scene, observer, group, doubtful, within).regionsIn(scene).both();
  const convert = (ring: readonly Point[]): Point[] => ring.map((point) => inUnits(board, point));
  return { within: convert(within), perceived: perceived.map(convert), clear: clear.map(convert) };
}

const questionSchema = z.strictObject({ ask: z.optional(z.literal("field")), who: subjectSchema });

/** The area that a creature, or someone at a place, perceives; in the scene's unit. */
export function fieldOfView(scene: Scene, question: FieldQuestion): FieldOfView & Answer {
  const observer = stanceOf(scene, checked(questionSchema, question).who, "observer", ["who"]);
  const groups = senseGroups(scene, observer, standIn(scene.board, "target"));
  return {
    layers: groups.map((group) => layerOf(scene, observer, group)),
    at: (place) => {
      const target = stanceOf(scene, checked(subjectSchema, place, ["place"]), "target", ["place"]);
      return perceive(pairOf(scene, observer, target)).concealment;
    },
    reasons: [],
  };
}
