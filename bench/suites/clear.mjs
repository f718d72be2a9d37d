import { createScene, isClear } from "../../dist/index.js";
import { flatbushLine } from "../flatbush-line.mjs";
import { linesInPlay, wallMaps } from "../maps.mjs";
import { seeded } from "../random.mjs";

const LINES = 10000;

export default function clear({ maps, race }) {
  for (const map of wallMaps(maps)) {
    const scene = createScene(map.data);
    const peer = flatbushLine(map);
    const lines = linesInPlay(map, LINES, seeded(1));
    const [ours, theirs] = [lines.map(() => false), lines.map(() => true)];
    race({
      query: "isClear",
      peer: "flatbush with a segment test",
      map: map.label,
      target: 3,
      count: LINES,
      ours: () => {
        for (let i = 0; i < LINES; i++) ours[i] = isClear(scene, lines[i][0], lines[i][1]);
      },
      theirs: () => {
        for (let i = 0; i < LINES; i++) theirs[i] = peer(lines[i][0], lines[i][1]);
      },
      check: () => ours.filter((answer, i) => answer !== theirs[i]).length,
    });
  }
}
