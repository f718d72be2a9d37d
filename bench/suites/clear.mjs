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
    race({
      query: "isClear",
      peer: "flatbush with a segment test",
      map: map.label,
      target: 3,
      count: LINES,
      ours: () => lines.map((line) => isClear(scene, line[0], line[1])),
      theirs: () => lines.map((line) => peer(line[0], line[1])),
      check: (ours, theirs) => ours.filter((answer, i) => answer !== theirs[i]).length,
    });
  }
}
