import { BufferAttribute, BufferGeometry, DoubleSide, Ray } from "three";
import { MeshBVH, SAH } from "three-mesh-bvh";
import { createScene, isClear } from "../../dist/index.js";
import { linesInPlay, squareOf, wallMaps } from "../maps.mjs";
import { seeded } from "../random.mjs";

const LINES = 10000;
/** In squares: the highest wall, and the highest end of a line. */
const HIGHEST = 4;

/** The peer: each wall as two triangles. Returns `(from, to) => boolean`, for points `[x, y, z]`. */
function meshLine(walls) {
  const corners = walls.flatMap(({ line: [a, b], height }) =>
    [
      [...a, 0],
      [...b, 0],
      [...b, height],
      [...a, 0],
      [...b, height],
      [...a, height],
    ].flat(),
  );
  const geometry = new BufferGeometry().setAttribute("position", new BufferAttribute(Float32Array.from(corners), 3));
  const tree = new MeshBVH(geometry, { strategy: SAH });
  const ray = new Ray();
  return (from, to) => {
    ray.origin.fromArray(from);
    const length = ray.direction.fromArray(to).sub(ray.origin).length();
    ray.direction.divideScalar(length);
    return tree.raycastFirst(ray, DoubleSide, 0, length) === null;
  };
}

export default function heights({ maps, race }) {
  for (const map of wallMaps(maps)) {
    const random = seeded(1);
    const randomHeight = () => random() * HIGHEST * squareOf(map.data);
    const walls = map.segments.map((line) => ({ type: "wall", line, height: randomHeight() }));
    const scene = createScene({ ...map.data, terrain: walls });
    const peer = meshLine(walls);
    const lines = linesInPlay(map, LINES, random).map((ends) => ends.map((at) => ({ at, altitude: randomHeight() })));
    const rays = lines.map((ends) => ends.map(({ at, altitude }) => [...at, altitude]));
    const [ours, theirs] = [lines.map(() => false), lines.map(() => true)];
    race({
      query: "isClear between heights",
      peer: "three-mesh-bvh",
      map: map.label,
      target: 5,
      count: LINES,
      ours: () => {
        for (let i = 0; i < LINES; i++) ours[i] = isClear(scene, lines[i][0], lines[i][1]);
      },
      theirs: () => {
        for (let i = 0; i < LINES; i++) theirs[i] = peer(rays[i][0], rays[i][1]);
      },
      check: () => ours.filter((answer, i) => answer !== theirs[i]).length,
    });
  }
}
