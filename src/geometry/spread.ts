// Triangular expansion: a view spreads from the eye's triangle, narrowing at each corner, until an edge stops it.
import { cutLastSector } from "./arcs.ts";
import { addSector, emptyFan, type Fan } from "./fan.ts";
import { halfAt, type Mesh } from "./mesh.ts";
import { type Box, EPSILON, lengthOf, type Point } from "./point.ts";
import { actsFrom, type Modes, STOPS, STOPS_SECOND } from "./trace.ts";
import { cornerAt, FRAME, NONE } from "./triangulation.ts";

const fan = emptyFan();
/** Wedges still to follow: the half to cross, the vertices that bound it on left and right, and its history. */
const wedges: number[] = [];
/** The circles that wedges have come upon, each with the position of the one before. */
const trail: number[] = [];

/** A wedge's history is twice its position on the trail, plus this once it has passed an edge that stops the second. */
const PASSED = 1;

/** `STOPS`, `STOPS_SECOND`, both or neither: what the edges under a constrained side do to a line from the eye. */
function actionOf(mesh: Mesh, modes: Modes, constraint: number): number {
  const { edges } = mesh;
  if (constraint === FRAME) return STOPS;
  if (constraint < edges.count) {
    const mode = modes[edges.owners[constraint]];
    return mode <= STOPS_SECOND || actsFrom(edges, constraint, mode, fan.x, fan.y) ? mode : 0;
  }
  let action = 0;
  for (const constraints = [constraint]; constraints.length > 0; ) {
    const each = constraints.pop() as number;
    if (each < edges.count) action |= actionOf(mesh, modes, each);
    else constraints.push(...mesh.shared[each - edges.count]);
  }
  return action;
}

/** Ends the wedge between two vertices on a half. One too thin for a line to pass without touching is left out. */
function endWedge({ triangles }: Mesh, half: number, left: number, right: number): boolean {
  const { xy, tail } = triangles;
  const { x, y } = fan;
  const lx = xy[2 * left] - x;
  const ly = xy[2 * left + 1] - y;
  const rx = xy[2 * right] - x;
  const ry = xy[2 * right + 1] - y;
  if (lx * ry - ly * rx <= EPSILON * (lx * rx + ly * ry)) return false;
  const a = tail[half];
  const b = tail[half ^ 1];
  const ax = xy[2 * a];
  const ay = xy[2 * a + 1];
  const dx = xy[2 * b] - ax;
  const dy = xy[2 * b + 1] - ay;
  const depth = (ax - x) * dy - (ay - y) * dx;
  const l = left === a ? 1 : depth / (lx * dy - ly * dx);
  const r = right === b ? 1 : depth / (rx * dy - ry * dx);
  addSector(fan, half, x + lx * l, y + ly * l, x + rx * r, y + ry * r);
  return true;
}

/** False when a circle lies wholly to one side of the wedge between two vertices. */
function mayCut({ edges: { coords }, triangles: { xy } }: Mesh, circle: number, left: number, right: number): boolean {
  const cx = coords[4 * circle] - fan.x;
  const cy = coords[4 * circle + 1] - fan.y;
  const radius = coords[4 * circle + 2];
  const lx = xy[2 * left] - fan.x;
  const ly = xy[2 * left + 1] - fan.y;
  const rx = xy[2 * right] - fan.x;
  const ry = xy[2 * right + 1] - fan.y;
  return lx * cy - ly * cx > -radius * lengthOf(lx, ly) && cx * ry - cy * rx > -radius * lengthOf(rx, ry);
}

/** A wedge's history once it has entered a half's triangle. */
function withCircles(mesh: Mesh, modes: Modes, half: number, left: number, right: number, history: number): number {
  let step = history >> 1;
  for (const circle of mesh.circles?.[half] ?? []) {
    const known = step > 0 && trail[step - 2] === circle;
    if (!known && modes[mesh.edges.owners[circle]] & STOPS && mayCut(mesh, circle, left, right))
      step = trail.push(circle, step);
  }
  return 2 * step + (history & PASSED);
}

function circlesPassed(mesh: Mesh, history: number, left: number, right: number): number[] {
  const passed: number[] = [];
  for (let step = history >> 1; step > 0; step = trail[step - 1]) {
    const circle = trail[step - 2];
    if (mayCut(mesh, circle, left, right) && !passed.includes(circle)) passed.push(circle);
  }
  return passed;
}

/**
 * All that is clear from an eye, which must lie off every edge. It is exact within the box, and may end anywhere
 * beyond. The next call overwrites the fan.
 */
export function spreadView(mesh: Mesh, modes: Modes, eye: Point, box: Box): Fan {
  const { circles } = mesh;
  const { xy, tail, next, constraints } = mesh.triangles;
  const x = eye[0];
  const y = eye[1];
  const start = halfAt(mesh, x, y);
  // Off every edge, it can still be on a corner where the polygons inside two circles cross.
  if (circles && cornerAt(mesh.triangles, start, x, y) !== NONE)
    return spreadView(mesh, modes, [x + 2 * EPSILON, y], box);
  fan.x = x;
  fan.y = y;
  fan.count = 0;
  if (circles) trail.length = 0;
  const { left: west, top: north, right: east, bottom: south } = box;

  let top = 0;
  for (let half = start; top < 12; half = next[next[half]]) {
    wedges[top++] = half;
    wedges[top++] = tail[half];
    wedges[top++] = tail[half ^ 1];
    wedges[top++] = circles ? withCircles(mesh, modes, half, tail[half], tail[half ^ 1], 0) : 0;
  }
  while (top > 0) {
    let history = wedges[--top];
    let right = wedges[--top];
    const left = wedges[--top];
    let half = wedges[--top];
    const lx = xy[2 * left] - x;
    const ly = xy[2 * left + 1] - y;
    let rx = xy[2 * right] - x;
    let ry = xy[2 * right + 1] - y;
    for (;;) {
      const constraint = constraints[half >> 1];
      if (constraint !== NONE) {
        const action = actionOf(mesh, modes, constraint);
        if (action & STOPS || (action & STOPS_SECOND && history & PASSED)) break;
        if (action & STOPS_SECOND) history |= PASSED;
      }
      const leftWay = next[half ^ 1];
      const rightWay = next[leftWay];
      const apex = tail[rightWay];
      const px = xy[2 * apex];
      const py = xy[2 * apex + 1];
      if ((px < west || px > east || py < north || py > south) && liesBeyond(xy, tail[half], tail[half ^ 1], box))
        break;
      if (circles?.[leftWay]) history = withCircles(mesh, modes, leftWay, left, right, history);
      const vx = px - x;
      const vy = py - y;
      if (lx * vy - ly * vx <= 0) half = rightWay;
      else {
        half = leftWay;
        if (vx * ry - vy * rx <= 0) continue;
        wedges[top++] = rightWay;
        wedges[top++] = apex;
        wedges[top++] = right;
        wedges[top++] = history;
        right = apex;
        rx = vx;
        ry = vy;
      }
    }
    if (endWedge(mesh, half, left, right) && history > PASSED) {
      cutLastSector(fan, mesh.edges, circlesPassed(mesh, history, left, right));
    }
  }
  return fan;
}

/** Whether two vertices are both beyond the same side of a box. */
function liesBeyond(xy: Float64Array, a: number, b: number, box: Box): boolean {
  return (
    Math.max(xy[2 * a], xy[2 * b]) < box.left ||
    Math.min(xy[2 * a], xy[2 * b]) > box.right ||
    Math.max(xy[2 * a + 1], xy[2 * b + 1]) < box.top ||
    Math.min(xy[2 * a + 1], xy[2 * b + 1]) > box.bottom
  );
}
