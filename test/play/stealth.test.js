// Hiding under 5e and Pathfinder, through the seats.
import { describe, expect, test } from "vitest";
import { attacksOnSquare, detectionIn, eventsFor, rulingOn, sceneOf } from "../../src/play/index.ts";
import { centre, seat, table } from "./table.js";

const bow = { name: "bow", kind: "ranged", bonus: 7, damage: "1d6+4", range: 16 };
const axe = { name: "axe", kind: "melee", bonus: 4, damage: "1d8" };
const [rogue, orcs] = [seat("rogue"), seat("orc", "imp")];

/** A wall that hides three quarters of a person runs between columns C and D, down to row 6. */
function yard(system, { own, foe, creatures = [], terrain = [], seed } = {}) {
  const wall = {
    type: "wall",
    height: 0.9,
    line: [
      [3, 0],
      [3, 6],
    ],
  };
  const data = {
    system,
    terrain: [wall, ...terrain],
    creatures: [
      {
        id: "rogue",
        at: "C2",
        hp: 40,
        ac: 14,
        skills: { stealth: 5 },
        weapons: [bow],
        traits: ["cunning-action"],
        ...own,
      },
      { id: "orc", side: "orcs", at: "H2", hp: 20, ac: 12, skills: { perception: 2 }, weapons: [bow, axe], ...foe },
      ...creatures,
    ],
  };
  return table(data, seed).fight();
}

const state = (game, from = "orc") => detectionIn(game.view(), from, "rogue");
const marks = (game) => game.view("orc").marks.flatMap(({ kind, at }) => (kind === "pinpoint" ? [at] : []));
const hide = (game, stealth) => game.do({ do: "hide", who: "rogue", rolls: { stealth } });
const sneak = (game, to, stealth) => game.do({ do: "move", who: "rogue", pace: "sneak", to, rolls: { stealth } });
const seek = (game, perception, square) => game.do({ do: "seek", who: "orc", square, rolls: { perception } });

describe("5e", () => {
  test.each([
    ["5e", 9, 2, "observed"],
    ["5e", 10, 2, "undetected"],
    ["5e", 10, 5, "observed"],
    ["5e", 11, 5, "undetected"],
    ["5e-2014", 7, 2, "observed"],
    ["5e-2014", 8, 2, "undetected"],
  ])("%s: a Stealth die of %i against Perception +%i leaves it %s", (system, die, perception, expected) => {
    expect(state(hide(yard(system, { foe: { skills: { perception } } }), die))).toBe(expected);
  });

  test.each([
    ["5e", 14, "undetected"],
    ["5e", 15, "observed"],
    ["5e-2014", 15, "undetected"],
    ["5e-2014", 16, "observed"],
  ])("%s: Search with a die of %i against a total of 17 leaves it %s", (system, die, expected) => {
    expect(state(seek(hide(yard(system), 12).turnOf("orc"), die))).toBe(expected);
  });

  test("dim light takes 5 off passive Perception", () => {
    const foe = { skills: { perception: 9 } };
    expect(state(hide(yard("5e", { foe }), 10))).toBe("observed");
    expect(state(hide(yard("5e", { foe, terrain: [{ type: "dim" }] }), 10))).toBe("undetected");
  });

  test("only a foe on its map can refuse the try, and one that is not just sees it", () => {
    const imp = { id: "imp", side: "orcs", at: "A9" };
    expect(yard("5e", { creatures: [imp] }).offer("rogue", "hide").code).toBe("inPlainView");
    const game = hide(yard("5e", { creatures: [{ ...imp, conditions: ["invisible"] }] }), 20);
    expect([state(game), state(game, "imp"), game.control("rogue").hiding]).toEqual(["undetected", "observed", true]);
  });

  test.each([
    ["5e", "undetected"],
    ["5e-2014", "observed"],
  ])("%s: in the open it is %s, and observed once its turn ends", (system, expected) => {
    const game = hide(yard(system), 20).do({ do: "move", who: "rogue", to: "E7", overrule: true });
    expect(state(game)).toBe(expected);
    expect(state(game.do({ do: "end-turn" }))).toBe("observed");
    expect(game.control("rogue").hiding).toBe(false);
  });

  test("one that is unseen but not hiding is marked as it moves, within earshot", () => {
    const game = yard("5e", { own: { conditions: ["invisible"] } });
    expect(marks(game)).toEqual([centre("C2")]);
    expect(marks(game.do({ do: "move", who: "rogue", to: "C4" }))).toEqual([centre("C4")]);
    expect(marks(game.do({ do: "move", who: "rogue", to: "A4" }))).toEqual([]);
  });

  test("darkvision sees a hider in the dark: the game master is told, and the hider's card says what it assumes", () => {
    const senses = { vision: true, darkvision: 12 };
    const game = yard("5e", {
      own: { at: "C8", senses, skills: { stealth: 20 } },
      foe: { at: "H8", senses },
      terrain: [{ type: "darkness" }],
    });
    game.do({ do: "hide", who: "rogue" }, rogue);
    expect(game.told()).toContain("orc has rogue in plain view, so no roll is made against it.");
    expect(game.told("rogue").join()).not.toContain("plain view");
    expect(rulingOn(game.view("rogue"), "rogue", "orc").attacks[0].reasons.at(-1).text).toMatch(
      /take rogue to be hidden/,
    );
  });

  test("from the dark, a creature is not blinded to a lit foe, who is told of its miss and falls to 0", () => {
    const game = yard("5e", {
      own: { at: "C8", attacks: 2 },
      foe: { at: "H8", hp: 1 },
      terrain: [{ type: "darkness", cells: ["B7:D9"] }],
    });
    const shoot = (die) =>
      game.do({ do: "attack", who: "rogue", target: "orc", rolls: { attack: die, "attack:2": die } });
    expect(game.control("rogue").blinded).toBe(false);
    expect(shoot(1).told("orc")).toContain("Something attacks orc, and misses.");
    expect(shoot(19).creature("orc").hp).toBe(0);
  });

  test("an attack's mark is told once, and goes when an ally sees the attacker leave", () => {
    const game = yard("5e", {
      own: { attacks: 2 },
      foe: { at: "L2", conditions: ["blinded"], hp: 90 },
      creatures: [{ id: "imp", side: "orcs", at: "L1" }],
      terrain: [{ type: "rock", cells: ["C5:C9"] }],
    });
    const shoot = () => game.do({ do: "attack", who: "rogue", target: "orc", rolls: { attack: 15 } });
    shoot();
    expect(shoot().told("orc").join()).not.toContain("pinpoints");
    game.do({ do: "move", who: "rogue", to: "B7" });
    expect(game.view("orc").marks.map(({ kind }) => kind)).toEqual(["last-seen"]);
  });
});

describe("Pathfinder", () => {
  // Stealth +5 and standard cover's +2, against a Perception DC of 12.
  test.each([
    [4, "observed"],
    [5, "hidden"],
  ])("Hide on a %i leaves it %s", (die, expected) => {
    expect(state(hide(yard("pf2e"), die))).toBe(expected);
  });

  test.each([
    ["C4", 5, "undetected"],
    ["C4", 4, "hidden"],
    ["C4", 1, "observed"],
  ])("Sneak to %s on a %i leaves it %s", (to, die, expected) => {
    const game = sneak(hide(yard("pf2e"), 20), to, die);
    expect([state(game), marks(game)]).toEqual([expected, expected === "hidden" ? [centre(to)] : []]);
  });

  test("Sneak needs shelter at its end, and does nothing against one who watched it start", () => {
    expect(state(sneak(hide(yard("pf2e", { own: { at: "C6" } }), 20), "D8", 20))).toBe("observed");
    expect(state(sneak(yard("pf2e"), "C4", 20))).toBe("observed");
  });

  test.each([
    [{ do: "move", to: "C3", pace: "step" }, "hidden"],
    [{ do: "move", to: "C3" }, "observed"],
    [{ do: "seek" }, "observed"],
    [{ do: "check", skill: "arcana" }, "hidden"],
  ])("after %j it is %s", (action, expected) => {
    expect(state(hide(yard("pf2e"), 20).do({ who: "rogue", ...action }, rogue))).toBe(expected);
  });

  // Perception +2, against a Stealth DC of 15.
  test.each([
    [{}, [12], "C4", "undetected"],
    [{}, [13], "C4", "hidden"],
    [{}, [13, 13], "C4", "observed"],
    [{}, [20], "C4", "observed"],
    [{}, [20], "H4", "undetected"],
    [{ conditions: ["invisible"] }, [20], "C4", "hidden"],
  ])("%j sought with %j round %s is %s", (own, dice, square, expected) => {
    const game = sneak(hide(yard("pf2e", { own }), 20), "C4", 20).turnOf("orc");
    for (const die of dice) seek(game, die, square);
    expect(state(game)).toBe(expected);
  });

  test("Point Out gives an ally the square", () => {
    const game = sneak(hide(yard("pf2e", { creatures: [{ id: "imp", side: "orcs", at: "K3" }] }), 20), "C4", 20);
    seek(game.turnOf("orc"), 13, "C4");
    expect(state(game, "imp")).toBe("undetected");
    expect(game.try({ do: "point-out", who: "orc", square: "C5" }, orcs).code).toBe("notMarked");
    expect(state(game.do({ do: "point-out", who: "orc", square: "C4" }, orcs), "imp")).toBe("hidden");
  });

  test.each([
    [{ vision: true, hearing: false }, "unnoticed"],
    [{ vision: true, hearing: false, smell: 9 }, "undetected"],
    [{ vision: true }, "hidden"],
    [{ vision: true, echolocation: 9 }, "observed"],
  ])("to %j an invisible creature is %s", (senses, expected) => {
    expect(state(yard("pf2e", { own: { conditions: ["invisible"] }, foe: { senses } }))).toBe(expected);
  });

  test("secret rolls are neither asked for nor shown, nor is their outcome", () => {
    const sent = [1, 2, 3, 4, 5, 6, 7, 8].map((seed) => {
      const game = yard("pf2e", { seed, foe: { skills: { perception: 8 } } }).do({ do: "dice", typed: true });
      game.do({ do: "hide", who: "rogue" }, rogue);
      return [state(game), JSON.stringify([game.view("rogue"), eventsFor(game.game, game.last, rogue)])];
    });
    expect(new Set(sent.map(([truth]) => truth)).size).toBe(2);
    expect(new Set(sent.map(([, view]) => view)).size).toBe(1);
  });

  test("a marked square takes the flat check in the open, and a guessed one in secret", () => {
    const marked = hide(yard("pf2e"), 20).turnOf("orc").do({ do: "dice", typed: true });
    const view = marked.view("orc");
    const [shot] = attacksOnSquare(view, sceneOf(view), sceneOf(view).creatureById.get("orc"), centre("C2"));
    expect(shot).toMatchObject({ aim: "pinpoint", missChance: 0.5 });
    expect(marked.try(shot.action, orcs).rolls.map(({ key, dice }) => `${key} ${dice}`)).toEqual([
      "attack d20",
      "miss d20",
      "damage d6",
    ]);
    const hits = (miss) =>
      marked.try({ ...shot.action, rolls: { attack: 15, miss, damage: 1 } }, orcs).events[1].success;
    expect([hits(10), hits(11)]).toEqual([false, true]);
    marked.do({ ...shot.action, square: "C5" }, orcs);
    expect(eventsFor(marked.game, marked.last, orcs).flatMap(({ rolls = [] }) => rolls)).toEqual([]);
  });
});

test.each(["5e", "5e-2014", "pf2e"])("a whole fight with a hiding rogue under %s", (system) => {
  const game = yard(system, { own: { skills: { stealth: 30 } }, foe: { hp: 30 } });
  const rogueDoes = (action) => game.do({ who: "rogue", ...action }, rogue);
  const orcDoes = (action) => game.do({ who: "orc", ...action }, seat("orc"));
  const isPathfinder = system === "pf2e";
  game.do({ do: "unattended", unattended: true });
  let rounds = 0;
  for (let isUnseen = false; game.game.encounter; isUnseen = true) {
    expect(++rounds).toBeLessThan(12);
    const [shot] = rulingOn(game.view("rogue"), "rogue", "orc").attacks;
    if (isUnseen) expect(shot.summary).toMatch(/unseen attacker/);
    rogueDoes(shot.action);
    if (!game.game.encounter) break;
    expect(game.known("orc")).toContain("rogue");

    const to = rounds % 2 === 1 ? "C4" : "C2";
    rogueDoes(isPathfinder ? { do: "hide" } : { do: "hide", as: "bonus-hide" });
    expect(marks(game)).toHaveLength(isPathfinder ? 1 : 0);
    rogueDoes({ do: "move", to, ...(isPathfinder && { pace: "sneak" }) });
    expect([state(game), marks(game), game.known("orc"), game.told("orc")]).toEqual(["undetected", [], ["orc"], []]);
    if (isPathfinder) expect(JSON.stringify(game.view("orc"))).not.toContain("rogue");
    rogueDoes({ do: "end-turn" });

    if (isPathfinder || rounds % 2 === 0) orcDoes({ do: "attack", square: "C3", weapon: "bow" });
    else expect(orcDoes({ do: "seek" }).told("orc").at(-1)).toBe("orc finds nobody.");
    orcDoes({ do: "end-turn" });
  }
  expect(rounds).toBeGreaterThan(1);
  expect(game.told("rogue").at(-1)).toBe("The last side standing: rogue.");
});
