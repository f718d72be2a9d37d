// A party and its monsters, set out on a map.
import { ask, createScene } from "../dist/index.js";
import { pointInPlay, squareOf } from "./maps.mjs";

export const PARTY = 12;
export const CREATURES = 100;

/** The squares that can be walked to from the roomiest of some spots, the nearest first. */
function roomiestGround(map, random) {
  const grounds = Array.from({ length: 12 }, () => {
    const scene = createScene({ ...map.whole, creatures: [{ id: "scout", at: pointInPlay(map, random) }] });
    return ask(scene, { ask: "reach", who: "scout", budget: 60 * squareOf(map.data) }).cells ?? [];
  });
  const [cells] = grounds.sort((a, b) => b.length - a.length);
  return cells.toSorted((a, b) => a.cost - b.cost).map(({ at }) => at);
}

/** The players stand close together, with torches, and the monsters are spread around them. */
export function populate(map, sides, random) {
  const ground = roomiestGround(map, random);
  const square = squareOf(map.data);
  const take = (among) => ground.splice(Math.floor(random() * Math.min(among, ground.length)), 1)[0];
  const weapons = [{ name: "sword", kind: "melee", damage: "1d8" }];
  const creatures = Array.from({ length: CREATURES }, (_, i) => ({
    id: `c${i}`,
    weapons,
    senses: { vision: true, darkvision: 12 * square },
    ...(i < PARTY
      ? { at: take(100), side: `party${i % sides}`, light: { radius: 4 * square, dimRadius: 8 * square } }
      : { at: take(Infinity), side: "monsters" }),
  }));
  return { ...map.whole, picture: undefined, creatures };
}
