import { type ReactElement, useLayoutEffect, useMemo, useRef } from "react";
import { type Pen, paintSideView, type SideView as Section, sideViewOf } from "../../../render/index.ts";
import { makeCanvas, typefaces } from "../../stage/layers.ts";
import { preview } from "../../stage/preview.ts";
import { usePlay } from "../play.ts";
import type { PairRuling } from "./ruling.ts";

function paint(canvas: HTMLCanvasElement, section: Section): void {
  const { clientWidth: width, clientHeight: height } = canvas;
  const pixelRatio = devicePixelRatio;
  Object.assign(canvas, { width: Math.round(width * pixelRatio), height: Math.round(height * pixelRatio) });
  const view = { scale: 1, x: 0, y: 0, width, height, pixelRatio };
  paintSideView({ context: canvas.getContext("2d") as Pen, view, makeCanvas }, section);
}

export function SideView({ section }: { section: Section }): ReactElement {
  const ref = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const canvas = ref.current;
    if (!canvas) return;
    // It calls back once at the start, too.
    const observer = new ResizeObserver(() => paint(canvas, section));
    observer.observe(canvas);
    const unwatch = typefaces.subscribe(() => paint(canvas, section));
    return () => {
      observer.disconnect();
      unwatch();
    };
  }, [section]);
  const label = `Side view of the line from ${section.observer.name} to ${section.target.name}`;
  return <canvas ref={ref} className="side-view" role="img" aria-label={label} />;
}

/** There is one where height bears on a ruling. A seat's is cut from the scene that it knows. */
export function useSection(ruling: PairRuling): Section | undefined {
  const { scene } = usePlay();
  const section = useMemo(
    () => sideViewOf(preview.get() ?? scene, { from: ruling.from.id, to: ruling.to.id }, ruling.look),
    [scene, ruling],
  );
  return section.matters ? section : undefined;
}
