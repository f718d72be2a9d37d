import { createScene, fieldOfView, look, reviseScene } from "../../dist/index.js";
import { squareOf, wallMaps } from "../maps.mjs";
import { painted, troop } from "../painted.mjs";
import { seeded } from "../random.mjs";

const STEPS = 20;
const SPOTS = 200;

function ringsHold(rings, [x, y]) {
  const crosses = ([ax, ay], [bx, by]) => ay > y !== by > y && x < ax + ((y - ay) / (by - ay)) * (bx - ax);
  return rings.flatMap((ring) => ring.filter((a, i) => crosses(a, ring.at(i - 1)))).length % 2 === 1;
}

function drawnAt({ layers }, spot) {
  if (layers.some(({ clear }) => ringsHold(clear, spot))) return "none";
  return layers.some(({ perceived }) => ringsHold(perceived, spot)) ? "partial" : "total";
}

/** Whether the field shows a ruling at a spot or close by, since curves are drawn as chords. */
function shows(field, [x, y], ruling, slack) {
  const around = Array.from({ length: 8 }, (_, k) => [
    x + slack * Math.cos(k * 0.785),
    y + slack * Math.sin(k * 0.785),
  ]);
  return [[x, y], ...around].some((spot) => drawnAt(field, spot) === ruling);
}

/** A creature with darkvision and a torch is dragged about in the dark. No peer does this, so `look` is the measure. */
export default function field({ maps, race }) {
  for (const withTerrain of [false, true]) {
    for (const map of wallMaps(maps.filter(({ real }) => real))) {
      const random = seeded(5);
      const lit = withTerrain ? painted(map, random) : { ...map.whole, creatures: [] };
      const data = { ...lit, terrain: [{ type: "darkness" }, ...lit.terrain] };
      const square = squareOf(data);
      const scene = createScene(data);
      const light = { radius: 4 * square, dimRadius: 8 * square };
      const steps = troop(map, data, STEPS, random).map(({ at }) => ({
        creatures: [{ id: "ada", at, light, senses: { vision: true, darkvision: 12 * square } }],
        spots: Array.from({ length: SPOTS }, () =>
          at.map((value, axis) => Math.abs(value + (random() - 0.5) * 30 * square) % data.size[axis]),
        ),
      }));
      const rulings = ({ creatures, spots }) => {
        const moved = reviseScene(scene, { creatures });
        return spots.map((to) => look(moved, { from: "ada", to }).concealment);
      };
      race({
        query: `moving a torchbearer, then fieldOfView${withTerrain ? ", with terrain painted on" : ""}`,
        peer: `${SPOTS} calls of look`,
        map: `${map.name} (${data.lights.length} lights)`,
        count: STEPS,
        ours: () => steps.map(({ creatures }) => fieldOfView(reviseScene(scene, { creatures }), { who: "ada" })),
        theirs: () => steps.map(rulings),
        check: (fields, looks) =>
          steps.flatMap(({ spots }, i) => spots.filter((spot, k) => !shows(fields[i], spot, looks[i][k], square / 20)))
            .length,
      });
    }
  }
}
