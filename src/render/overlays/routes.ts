// A way across the map, up stairs and through the air. Places are in the scene's unit.
import { distanceBetween, type Point, pointAlong } from "../../geometry/point.ts";
import { hasHeight, heightOf, inSquares } from "../../scene/board.ts";
import type { Creature } from "../../scene/creatures.ts";
import { type Level, levelNamed, type Position } from "../../scene/levels.ts";
import { overFloor } from "../../scene/over-floor.ts";
import type { Scene } from "../../scene/scene.ts";
import type { PlaceWithHeight } from "../../scene/schema.ts";
import { INK, readableOn, WHITE } from "../colour.ts";
import { altitudeTag, drawTags, type HeightTag, levelTag, tagsOf } from "../height-tags.ts";
import { fill, type Polyline, stroke, traceCircle, write } from "../pen.ts";
import { type Brush, keepingState, type Pen, pinnedAt } from "../surface.ts";
import { arrowhead, clearOfToken, drawCased, type LineStyle, labelAbove } from "./lines.ts";

type Stop = Point | PlaceWithHeight<Point>;

export interface Route {
  readonly show: "route";
  /** Every place on the way, the start included. */
  readonly points: readonly Stop[];
  /** That of the places that name none. By default, the level shown. */
  readonly level?: string | undefined;
  /** Written at the end. */
  readonly label?: string;
  /** A token is drawn at the end, and tells the level and altitude there. */
  readonly endsInToken?: boolean;
  /** Numbered from 1. */
  readonly turnEnds?: readonly Stop[];
  /** `other` is one shown for comparison, `barred` one that cannot be taken, and `ruler` a measurement. */
  readonly style?: keyof typeof ROUTE_STYLES;
}

export const ROUTE_STYLES = {
  best: { name: "route", colour: "#ffe066", width: 4 },
  other: { name: "other route", colour: "#e6ecf5", width: 3, dash: [9, 6] },
  barred: { name: "no way", colour: "#ff5a4d", width: 3.5, dash: [4, 5] },
  ruler: { name: "ruler", colour: WHITE, width: 2, dash: [12, 3] },
} as const satisfies Record<string, LineStyle>;

/** The style of a stretch that is not on the level shown. */
export const onAnotherLevel = (style: LineStyle): LineStyle => ({
  ...style,
  name: "on another level",
  width: 3,
  dash: [0, 7],
});

/** A numbered disc at the pen's origin, in pixels. */
export function drawTurnEnd(pen: Pen, turn: number, colour: string): void {
  traceCircle(pen, 0, 0, 9);
  stroke(pen, INK, 3);
  fill(pen, colour);
  write(pen, String(turn), 0, 0, { size: 12, bold: true, colour: readableOn(colour) });
}

/** The line without its start, where that lies on a token. */
function fromTokenRim(brush: Brush, creatures: readonly Creature[], line: Polyline): Polyline {
  const mover = creatures.filter(({ at }) => distanceBetween(at, line[0]) < brush.pixel);
  for (let i = 1; i < line.length; i++) {
    const share = clearOfToken(brush, mover, line[i - 1], line[i]);
    if (share < 1) return [pointAlong(line[i - 1], line[i], share), ...line.slice(i)];
  }
  return line;
}

/** Cuts a way wherever it changes level. Each stretch but the first starts where the one before ends. */
function stretchesOf(way: readonly Position[]): { level: Level; line: Point[] }[] {
  const stretches: { level: Level; line: Point[] }[] = [];
  way.forEach(({ at, level }, i) => {
    if (level !== way[i - 1]?.level) stretches.push({ level, line: i > 0 ? [way[i - 1].at] : [] });
    stretches[stretches.length - 1].line.push(at);
  });
  return stretches;
}

/** In pixels. */
const TAG_SIZE = 11;

/** Where it leaves the level shown, where it is highest, and the height at which it ends. */
function tagHeights(brush: Brush, way: readonly Position[], shown: Level, { endsInToken }: Route): void {
  const { pen, board } = brush;
  const tag = (at: Point, tags: readonly HeightTag[]): void =>
    pinnedAt(brush, at, () => drawTags(pen, tags, 0, 1.6 * TAG_SIZE, TAG_SIZE));
  const [start, end] = [way[0], way[way.length - 1]];
  way.slice(1, -1).forEach(({ at, level }, i) => {
    if (way[i].level === shown && level !== shown && level !== end.level) tag(at, [levelTag(level, shown)]);
  });
  const peak = way.reduce((highest, each) => (each.altitude > highest.altitude ? each : highest));
  if (peak.altitude > Math.max(0, start.altitude, end.altitude)) tag(peak.at, [altitudeTag(board, peak.altitude)]);
  if (!endsInToken) tag(end.at, tagsOf(board, end, shown));
}

/** Without a scene, altitudes are told over their own levels. */
export function paintRoute(
  brush: Brush,
  route: Route,
  creatures: readonly Creature[],
  shown: Level,
  scene?: Scene,
): void {
  const { points, label, turnEnds = [] } = route;
  const { pen, pixel, board } = brush;
  const usual = { level: levelNamed(board, route.level ?? shown.id, ["level"]), altitude: 0 };
  const positionAt = (stop: Stop): Position => ({
    at: inSquares(board, hasHeight(stop) ? stop.at : stop),
    ...heightOf(board, stop, ["points"], usual),
  });
  const way = points.map(positionAt);
  const end = way.at(-1)?.at;
  if (!end) return;
  const style = ROUTE_STYLES[route.style ?? "best"];
  stretchesOf(way).forEach(({ level, line }, i) => {
    keepingState(pen, () => {
      if (level !== shown) pen.globalAlpha = 0.75;
      const drawn = i === 0 ? fromTokenRim(brush, creatures, line) : line;
      drawCased(pen, drawn, level === shown ? style : onAnotherLevel(style), pixel);
    });
  });
  const before = way.findLast(({ at }) => distanceBetween(at, end) > 2 * pixel);
  if (before) arrowhead(brush, before.at, end, style.colour);
  turnEnds.map(positionAt).forEach(({ at }, i) => {
    if (distanceBetween(at, end) > pixel) pinnedAt(brush, at, () => drawTurnEnd(pen, i + 1, style.colour));
  });
  tagHeights(brush, scene ? way.map((each) => ({ at: each.at, ...overFloor(scene, each) })) : way, shown, route);
  if (label) labelAbove(brush, end, label);
}
