// A small picture, by the same painter as the map.

import { type ReactElement, useLayoutEffect, useRef } from "react";
import type { Surface } from "../../render/index.ts";
import { useLatest } from "../ui/latest.ts";
import { makeCanvas } from "./layers.ts";

/** `look` names all that `paint` rests on. */
export function Sample({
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
      width={size * pixelRatio}
      height={size * pixelRatio}
      style={{ width: size, height: size, flex: "none" }}
    />
  );
}
