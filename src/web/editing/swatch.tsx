// Small pictures of terrain and tokens, by the same painter as the map.
import { type ReactElement, useLayoutEffect, useRef } from "react";
import { drawToken, initialsOf, liveryOf, sidesOf } from "../../render/creatures.ts";
import { onScreen, type Surface } from "../../render/surface.ts";
import { paintSwatch } from "../../render/swatch.ts";
import { noting } from "../../rules/faults.ts";
import type { PieceData } from "../../scene/schema.ts";
import { makeCanvas, typefaces } from "../stage/layers.ts";
import { useTable } from "../table/table.ts";
import { useLatest } from "../ui/latest.ts";
import { useStore } from "../ui/store.ts";

/** `look` names all that `paint` rests on. */
function Sample({
  size,
  look,
  paint,
}: {
  size: number;
  look: string;
  paint: (surface: Surface) => void;
}): ReactElement {
  const ref = useRef<HTMLCanvasElement>(null);
  const latestPaint = useLatest(paint);
  const pixelRatio = Math.ceil(devicePixelRatio);
  useLayoutEffect(() => {
    const context = look && ref.current?.getContext("2d");
    if (!context) return;
    context.clearRect(0, 0, size * pixelRatio, size * pixelRatio);
    latestPaint.current({ context, makeCanvas, view: { x: 0, y: 0, scale: 1, width: size, height: size, pixelRatio } });
  }, [look, size, pixelRatio, latestPaint]);
  return (
    <canvas
      ref={ref}
      className="sample"
      width={size * pixelRatio}
      height={size * pixelRatio}
      style={{ width: size, height: size }}
    />
  );
}

export function Swatch({ piece, size = 30 }: { piece: PieceData; size?: number }): ReactElement {
  const { board } = useTable().scene;
  const look = JSON.stringify([piece, board.rules.terrain[piece.type]?.look]);
  return (
    <Sample size={size} look={look} paint={(surface) => noting([], [], () => paintSwatch(surface, board, piece))} />
  );
}

export function Token({
  name,
  side,
  colour,
  size = 32,
}: {
  name: string;
  side: string;
  colour?: string;
  size?: number;
}): ReactElement {
  const livery = liveryOf(sidesOf(useTable().scene), side);
  const paint = (surface: Surface): void =>
    onScreen(surface, (pen) => {
      pen.translate(size / 2 - 0.5, size / 2 - 1);
      drawToken(pen, size / 2 - 2.5, livery, initialsOf(name), colour);
    });
  return <Sample size={size} look={JSON.stringify([name, livery, colour, useStore(typefaces)])} paint={paint} />;
}
