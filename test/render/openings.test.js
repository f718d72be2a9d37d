import { expect, it } from "vitest";
import { legendOf } from "../../src/render/index.ts";
import { changed, painted, sceneOf } from "./canvas.js";

const flag = { kind: "flag", default: false, summary: "A flag." };
const gate = {
  summary: "A gate.",
  form: "line",
  look: { texture: "railing", colour: "#555555" },
  opens: { open: "raised", secret: "overgrown", disguise: "hedge" },
  settings: { raised: flag, overgrown: flag },
};
const line = [
  [4, 3],
  [4, 5],
];
const sceneWith = (piece) =>
  sceneOf({ rules: ["skirmish", { name: "gates", terrain: { gate } }], terrain: [{ line, ...piece }] });

it("a house pack's gate is drawn and named as open by its own flag", () => {
  const [shut, open] = [false, true].map((raised) => sceneWith({ type: "gate", raised }));
  expect(changed(painted(shut).box(2.5, 3, 1, 1), painted(open).box(2.5, 3, 1, 1))).toBeGreaterThan(20);
  expect([shut, open].map((scene) => legendOf(scene)[0].name)).toEqual(["gate", "open gate"]);
});

it("to players, a secret one is what it passes for", () => {
  const [secret, hedge] = [{ type: "gate", overgrown: true }, { type: "hedge" }].map((piece) =>
    painted(sceneWith(piece), { secrets: false }),
  );
  expect(changed(secret.data, hedge.data, 0)).toBe(0);
});
