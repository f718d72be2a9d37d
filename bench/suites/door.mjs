import { isDeepStrictEqual } from "node:util";
import { createScene, reviseScene, viewFrom } from "../../dist/index.js";
import { dungeon, generatedMap } from "../generated.mjs";
import { squareOf } from "../maps.mjs";

const isShut = ({ type, open, line }) => type === "door" && !open && line;

export default function door({ maps, wanted, race }) {
  const walled = [...maps.filter(({ real }) => real), generatedMap(dungeon, 5000), generatedMap(dungeon, 50000)];
  for (const { name, data } of walled.filter(({ name }) => wanted(name))) {
    const scene = createScene(data);
    const { terrain } = scene.data;
    const shut = terrain.filter(isShut);
    if (shut.length === 0 || terrain.length < 1000) continue;
    const chosen = shut[shut.length >> 1];
    const [a, b] = chosen.line;
    const eye = a.map((value, axis) => (value + b[axis]) / 2 + (0.2 + 0.1 * axis) * squareOf(data));
    const position = terrain.indexOf(chosen);
    const opened = () => terrain.with(position, { ...chosen, open: true });
    const before = viewFrom(scene, eye);
    race({
      query: "opening a door, then viewFrom",
      peer: "building the scene again",
      map: `${name} (${terrain.length})`,
      target: terrain.length >= 4000 ? 20 : undefined,
      ours: () => viewFrom(reviseScene(scene, { terrain: opened() }), eye),
      theirs: () => viewFrom(createScene({ ...data, terrain: opened() }), eye),
      check: (ours, theirs) => Number(!isDeepStrictEqual(ours, theirs)),
      note: isDeepStrictEqual(before, viewFrom(reviseScene(scene, { terrain: opened() }), eye)) ? "same view" : "",
    });
  }
}
