// Checks, stealth and spells with no turns to keep.
import { describe, expect, test } from "vitest";
import { seat, table } from "./table.js";

describe("a check", () => {
  test.each([
    ["desert", "jump", 10, "ada fails the Jump check: 4 against DC 10.", "desert.footing"],
    ["bog", "Smell", undefined, "ada makes a Smell check: 7.", "bog.smell"],
    ["bog", "stealth", 2, "ada passes the Silence check: 2 against DC 2.", "bog.silence"],
    ["plains", "heraldry", undefined, "ada makes a Heraldry check: 12.", undefined],
  ])("in the %s, of %s, counts the ground and says so", (type, skill, dc, text, rule) => {
    const game = table({ terrain: [{ type }], creatures: [{ id: "ada", at: "B2", skills: { jump: 2 } }] });
    game.do({ do: "dice", typed: true });
    const action = { do: "check", who: "ada", skill, dc };
    const [{ key }] = game.try(action, seat("ada")).rolls;
    game.do({ ...action, rolls: { [key]: 12 } }, seat("ada"));
    expect([game.told("ada"), game.last[0].told[0].entry.reasons[0]?.rule]).toEqual([[text], rule]);
  });

  test("that needs eyes is refused in the dark, and a secret one is the game master's alone", () => {
    const game = table({ terrain: [{ type: "darkness" }], creatures: [{ id: "ada", at: "B2" }] });
    expect(game.try({ do: "check", who: "ada", skill: "sight" }).code).toBe("cannotCheck");
    const secret = { do: "check", who: "ada", skill: "smell", secret: true };
    expect(game.try(secret, seat("ada")).code).toBe("masterOnly");
    const before = game.view("ada");
    game.do(secret);
    expect([game.told().length, game.told("ada"), game.view("ada")]).toEqual([1, [], before]);
  });
});

describe("outside an encounter", () => {
  const scout = (fields) =>
    table({
      terrain: [{ type: "bushes", cells: ["B2:F2"] }],
      creatures: [
        { id: "ada", at: "B2", ...fields },
        { id: "orc", at: "H5" },
      ],
    });
  const unnoticed = { "sight:orc": 1 };

  test("a rogue hides, and is looked for as she does and after each move of either", () => {
    const game = scout().do({ do: "hide", who: "ada", rolls: { hide: 15, ...unnoticed } });
    expect(game.known("orc")).toEqual(["orc"]);
    game.do({ do: "move", who: "ada", path: ["D2"], rolls: unnoticed });
    expect([game.known("orc"), game.told("orc"), game.told("ada")]).toEqual([["orc"], [], ["ada moves to D2."]]);
    game.do({ do: "move", who: "orc", to: "H4", rolls: { "sight:orc": 15 } });
    expect(game.known("orc")).toEqual(["orc", "ada"]);
  });

  test("she stays hidden as an encounter starts and ends, but not in the open", () => {
    const game = scout().do({ do: "hide", who: "ada", result: "success" }).fight().do({ do: "end-encounter" });
    expect(game.known("orc")).toEqual(["orc"]);
    expect(game.do({ do: "move", who: "ada", to: "B4" }).known("orc")).toEqual(["orc", "ada"]);
  });

  test.each([
    ["in the open", [], true],
    ["in bushes", [{ type: "bushes", cells: ["B2"] }], false],
  ])("behind glass and %s, she hides only by what else is there", (_, more, seen) => {
    const terrain = [{ type: "glass", rect: [4, -1, 1, 11] }, ...more];
    const game = table({
      terrain,
      creatures: [
        { id: "ada", at: "B2" },
        { id: "orc", at: "H2" },
      ],
    });
    expect(game.view("orc").sightings).toMatchObject([{ concealment: "none", cover: "total" }]);
    expect(game.do({ do: "hide", who: "ada", result: "success" }).known("orc").includes("ada")).toBe(seen);
  });

  test("a silent move is the listeners' DC until she makes a noise, and a sound is left behind", () => {
    const creatures = [
      { id: "ada", at: "B2", speed: 2 },
      { id: "orc", at: "D2", speed: 2 },
    ];
    const game = table({ terrain: [{ type: "darkness" }], creatures });
    const heard = () => game.do({ do: "listen", who: "orc", rolls: { perception: 15 } }).view("orc").marks.length;
    game.do({ do: "move-silently", who: "ada", rolls: { silence: 19 } }).do({ do: "move", who: "ada", to: "B3" });
    expect(heard()).toBe(0);
    game.do({ do: "drop-prone", who: "ada" });
    expect(heard()).toBe(1);
    expect(game.do({ do: "move", who: "orc", to: "E2" }).view("orc").marks).toHaveLength(1);
    expect(game.do({ do: "move", who: "orc", to: "H2" }).view("orc").marks).toEqual([]);
  });

  test("a spell attacks, or lays terrain whose rounds count from the next encounter", () => {
    const weapons = [
      { name: "bolt", kind: "spell", damage: "2d6" },
      { name: "bomb", kind: "thrown", lays: { type: "fog", radius: 1, rounds: 1 } },
    ];
    const game = scout({ weapons }).do({ do: "cast", who: "ada", target: "orc", result: "success" });
    const { value, faces } = game.last.at(-1).rolls.at(-1);
    expect([faces.length, faces[0] + faces[1]]).toEqual([2, value]);
    const fogs = () => game.game.scene.terrain.filter(({ type }) => type === "fog").length;
    game.do({ do: "cast", who: "ada", spell: "bomb", square: "D4" }, seat("ada")).fight();
    expect(fogs()).toBe(1);
    game.turnOf("ada");
    expect(fogs()).toBe(0);
  });
});
