import { createScene, isClear, look } from "../../dist/index.js";
import { flatbushLine } from "../flatbush-line.mjs";
import { linesInPlay, wallMaps } from "../maps.mjs";
import { painted } from "../painted.mjs";
import { seeded } from "../random.mjs";

const PAIRS = 2000;

/** Two creatures at the ends of each line that the peer traces. */
export default function lookSuite({ maps, race }) {
  for (const map of wallMaps(maps.filter(({ real }) => real))) {
    const random = seeded(3);
    const lines = linesInPlay(map, PAIRS, random);
    const creatures = lines.flat().map((at, i) => ({ id: `c${i}`, at, ranged: i % 3 === 0 }));
    const scene = createScene({ ...painted(map, random), creatures });
    const questions = lines.map((_, i) => ({ from: `c${2 * i}`, to: `c${2 * i + 1}` }));
    const peer = flatbushLine(map);
    // The peer knows only walls. Where it finds none and nothing casts a shadow, a target's centre is hidden by no wall.
    const isSound = ({ blocked, exposed, reasons }, clear, [from, to]) =>
      reasons.length > 0 &&
      (exposed > 0 || blocked) &&
      (clear || isClear(scene, from, to) || exposed < 1 || reasons.some(({ rule }) => rule === "high-ground")) &&
      (!clear || exposed > 0 || reasons.every(({ rule }) => rule !== "touch"));
    race({
      query: "look, with all rules and reasons",
      peer: "one flatbush line",
      map: map.label,
      target: 0.1,
      count: PAIRS,
      ours: () => questions.map((question) => look(scene, question)),
      theirs: () => lines.map((line) => peer(line[0], line[1])),
      check: (ours, theirs) => ours.filter((answer, i) => !isSound(answer, theirs[i], lines[i])).length,
    });
  }
}
