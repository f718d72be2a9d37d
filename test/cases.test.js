// Runs every file in cases/. An expectation lists only the fields that matter: numbers match to 1e-6,
// { min, max } is a range, { count } a list's length, and `rule` and `source` must be among the reasons.
import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { ask, createScene } from "../src/index.ts";

const folder = new URL("cases/", import.meta.url);

function matcherFor(wanted) {
  if (typeof wanted === "number") return expect.closeTo(wanted, 6);
  if (wanted === null || typeof wanted !== "object") return wanted;
  if (Array.isArray(wanted)) return wanted.map(matcherFor);
  if ("min" in wanted) return expect.toSatisfy((got) => got >= wanted.min && got <= wanted.max);
  if ("count" in wanted) return expect.toSatisfy((got) => got.length === wanted.count);
  return Object.fromEntries(Object.entries(wanted).map(([field, value]) => [field, matcherFor(value)]));
}

/** The same scene as a second level, over a cellar that is full of things which must make no difference. */
function overCellar(data) {
  const [width, height] = data.size;
  const upstairs = (list = []) => list.map((each) => ({ ...each, level: "upstairs" }));
  const middle = [width / 2, height / 2];
  const walls = [
    [[0, 0], data.size],
    [
      [width, 0],
      [0, height],
    ],
  ];
  return {
    ...data,
    levels: [
      { id: "upstairs", elevation: 1000 },
      { id: "cellar", elevation: -10 },
    ],
    terrain: [
      ...walls.map((line) => ({ type: "wall", level: "cellar", line })),
      { type: "ground", level: "cellar", elevation: 2, rect: [0, 0, ...middle] },
      ...upstairs(data.terrain),
    ],
    lights: [...upstairs(data.lights), { level: "cellar", at: middle, radius: 10_000 }],
    creatures: [...upstairs(data.creatures), { id: "lurker", level: "cellar", at: middle, hp: 1 }],
  };
}

describe.each(readdirSync(folder))("%s", (file) => {
  test.each(JSON.parse(readFileSync(new URL(file, folder), "utf8")))("$name", ({ scene: data, asks }) => {
    for (const each of data.levels ? [data] : [data, overCellar(data)]) answersAll(createScene(each), asks);
  });
});

function answersAll(scene, asks) {
  for (const {
    question,
    expect: { rule, source, ...fields },
  } of asks) {
    const answer = ask(scene, question);
    const asked = JSON.stringify(question);
    expect(answer, asked).toMatchObject(matcherFor(fields));
    if (rule)
      expect(
        answer.reasons.map((reason) => reason.rule),
        asked,
      ).toContain(rule);
    if (source)
      expect(
        answer.reasons.map((reason) => reason.source),
        asked,
      ).toContain(source);
    if (answer.possible === false) expect(answer.reasons, asked).not.toHaveLength(0);
    for (const { text } of answer.reasons) expect(text, asked).not.toMatch(/[{}]|undefined|NaN/);
  }
}
