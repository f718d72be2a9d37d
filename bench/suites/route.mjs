import { existsSync, readFileSync } from "node:fs";
import { createScene, move, route } from "../../dist/index.js";
import { centreOfCell, journeys, ngraphRouter, wargameTable, weightedGrid, weightedHexes } from "../battlefields.mjs";
import { seeded } from "../random.mjs";

const ROUTES = 60;
const peer = "ngraph.path A*";

const routesOn = (scene, pairs) => pairs.map(([from, to]) => route(scene, { who: "a", from, to }));

function raceGrid(race, map, field, pairs, published) {
  const scene = createScene(field.data);
  const router = field.router ?? ngraphRouter(field);
  const places = pairs.map((pair) => pair.map((cell) => centreOfCell(field, cell)));
  const isWrong = ({ cost = Infinity }, nodes, i) =>
    Math.abs(cost - router.costOf(nodes)) > 1e-6 || Math.abs(cost - (published?.[i] ?? cost)) > 0.006;
  race({
    query: "grid route",
    peer,
    map,
    target: 10,
    count: pairs.length,
    ours: () => routesOn(scene, places),
    theirs: () => pairs.map((pair) => router.find(...pair)),
    check: (ours, theirs) => ours.filter((answer, i) => isWrong(answer, theirs[i], i)).length,
  });
}

/** An even spread of a Moving AI map's own scenarios. */
function raceMovingAi(race, { name, path, data }) {
  const [columns, rows] = data.size;
  const squares = readFileSync(path, "utf8").trimEnd().split(/\r?\n/).slice(-rows).join("");
  const costs = Float64Array.from(squares, (square) => (".GS".includes(square) ? 1 : Infinity));
  const all = readFileSync(`${path}.scen`, "utf8").trim().split("\n").slice(1);
  const lines = all
    .filter((_, i) => i % Math.ceil(all.length / ROUTES) === 0)
    .map((line) => line.trim().split(/\s+/).map(Number));
  const field = { data: { ...data, creatures: [{ id: "a", at: "A1" }] }, costs, columns, rows, diagonals: "euclidean" };
  const pairs = lines.map((line) => [line[5] * columns + line[4], line[7] * columns + line[6]]);
  raceGrid(
    race,
    name,
    field,
    pairs,
    lines.map((line) => line[8]),
  );
}

/** Pairs of places on a table that a route joins. */
function tableJourneys(data, count) {
  const scene = createScene(data);
  const random = seeded(2);
  const place = () => data.size.map((length) => 0.5 + (length - 1) * random());
  const pairs = [];
  while (pairs.length < count) {
    const [from, to] = [place(), place()];
    if (route(scene, { who: "a", from, to }).possible && route(scene, { who: "a", from: to, to: from }).possible)
      pairs.push([from, to]);
  }
  return pairs;
}

function raceTable(race, seed, yardstick) {
  const data = wargameTable(seed);
  const scene = createScene(data);
  const pairs = tableJourneys(data, ROUTES);
  const check = (ours) =>
    ours.filter(({ path, cost }, i) => {
      const moved = move(scene, { who: "a", from: pairs[i][0], path });
      return !moved.possible || Math.abs(moved.cost - cost) > 1e-6;
    }).length;
  const row = { query: "gridless route", peer: `${peer} on a 100 × 100 grid`, ...yardstick, check };
  race({ ...row, map: `table-${seed}`, target: 1, count: ROUTES, ours: () => routesOn(scene, pairs) });
  const first = () => pairs.slice(0, 8).flatMap((pair) => routesOn(createScene(data), [pair]));
  race({ ...row, map: `table-${seed}, first on a new scene`, target: 1 / 50, count: 8, ours: first });
}

function raceShutIn(race) {
  const field = weightedGrid(200, "alternating");
  const cell = {
    type: "wall",
    line: [
      [96, 96],
      [104, 96],
      [104, 104],
      [96, 104],
      [96, 96],
    ],
  };
  const clear = field.data.terrain.filter(({ rect: [x, y] }) => Math.abs(x - 97) > 8 || Math.abs(y - 97) > 8);
  const scene = createScene({ ...field.data, terrain: [...clear, cell] });
  const random = seeded(3);
  const place = () => [0, 1].map(() => Math.floor(200 * random()) + 0.5);
  const open = Array.from({ length: ROUTES }, () => [place(), place()]).filter(
    (pair) => routesOn(scene, [pair])[0].possible,
  );
  for (const [map, end] of [
    ["creature shut in, 200 × 200", 0],
    ["goal shut in, 200 × 200", 1],
  ]) {
    const shut = open.map((pair) => pair.with(end, [100.5, 100.5]));
    race({
      query: '"no route"',
      peer: "our own routes on the same map",
      map,
      target: 1,
      count: open.length,
      ours: () => routesOn(scene, shut),
      theirs: () => routesOn(scene, open),
      check: (ours) => ours.filter(({ possible }) => possible).length,
    });
  }
}

export default function routes({ maps, wanted, race }) {
  for (const [side, diagonals] of [
    [100, "euclidean"],
    [100, "equal"],
    [100, "alternating"],
    [30, "euclidean"],
    [300, "euclidean"],
    [100, "hexes"],
    [300, "hexes"],
  ]) {
    const name = `weighted-${side}-${diagonals}`;
    if (!wanted(name)) continue;
    const field = diagonals === "hexes" ? weightedHexes(side) : weightedGrid(side, diagonals);
    const router = ngraphRouter(field);
    raceGrid(race, name, { ...field, router }, journeys(field, router, side > 100 ? ROUTES / 3 : ROUTES));
  }
  for (const map of maps) if (map.format === "moving-ai" && existsSync(`${map.path}.scen`)) raceMovingAi(race, map);

  const seeds = [1, 2, 3].filter((seed) => wanted(`table-${seed}`));
  if (seeds.length > 0) {
    const field = weightedGrid(100, "euclidean");
    const router = ngraphRouter(field);
    const pairs = journeys(field, router, ROUTES);
    const yardstick = { theirCount: ROUTES, theirs: () => pairs.map((pair) => router.find(...pair)) };
    for (const seed of seeds) raceTable(race, seed, yardstick);
  }
  if (wanted("shut in")) raceShutIn(race);
}
