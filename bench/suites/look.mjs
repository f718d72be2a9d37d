import { createScene, isClear, look } from "../../dist/index.js";
import { flatbushLine } from "../flatbush-line.mjs";
import { pointInPlay, squareOf, wallMaps } from "../maps.mjs";
import { painted } from "../painted.mjs";
import { seeded } from "../random.mjs";

const PAIRS = 2000;
const CREATURES = 100;
const WALL_RULES = ["distance", "touch", "width"];

/** Most within `near` of each other, and every fourth anywhere. */
function pairsAmong(creatures, near, random) {
  const anyOf = (list) => list[Math.floor(random() * list.length)];
  return Array.from({ length: PAIRS }, (_, i) => {
    const from = anyOf(creatures);
    const others = creatures.filter((other) => other !== from);
    const close = others.filter(({ at }) => at.every((value, axis) => Math.abs(value - from.at[axis]) <= near));
    return [from, anyOf(i % 4 > 0 && close.length > 0 ? close : others)];
  });
}

/** Two creatures at the ends of each line that the peer traces. */
export default function lookSuite({ maps, race, summarise }) {
  const fields = [...wallMaps(maps.filter(({ real }) => real))].map((map) => {
    const random = seeded(3);
    const spots = Array.from({ length: CREATURES }, () => pointInPlay(map, random));
    const creatures = spots.map((at, i) => ({ id: `c${i}`, at, ranged: i % 3 === 0 }));
    const scene = createScene({ ...painted(map, random), system: "d20", creatures });
    const pairs = pairsAmong(creatures, 24 * squareOf(map.data), random);
    const questions = pairs.map(([from, to]) => ({ from: from.id, to: to.id }));
    return { map, scene, pairs, questions };
  });
  for (const { map, scene, pairs, questions } of fields) {
    const lines = pairs.map(([from, to]) => [from.at, to.at]);
    const peer = flatbushLine(map);
    // The peer knows only walls. Where it finds none and nothing casts a shadow, a target's centre is hidden by no wall.
    const isSound = ({ blocked, exposed, reasons }, clear, [from, to]) =>
      reasons.length > 0 &&
      (exposed > 0 || blocked) &&
      (clear || isClear(scene, from, to) || exposed < 1 || reasons.some(({ rule }) => rule === "high-ground")) &&
      (!clear || exposed > 0 || reasons.some(({ rule }) => !WALL_RULES.includes(rule)));
    race({
      query: "look, with all rules and reasons",
      peer: "one flatbush line (0.1× is ten lines to a look)",
      map: map.label,
      target: 0.1,
      count: PAIRS,
      ours: () => questions.map((question) => look(scene, question).perceives),
      theirs: () => lines.map((line) => peer(line[0], line[1])),
      check: (_, theirs) =>
        questions.filter((question, i) => !isSound(look(scene, question), theirs[i], lines[i])).length,
    });
  }
  for (const system of ["5e", "pf2e"]) {
    const ratios = fields.map(({ map, scene, questions }) => {
      const other = createScene({ ...scene.data, system });
      const looksIn = (each) => () => questions.map((question) => look(each, question).exposed);
      return race({
        query: `look under ${system}`,
        peer: "look under d20 (0.5× is twice the cost)",
        map: map.label,
        target: 0.5,
        count: PAIRS,
        ours: looksIn(other),
        theirs: looksIn(scene),
        // What full walls hide is in plain view under no system. Low ones may make a sliver of difference.
        check: (ours, theirs) =>
          questions.filter(
            (question, i) =>
              theirs[i] === 0 &&
              ours[i] === 1 &&
              look(scene, question).reasons.every(({ rule }) => WALL_RULES.includes(rule)),
          ).length,
      });
    });
    summarise("geometric mean", ratios, 0.5);
  }
}
