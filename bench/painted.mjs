// Puts terrain and creatures on a map that has only walls.
import { createScene, isClear } from "../dist/index.js";
import { pointInPlay, squareOf } from "./maps.mjs";

const AREAS = ["woods", "woods", "fog", "smoke", "bushes", "hill", "rubble", "dim", "trench", "boulder"];

/** The map with all its own walls, doors and lights, and a piece of terrain for every 150 squares, up to 60. */
export function painted(map, random) {
  const square = squareOf(map.data);
  const [width, height] = map.data.size;
  const pieces = Array.from({ length: Math.min(60, Math.ceil((width * height) / square ** 2 / 150)) }, (_, i) => {
    const [x, y] = pointInPlay(map, random);
    const corner = (k) => {
      const reach = (1.5 + 2 * random()) * square;
      return [x + reach * Math.cos(k * 0.785), y + reach * Math.sin(k * 0.785)];
    };
    const type = AREAS[i % (AREAS.length + 1)];
    if (type === undefined) return { type: "hedge", line: [corner(0), [x, y], corner(3)] };
    if (type === "boulder") return { type, circle: [x, y, square / 2] };
    return { type, polygon: Array.from({ length: 8 }, (_, k) => corner(k)) };
  });
  return { ...map.whole, terrain: [...map.whole.terrain, ...pieces], creatures: [] };
}

/** Creatures of one side, among the walls and on no solid piece. On a grid they stand in the middles of cells. */
export function troop(map, data, count, random) {
  const scene = createScene(data);
  const cell = data.grid && (data.grid.size ?? squareOf(data));
  const creatures = [];
  while (creatures.length < count) {
    const at = pointInPlay(map, random).map((value) => (cell ? (Math.floor(value / cell) + 0.5) * cell : value));
    if (at.some((value, axis) => value > data.size[axis]) || !isClear(scene, at, at)) continue;
    const i = creatures.length;
    const senses = i % 2 === 0 ? { vision: true, darkvision: 12 * squareOf(data) } : { vision: true };
    creatures.push({ id: `c${i}`, side: "foes", at, senses, ranged: i % 3 === 0 });
  }
  return creatures;
}
