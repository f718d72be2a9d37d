// What of a target's height a band hides from an eye at the observer's top. Heights are over elevation 0.
import { EPSILON, type Point } from "../../geometry/point.ts";
import { measure, NO_SPANS, type Spans } from "../../geometry/spans.ts";
import { hangs } from "../../scene/bands.ts";
import { groundAt } from "../../scene/ground.ts";
import type { Kind } from "../../scene/kinds.ts";
import type { Scene } from "../../scene/scene.ts";
import { groundOfLevel, onLevel, wholeOf } from "../../scene/storeys.ts";
import type { Stance } from "../stance.ts";

/** Where something reaches from and to, wherever on the map it is. */
export type Upright = Pick<Stance, "level" | "altitude" | "feet" | "top">;

/** One end of a line: a creature, a light or a point. */
export type LineEnd = Upright & Pick<Stance, "eye">;

export interface Line {
  /** From `sceneBetween`. */
  readonly scene: Scene;
  readonly observer: LineEnd;
  readonly target: LineEnd;
}

/** One level alone if the line cannot leave it, and otherwise all of them. */
export function sceneBetween(scene: Scene, a: Upright, b: Upright): Scene {
  if (scene.board.levels.length === 1) return scene;
  const staysIn = a.level === b.level && Math.max(a.top, b.top) <= a.level.ceiling + EPSILON;
  return staysIn ? onLevel(scene, a.level) : wholeOf(scene);
}

export const crossesLevels = ({ scene }: Line): boolean => scene.board.levels.length > 1 && !scene.whole;

/** Whether no line between the two can pass over or under a barrier. */
export const isFullHeight = (line: Line, kind: Kind): boolean =>
  kind.hides?.height === undefined && !kind.realHeight && !crossesLevels(line);

/** A piece's bottom and top at a point. What stands on the lower end's ground has nothing beneath it. */
export function bandAt({ scene, observer, target }: Line, kind: Kind, point: Point): [bottom: number, top: number] {
  const { level, hides } = kind;
  if (!level) return [-Infinity, Infinity];
  const ground = groundAt(groundOfLevel(scene, level), point);
  const isBeneath = !hangs(kind) && level.elevation <= Math.min(observer.level.elevation, target.level.elevation);
  const top = hides?.standOn ? level.elevation + ground : kind.top + (kind.height === undefined ? 0 : ground);
  return [isBeneath ? -Infinity : kind.bottom + (hangs(kind) ? ground : 0), top];
}

/** The height at a share of the way along the line from the observer's top to the target's. */
export const lineHeight = ({ observer, target }: Line, share: number): number =>
  observer.top + (target.top - observer.top) * share;

const WHOLE: Spans = [0, 1];

/**
 * In shares of the target's height from its feet: the shadow of a band that lies from `near` to `far` along the line.
 * A target of no height is hidden by what is just above it.
 */
export function shadowOfBand(eye: number, target: LineEnd, band: readonly number[], near: number, far = near): Spans {
  const project = (height: number, share: number): number =>
    eye + (Math.abs(height - eye) <= EPSILON ? 0 : (height - eye) / share) - target.feet;
  const low = Math.min(project(band[0], near), project(band[0], far));
  const high = Math.max(project(band[1], near), project(band[1], far));
  const height = target.top - target.feet;
  const [fromFeet, toTop] = [low <= EPSILON, high >= height - EPSILON];
  if (high <= EPSILON || high <= low || (!fromFeet && low >= height - EPSILON)) return NO_SPANS;
  return fromFeet && toTop ? WHOLE : [fromFeet ? 0 : low / height, toTop ? 1 : high / height];
}

/** Shadows that meet may leave this much between them by rounding. */
const SEAM = 1e-7;

export function shareHidden(spans: Spans): number {
  const share = measure(spans);
  return share > 1 - SEAM ? 1 : share;
}
