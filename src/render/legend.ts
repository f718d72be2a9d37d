// What the marks on a picture mean.

import { hasHeight } from "../scene/board.ts";
import type { Kind } from "../scene/kinds.ts";
import type { Level } from "../scene/levels.ts";
import type { Scene } from "../scene/scene.ts";
import { onLevel } from "../scene/storeys.ts";
import { describeLength } from "../scene/units.ts";
import { faded } from "./colour.ts";
import { drawToken, shownCreatures, sidesOf } from "./creatures.ts";
import { fillPartly, UNSEEN, UNSEEN_OPACITY } from "./field.ts";
import { levelShown } from "./levels.ts";
import { drawFlame } from "./lighting.ts";
import { GROUND } from "./map.ts";
import { type Heat, heatColour, highlight, hottest, REACH_COLOUR } from "./overlays/areas.ts";
import { COVER_LINE_STYLES, drawCased, drawMark, hasSign, type LineStyle, SIGHT_STYLES } from "./overlays/lines.ts";
import { drawTurnEnd, onAnotherLevel, ROUTE_STYLES } from "./overlays/routes.ts";
import type { Overlay } from "./overlays.ts";
import { fill } from "./pen.ts";
import type { PaintOptions } from "./scene.ts";
import { lookOfSide } from "./side-look.ts";
import { onScreen, type Pen, type Surface } from "./surface.ts";
import { type PixelRect, paintKind } from "./swatch.ts";
import { shownGroups } from "./terrain.ts";

export interface LegendEntry {
  readonly name: string;
  paint(surface: Surface, frame: PixelRect): void;
}

/** An entry drawn about the pen's origin. The frame is traced already. */
function entry(name: string, draw: (pen: Pen, frame: PixelRect, surface: Surface) => void): LegendEntry {
  return {
    name,
    paint: (surface, frame) =>
      onScreen(surface, (pen) => {
        pen.translate(frame.x + frame.width / 2, frame.y + frame.height / 2);
        pen.beginPath();
        pen.roundRect(-frame.width / 2, -frame.height / 2, frame.width, frame.height, 3);
        draw(pen, frame, surface);
      }),
  };
}

/** Kinds that look alike share a name, and so an entry. */
function nameInLegend({ board }: Scene, { name, settings, hides, oneWay, opening, definition }: Kind): string {
  const states = [opening?.isOpen && "open", opening?.isLocked && "locked", opening?.isSecret && "secret"].filter(
    Boolean,
  );
  if (settings.seeThrough === true) states.push("see-through");
  if (oneWay) states.push("one-way");
  const height = hides?.lookOver && definition.look.texture === "wall" ? hides.height : undefined;
  return [...states, name].join(" ") + (height === undefined ? "" : `, ${describeLength(height, board.unit)}`);
}

function terrainEntries(
  scene: Scene,
  level: Level,
  { secrets = true, picture, tracing, field, unseen }: PaintOptions,
): LegendEntry[] {
  // Where the unseen is hidden outright, a list of the terrain would give it away.
  if ((picture && tracing === false) || (field && unseen === 1)) return [];
  return shownGroups(scene.terrain, secrets).map(({ kind }) => ({
    name: nameInLegend(scene, kind),
    paint: (surface, frame) => paintKind(surface, scene.board, kind, frame, level),
  }));
}

function sideEntries(scene: Scene, options: PaintOptions): LegendEntry[] {
  const creatures = shownCreatures(scene, options).filter(({ data }) => data.side !== undefined);
  return sidesOf({ creatures }).map((side) =>
    entry(side, (pen, { height }) => drawToken(pen, height * 0.42, lookOfSide(side))),
  );
}

function fieldEntries({ unseen = UNSEEN_OPACITY }: PaintOptions): LegendEntry[] {
  const shaded = (name: string, shade?: (pen: Pen, surface: Surface) => void): LegendEntry =>
    entry(name, (pen, _, surface) => {
      fill(pen, GROUND);
      shade?.(pen, surface);
    });
  return [
    shaded("perceived clearly"),
    shaded("partly concealed", (pen, surface) => fillPartly(surface, pen, 1)),
    shaded("not perceived", (pen) => fill(pen, faded(UNSEEN, unseen))),
  ];
}

function lineEntry(style: LineStyle, mark?: (pen: Pen) => void): LegendEntry {
  return entry(style.name, (pen, { width }) => {
    drawCased(
      pen,
      [
        [2 - width / 2, 0],
        [width / 2 - 2, 0],
      ],
      style,
      1,
    );
    mark?.(pen);
  });
}

const HEAT_STEPS = 6;

function heatEntries(heat: Heat): LegendEntry[] {
  const most = hottest(heat);
  const steps = Math.min(most, HEAT_STEPS);
  return Array.from({ length: steps }, (_, step) => {
    const value = steps === 1 ? most : 1 + Math.round((step * (most - 1)) / (steps - 1));
    const name = step === steps - 1 && heat.counts ? `${value} ${heat.counts}` : String(value);
    return entry(name, (pen) => fill(pen, faded(heatColour(value, most), 0.75)));
  });
}

function overlayEntries(overlay: Overlay, { id }: Level): LegendEntry[] {
  if (overlay.show === "heat") return heatEntries(overlay);
  if (overlay.show === "reach") return [entry("within reach", (pen) => highlight(pen, REACH_COLOUR, 0.7))];
  if (overlay.show === "line") {
    const marked = overlay.marks.map((mark) =>
      lineEntry(SIGHT_STYLES[mark.kind], hasSign(mark) ? (pen) => drawMark(pen, mark.kind) : undefined),
    );
    const cover = (overlay.coverLines ?? []).map(({ stopped }) => COVER_LINE_STYLES[stopped ? "stopped" : "clear"]);
    return [lineEntry(SIGHT_STYLES.open), ...marked, ...cover.map((style) => lineEntry(style))];
  }
  if (overlay.show !== "route") return [];
  const style = ROUTE_STYLES[overlay.style ?? "best"];
  const turnEnd = entry("end of a turn", (pen) => drawTurnEnd(pen, 1, style.colour));
  const strays = overlay.points.some((stop) => ((hasHeight(stop) ? stop.level : overlay.level) ?? id) !== id);
  return [
    lineEntry(style),
    ...(strays ? [lineEntry(onAnotherLevel(style))] : []),
    ...((overlay.turnEnds?.length ?? 0) > 1 ? [turnEnd] : []),
  ];
}

/** An entry for each thing that `paintScene` shows with these options: rulings first, then sides, then terrain. */
export function legendOf(scene: Scene, options: PaintOptions = {}): LegendEntry[] {
  const level = levelShown(scene, options);
  const entries = [
    ...(options.overlays ?? []).flatMap((overlay) => overlayEntries(overlay, level)),
    ...(options.field ? fieldEntries(options) : []),
    ...sideEntries(scene, options),
    ...(onLevel(scene, level).lights.length > 0 && options.lamps !== false
      ? [entry("light", (pen) => drawFlame(pen, 9))]
      : []),
    ...terrainEntries(onLevel(scene, level), level, options),
  ];
  return [...new Map(entries.map((each) => [each.name, each])).values()];
}
