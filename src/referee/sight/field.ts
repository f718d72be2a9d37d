// All that a creature perceives, clearly and partly. Every region is graded by the same ruling that `look` gives.
import * as z from "zod/mini";
import type { Point } from "../../geometry/point.ts";
import { regionsOf } from "../../geometry/regions.ts";
import { addRing } from "../../geometry/seams.ts";
import { checked } from "../../rules/faults.ts";
import type { Concealment } from "../../rules/terms.ts";
import { inUnits } from "../../scene/board.ts";
import type { CreatureSense } from "../../scene/creatures.ts";
import type { Kind } from "../../scene/kinds.ts";
import type { Light } from "../../scene/lights.ts";
import type { Scene } from "../../scene/scene.ts";
import type { Place } from "../../scene/schema.ts";
import type { Answer } from "../reasons.ts";
import { type Stance, stanceOf, stand, standIn, subjectSchema } from "../stance.ts";
import { worksAgainst } from "./concealment.ts";
import { isObstructed } from "./obstruction.ts";
import { pairOf } from "./pair.ts";
import { perceive, type Sightlines } from "./perceive.ts";
import { type SenseGroup, screensBetween, senseGroups } from "./screens.ts";
import { addBlockerSeams, addVeilSeams, outlookOf, veilsIn } from "./seams.ts";
import { viewOutline } from "./view.ts";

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

const GRADES = { deadGround: 0, total: 1, partial: 2, none: 3 };

/** Dead ground has a grade of its own, so that a narrow strip in view between it and deep woods is not overlooked. */
function gradeOfSpot(scene: Scene, observer: Stance, spot: Stance, senses: readonly CreatureSense[]): number {
  const pair = pairOf(scene, observer, spot);
  const lines: Sightlines = {};
  const { concealment } = perceive(pair, lines, senses);
  const line = lines.anything ?? lines.solid;
  return line?.blocked && (line.exposed === 0 || isObstructed(pair, spot.at, "solid"))
    ? GRADES.deadGround
    : GRADES[concealment];
}

/** One light that lifts all darkness. */
const DAYLIGHT: readonly Light[] = [
  {
    id: undefined,
    at: [0, 0],
    radius: 1e9,
    dimRadius: 1e9,
    lit: true,
    colour: undefined,
    cone: undefined,
    throughWalls: true,
    data: { at: [0, 0], radius: 1e9 },
  },
];

/** The rings round what is perceived at least partly, and round what is clear. */
export function regionsIn(
  scene: Scene,
  observer: Stance,
  senses: readonly CreatureSense[],
  doubtful: readonly Kind[],
  within: readonly Point[],
  spotAt = (at: Point): Stance => stand(scene.terrain, standIn(scene.board, "target"), at),
): Point[][][] {
  const outlook = outlookOf(observer.eye, within);
  const survey = (under: Scene, by: readonly CreatureSense[], veils: typeof all, known?: Point[][]): Point[][][] => {
    const seams = { ...outlook, list: [], curved: false };
    addVeilSeams(seams, under, observer, by, veils);
    if (known) for (const ring of known) addRing(seams, ring, "nothing");
    else addBlockerSeams(seams, under, observer, by, doubtful);
    return regionsOf(within, seams, (at) => gradeOfSpot(under, observer, spotAt(at), by), [
      GRADES.partial,
      GRADES.none,
    ]);
  };
  const all = veilsIn(scene.terrain, senses, outlook);
  const dark = all.filter(({ effect }) => effect.inDimLight);
  const rest = all.filter(({ effect }) => !effect.inDimLight);
  if (dark.length === 0 || dark.some(({ effect }) => effect.blocking)) return survey(scene, senses, all);

  // Lights bring many seams, and what lies along the line is costly to probe between them. So that is settled first, by
  // daylight, once for each way in which the senses meet it.
  const unlike = new Map(
    senses.map((sense) => [rest.map(({ effect }) => +worksAgainst(effect, sense)).join(""), sense]),
  );
  const day = { ...scene, lights: DAYLIGHT };
  const byDay = [...unlike.values()].flatMap((sense) => survey(day, [{ ...sense, range: Infinity }], rest).flat());
  return survey(scene, senses, dark, byDay);
}

function layerOf(scene: Scene, observer: Stance, { stoppedBy, senses, range }: SenseGroup): FieldLayer {
  const { terrain, board } = scene;
  const { modes, doubtful } = screensBetween(terrain, observer.body, standIn(board, "target"), stoppedBy);
  const within = viewOutline(terrain, modes, observer.eye, range);
  const [perceived, clear] = regionsIn(scene, observer, senses, doubtful, within);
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
