// One step with a torch into the unexplored, as the server takes it: the action, the stored patches, and the seat's message.
import { createScene, reach, route } from "../../dist/index.js";
import { act, startGame, viewOf } from "../../dist/play/index.js";
import { diff } from "../../dist/server/patch.js";
import { squareOf } from "../maps.mjs";
import { seeded } from "../random.mjs";

const STEPS = 20;
/** In squares: the torch's dim radius. */
const TORCH = 8;
const SEAT = { creatures: ["ada"] };

function darkScene(data, at) {
  const light = { radius: (TORCH / 2) * squareOf(data), dimRadius: TORCH * squareOf(data) };
  const terrain = [...data.terrain, { type: "darkness" }];
  return createScene({ ...data, picture: undefined, terrain, creatures: [{ id: "ada", at, light }] });
}

/** Places a square or two apart, each as far as it can be from those before. It starts where there is most room. */
function walkOn(data) {
  const [scene, random, square] = [darkScene(data, [0, 0]), seeded(1), squareOf(data)];
  const round = (from, budget) => reach(scene, { who: "ada", from, budget: budget * square }).cells;
  const starts = Array.from({ length: 12 }, () =>
    round(
      data.size.map((side) => side * (0.3 + 0.4 * random())),
      10,
    ),
  );
  const places = [starts.sort((a, b) => b.length - a.length)[0][0].at];
  const remoteness = ({ at }) => places.reduce((sum, [x, y]) => sum + Math.hypot(at[0] - x, at[1] - y), 0);
  while (places.length <= STEPS)
    places.push(
      round(places.at(-1), 2)
        .slice(1)
        .sort((a, b) => remoteness(b) - remoteness(a))[0].at,
    );
  return places;
}

/** All of the map but a box round the walk. */
function elsewhere(data, places) {
  const [left, right, top, bottom] = [0, 1].flatMap((axis) => {
    const along = places.map((place) => place[axis]);
    return [Math.min(...along) - 2 * TORCH * squareOf(data), Math.max(...along) + 2 * TORCH * squareOf(data)];
  });
  const [width, height] = data.size;
  const rects = [
    [0, 0, width, top],
    [0, bottom, width, height - bottom],
    [0, 0, left, height],
    [right, 0, width - right, height],
  ];
  return rects.filter(([, , across, down]) => across > 0 && down > 0);
}

/** A function that plays the walk, and gives the bytes sent in a step. */
function walker(data, [first, ...places], rects) {
  const scene = darkScene(data, first);
  const paths = places.map((to, i) => route(scene, { who: "ada", from: places[i - 1] ?? first, to }).path);
  const start = act(startGame(scene, { seed: 1 }), { do: "reveal", rects }).game;
  const firstView = viewOf(start, SEAT);
  return () => {
    let [game, view, bytes] = [start, firstView, 0];
    for (const path of paths) {
      const next = act(game, { do: "move", who: "ada", path }, SEAT).game;
      JSON.stringify([diff(game, next), diff(next, game)]);
      const seen = viewOf(next, SEAT, view);
      bytes += JSON.stringify(diff(view, seen) ?? null).length;
      [game, view] = [next, seen];
    }
    return Math.round(bytes / STEPS);
  };
}

export default function step({ maps, race }) {
  for (const { name, format, data } of maps) {
    if (format === "movingai" || !data.grid || data.terrain.length < 1000) continue;
    const places = walkOn(data);
    const [late, early] = [elsewhere(data, places), []].map((rects) => walker(data, places, rects));
    race({
      query: "a step with the rest of the map explored",
      peer: "the same step with none of it",
      map: `${name} (${data.size.map((side) => Math.round(side / squareOf(data))).join(" × ")})`,
      target: 0.8,
      count: STEPS,
      ours: late,
      theirs: early,
      check: (ours, theirs) => Number(ours > 1.2 * theirs),
      note: `${late()} and ${early()} bytes`,
    });
  }
}
