import { expect, test } from "vitest";
import { folderWith } from "./run.js";

const scene = {
  unit: "ft",
  size: [50, 30],
  grid: {},
  terrain: [{ type: "darkness" }],
  creatures: [
    { id: "ada", at: "B2", hp: 9 },
    { id: "orc", at: "F2", senses: { darkvision: 60 }, weapons: [{ name: "axe", kind: "melee", damage: "1d6" }] },
  ],
};

const script = [
  { do: "start-encounter", order: ["orc", "ada"] },
  { do: "move", who: "orc", to: "C2" },
  { do: "attack", who: "orc", target: "ada", rolls: { attack: 15, damage: 4 } },
  { do: "end-turn" },
  { do: "listen", who: "ada" },
].map((action) => JSON.stringify(action));

const play = (words, lines = script) =>
  folderWith({ "cave.json": scene }).run(`play cave.json ${words}`, { input: lines.join("\r\n") });

test("a wrong field is not mistaken for one that is there already", () => {
  const { stderr } = play("--seed 3", ['{"do": "attack", "who": "orc", "to": "ada"}']);
  expect(stderr).toMatch(/unknown field `to`: use .*`target`/);
});

test("the same seed tells the same story, and --as tells one side's", () => {
  const [whole, again, adas] = ["--seed 3", "--seed 3", "--seed 3 --as ada"].map((words) => play(words));
  expect(whole).toEqual({ ...again, status: 0, stderr: "" });
  expect(whole.stdout).toContain("orc hits ada with the axe, for 4 damage. (Attack d20: 15, Damage d6: 4)");
  expect(adas.stdout.split("\n").slice(0, 4)).toEqual([
    "An encounter begins.",
    "Something hits ada, for 4 damage.",
    "ada pinpoints something at C2.",
    "Round 1: ada's turn.",
  ]);
  expect(adas.stdout).not.toContain("orc");
});

test("a refused line changes nothing, and the rest are still played", () => {
  const { status, stdout } = play("--seed 3 --json", [script[0], "{oops", "", script[4], script[1]]);
  const lines = stdout.trim().split("\n").map(JSON.parse).slice(2);
  expect(status).toBe(1);
  expect(lines).toMatchObject([
    { line: 2, error: expect.stringContaining("not valid JSON") },
    { line: 4, error: "It is not ada's turn." },
    { kind: "move", text: "orc moves to C2." },
  ]);
});
