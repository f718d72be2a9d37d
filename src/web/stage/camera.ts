// What part of the map is on screen. Places on the map are in squares, and places on screen in CSS pixels.
import { select } from "d3-selection";
import { type D3ZoomEvent, zoom, zoomIdentity } from "d3-zoom";
import { type Box, clamp, type Point } from "../../geometry/index.ts";
import { createStore } from "../ui/store.ts";

export interface Camera {
  /** Where the map's top left corner is on screen. */
  readonly x: number;
  readonly y: number;
  /** Pixels in one square. */
  readonly zoom: number;
  readonly width: number;
  readonly height: number;
}

export const camera = createStore<Camera>({ x: 0, y: 0, zoom: 1, width: 0, height: 0 });

export function toMap([x, y]: Point): Point {
  const view = camera.get();
  return [(x - view.x) / view.zoom, (y - view.y) / view.zoom];
}

export function toScreen([x, y]: Point): Point {
  const view = camera.get();
  return [x * view.zoom + view.x, y * view.zoom + view.y];
}

const CLOSEST = 600;
const CLOSEST_FIT = 90;
/** Pixels at the edges of the screen that the bars float over. */
const RIM = 72;

const behaviour = zoom<HTMLElement, unknown>()
  .touchable(true)
  // A trackpad's pinch comes as a wheel with Ctrl held, in far smaller steps than a mouse wheel's.
  .wheelDelta(({ deltaY, deltaMode, ctrlKey }: WheelEvent) =>
    clamp(-deltaY * (deltaMode === 0 ? 0.002 : 0.05) * (ctrlKey ? 8 : 1), -0.4, 0.4),
  )
  .on("zoom", ({ transform: { x, y, k } }: D3ZoomEvent<HTMLElement, unknown>) =>
    camera.set({ ...camera.get(), x, y, zoom: k }),
  );

let stage: HTMLElement | undefined;

/** Pans and zooms by mouse, wheel and touch, except while `isTaken` says that a tool has the pointer. */
export function attachCamera(element: HTMLElement, isTaken: () => boolean): () => void {
  stage = element;
  behaviour.filter((event: Event) => event.type === "wheel" || !isTaken());
  select(element).call(behaviour).on("dblclick.zoom", null);
  const measure = (): void => {
    const before = camera.get();
    const { clientWidth: width, clientHeight: height } = element;
    if (width === before.width && height === before.height) return;
    camera.set({ ...before, width, height });
    panBy([(width - before.width) / 2, (height - before.height) / 2]);
  };
  measure();
  const observer = new ResizeObserver(measure);
  observer.observe(element);
  return () => {
    observer.disconnect();
    select(element).on(".zoom", null);
    stage = undefined;
  };
}

function zoomToFit({ left, top, right, bottom }: Box): number {
  const { width, height } = camera.get();
  const rim = (length: number): number => Math.min(RIM, length / 12);
  return Math.min((width - 2 * rim(width)) / (right - left), (height - 2 * rim(height)) / (bottom - top), CLOSEST_FIT);
}

/** Keeps some of the map on screen, however far it is dragged. */
export function confineTo(bounds: Box): void {
  behaviour.scaleExtent([zoomToFit(bounds) / 3, CLOSEST]).constrain((transform) => {
    const { width, height } = camera.get();
    const { k } = transform;
    const x = clamp(transform.x, RIM - bounds.right * k, width - RIM);
    const y = clamp(transform.y, RIM - bounds.bottom * k, height - RIM);
    return zoomIdentity.translate(x, y).scale(k);
  });
}

export function centreOn([x, y]: Point, scale = camera.get().zoom): void {
  const { width, height } = camera.get();
  const transform = zoomIdentity.translate(width / 2 - x * scale, height / 2 - y * scale).scale(scale);
  if (stage) behaviour.transform(select(stage), transform);
}

export function fitTo(box: Box): void {
  centreOn([(box.left + box.right) / 2, (box.top + box.bottom) / 2], zoomToFit(box));
}

export function zoomBy(factor: number): void {
  if (stage) behaviour.scaleBy(select(stage), factor);
}

function panBy([dx, dy]: Point): void {
  const scale = camera.get().zoom;
  if (stage) behaviour.translateBy(select(stage), dx / scale, dy / scale);
}

/** Pans as little as will bring a place clear of the screen's edges. */
export function bringIntoView(place: Point): void {
  const { width, height } = camera.get();
  const [x, y] = toScreen(place);
  const shift: Point = [clamp(x, RIM, width - RIM) - x, clamp(y, RIM, height - RIM) - y];
  if (shift[0] !== 0 || shift[1] !== 0) panBy(shift);
}
