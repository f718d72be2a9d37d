import { createScene, exposure, look, reviseScene } from "../../dist/index.js";
import { centreAmong } from "../../dist/scene/space/tiling.js";
import { flatbushLine } from "../flatbush-line.mjs";
import { wallMaps } from "../maps.mjs";
import { painted, troop } from "../painted.mjs";
import { seeded } from "../random.mjs";

const OBSERVERS = 20;
const COVERS = ["none", "partial", "soft", "hard", "total"];

/** Evenly spread places of an answer, at most about `most`: a peer is too slow to try them all on a large map. */
function placesOf({ origin, pitch, stagger, seenBy }, most) {
  // The last row and column of hexes have gaps.
  const ragged = stagger.some(Boolean) ? -1 : undefined;
  const all = seenBy
    .slice(0, ragged)
    .flatMap((counts, row) => counts.slice(0, ragged).map((_, column) => ({ row, column })));
  const random = seeded(6);
  return all
    .filter(() => random() < most / all.length)
    .map(({ row, column }) => ({ row, column, at: centreAmong({ origin, pitch, stagger }, column, row) }));
}

const sizeOf = ({ seenBy }) => seenBy.length * seenBy[0].length;

function wallsOnly(map, race) {
  // Off the centres of cells, since the peer and Defilade need not agree on a line that grazes a corner to the last bit.
  const creatures = troop(map, { ...map.data, grid: undefined }, OBSERVERS, seeded(4));
  const scene = createScene({ ...map.data, creatures });
  const peer = flatbushLine(map);
  const ours = () => exposure(scene, { side: "foes", size: 0 });
  const places = placesOf(ours(), 5000);
  // The peer calls a place on a wall unseen, where the rules put it on one side.
  const isOnWall = ([x, y]) => !peer([x - 1e-7, y], [x + 1e-7, y]) || !peer([x, y - 1e-7], [x, y + 1e-7]);
  race({
    query: `exposure to ${OBSERVERS} observers, walls only, for each place`,
    peer: "a flatbush line from each",
    map: map.label,
    target: 100,
    count: sizeOf(ours()),
    theirCount: places.length,
    ours,
    theirs: () => places.map(({ at }) => creatures.reduce((count, creature) => count + peer(creature.at, at), 0)),
    check: ({ seenBy }, counts) =>
      places.filter(({ row, column, at }, i) => seenBy[row][column] !== counts[i] && !isOnWall(at)).length,
  });
}

function fullRules(map, race) {
  const random = seeded(4);
  const data = painted(map, random);
  const creatures = troop(map, data, OBSERVERS, random);
  const scene = createScene({ ...data, creatures });
  const ours = () => exposure(scene, { side: "foes" });
  const places = placesOf(ours(), 500);
  // The loop is spared the cost of moving its target: one stands ready on every place.
  const crowded = reviseScene(scene, {
    creatures: [...creatures, ...places.map(({ at }, i) => ({ id: `t${i}`, at }))],
  });
  const agrees = (answer, { row, column }, seen) =>
    answer.seenBy[row][column] === seen.length &&
    answer.cover[row][column] === (COVERS.find((cover) => seen.some((each) => each.cover === cover)) ?? null);
  race({
    query: `exposure to ${OBSERVERS} observers, full rules, for each place`,
    peer: "a loop of look",
    map: map.label,
    target: 5,
    count: sizeOf(ours()),
    theirCount: places.length,
    ours,
    theirs: () =>
      places.map((_, i) => {
        const to = `t${i}`;
        return creatures.map(({ id }) => look(crowded, { from: id, to })).filter(({ perceives }) => perceives);
      }),
    check: (answer, looks) => places.filter((place, i) => !agrees(answer, place, looks[i])).length,
  });
}

export default function exposureSuite({ maps, race }) {
  for (const contest of [wallsOnly, fullRules]) {
    for (const map of wallMaps(maps.filter(({ real }) => real))) contest(map, race);
  }
}
