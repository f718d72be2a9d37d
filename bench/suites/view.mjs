import { createRequire } from "node:module";
import { createScene, viewFrom } from "../../dist/index.js";
import { flatbushLine } from "../flatbush-line.mjs";
import { pointInPlay, wallMaps } from "../maps.mjs";
import { seeded } from "../random.mjs";

const peer = createRequire(import.meta.url)("visibility-polygon/dist/visibility-polygon.cjs.production.min.js");

const EYES = 200;
/** The peer reads every wall for every view, so it is timed on as many eyes as make about this many walls. */
const PEER_WALLS = 100000;

const areaOf = (ring) =>
  Math.abs(ring.reduce((sum, [x, y], i) => sum + x * ring.at(i - 1)[1] - y * ring.at(i - 1)[0], 0));

/** The peer needs a border, and walls that do not cross. Its splitting is quadratic, so the largest maps go without. */
function peerSegments({ data: { size }, segments }) {
  const corners = [[0, 0], [size[0], 0], size, [0, size[1]]];
  const all = [...segments, ...corners.map((corner, i) => [corner, corners[(i + 1) % 4]])];
  return all.length > 10000 ? all : peer.breakIntersections(all);
}

/** Whether the peer's clear lines bear an outline out: just inside the middle of each side is clear, just beyond is not. */
function isBorneOut(outline, eye, { size }, clear) {
  return outline.every((a, i) => {
    const b = outline.at(i - 1);
    const way = [(a[0] + b[0]) / 2 - eye[0], (a[1] + b[1]) / 2 - eye[1]];
    const breadth = Math.abs((a[0] - b[0]) * way[1] - (a[1] - b[1]) * way[0]) / Math.hypot(...way);
    const [inside, beyond] = [1 - 1e-7, 1 + 1e-7].map((share) => eye.map((value, axis) => value + way[axis] * share));
    const onMap = beyond.every((value, axis) => value > 0 && value < size[axis]);
    return breadth < 1e-5 || (clear(eye, inside) && !(onMap && clear(eye, beyond)));
  });
}

export default function view({ maps, race, summarise }) {
  const large = [];
  for (const map of wallMaps(maps)) {
    const scene = createScene(map.data);
    const segments = peerSegments(map);
    const clear = flatbushLine(map);
    const random = seeded(2);
    const eyes = Array.from({ length: EYES }, () => pointInPlay(map, random));
    const peerEyes = eyes.slice(0, Math.ceil(PEER_WALLS / segments.length));
    const ours = () => eyes.map((eye) => viewFrom(scene, eye));
    const theirs = () => peerEyes.map((eye) => peer.compute(eye, segments));
    const areas = ours().map(areaOf);
    // The peer rounds angles, and now and then leaks; flatbush settles who is right.
    const differing = theirs().filter((ring, i) => !(Math.abs(areaOf(ring) / areas[i] - 1) < 1e-4)).length;
    const ratio = race({
      query: "viewFrom",
      peer: "visibility-polygon",
      map: map.label,
      count: eyes.length,
      theirCount: peerEyes.length,
      ours,
      theirs,
      check: (views) =>
        views.filter((ring, i) => ring.length < 3 || !isBorneOut(ring, eyes[i], map.data, clear)).length,
      note: differing > 0 ? `the peer differs on ${differing} of ${peerEyes.length}` : "",
    });
    if (map.real && map.segments.length > 1000) large.push(ratio);
  }
  summarise("geometric mean, real maps of over 1,000 walls", large, 300);
}
