// Seeded maps of any number of walls, in squares.
import { seeded } from "./random.mjs";

const wall = (from, to) => ({ type: "wall", line: [from, to] });

/** Rooms 8 squares across, walled a square at a time as map makers export them, with doorways and some doors. */
export function dungeon(walls, random) {
  const rooms = Math.ceil(Math.sqrt(walls / 13));
  const terrain = [];
  for (let across = 0; across <= rooms; across++) {
    for (let along = 0; along < 2 * rooms; along++) {
      const inner = across > 0 && across < rooms;
      if (inner && random() < 0.15) continue;
      const at = (step) => (along < rooms ? [8 * across, 8 * along + step] : [8 * (along - rooms) + step, 8 * across]);
      const doorway = inner ? 1 + Math.floor(6 * random()) : -1;
      for (let step = 0; step < 8; step++) {
        if (step !== doorway) terrain.push(wall(at(step), at(step + 1)));
        else if (random() < 0.5) terrain.push({ type: "door", line: [at(step), at(step + 1)], open: random() < 0.3 });
      }
    }
  }
  return { size: [8 * rooms, 8 * rooms], terrain };
}

/** The ragged faces between rock and floor in a cellular automaton. */
export function cave(walls, random) {
  const side = Math.ceil(Math.sqrt(walls / 0.24));
  const rockIn = (cells, x, y) => x < 0 || y < 0 || x >= side || y >= side || cells[y * side + x];
  const eachCell = (use) => Array.from({ length: side * side }, (_, i) => use(i % side, Math.floor(i / side)));
  let rock = eachCell(() => random() < 0.47);
  for (let pass = 0; pass < 4; pass++) {
    const before = rock;
    const column = (x, y) => rockIn(before, x, y - 1) + rockIn(before, x, y) + rockIn(before, x, y + 1);
    rock = eachCell((x, y) => column(x - 1, y) + column(x, y) + column(x + 1, y) >= 5);
  }
  const corners = eachCell((x, y) => [x + 0.1 + 0.8 * random(), y + 0.1 + 0.8 * random()]);
  const terrain = eachCell((x, y) => {
    const faces = [];
    const here = rockIn(rock, x, y);
    const corner = corners[y * side + x];
    if (y + 1 < side && here !== rockIn(rock, x - 1, y)) faces.push(wall(corner, corners[(y + 1) * side + x]));
    if (x + 1 < side && here !== rockIn(rock, x, y - 1)) faces.push(wall(corner, corners[y * side + x + 1]));
    return faces;
  });
  return { size: [side, side], terrain: terrain.flat() };
}

/** Six-sided trunks in the open, so that lines run far and views are ragged. */
export function forest(walls, random) {
  const rows = Math.ceil(Math.sqrt(walls / 6));
  const terrain = [];
  for (let i = 0; i < rows * rows; i++) {
    const x = 5 * (i % rows) + 0.8 + 3.4 * random();
    const y = 5 * Math.floor(i / rows) + 0.8 + 3.4 * random();
    const radius = 0.3 + 0.4 * random();
    const turn = random();
    const corner = (k) => {
      const angle = turn + ((k % 6) * Math.PI) / 3;
      return [x + radius * Math.cos(angle), y + radius * Math.sin(angle)];
    };
    for (let k = 0; k < 6; k++) terrain.push(wall(corner(k), corner(k + 1)));
  }
  return { size: [5 * rows, 5 * rows], terrain };
}

/** A map of about so many walls. Its data is made when first read. */
export function generatedMap(generate, walls) {
  let data;
  return {
    name: `${generate.name}-${walls}`,
    format: "scene",
    real: false,
    get data() {
      data ??= { unit: "square", grid: {}, ...generate(walls, seeded(walls)) };
      return data;
    },
  };
}

export function generatedMaps() {
  return [dungeon, cave, forest].flatMap((generate) =>
    [1000, 5000, 50000].map((walls) => generatedMap(generate, walls)),
  );
}
