import { describe, expect, test } from "vitest";
import { createScene, look } from "../../src/index.ts";
import { act, eventsFor, rulingOn, sceneOf, squareAt, viewOf } from "../../src/play/index.ts";
import { bow, centre, seat, sword, table } from "./table.js";

const ada = { id: "ada", at: "B5", side: "us", weapons: [sword, bow] };
const bo = { id: "bo", at: "B7", side: "us" };
const orc = { id: "orc", at: "H5", side: "them", ac: 17, hp: 12, weapons: [sword], skills: { silence: 4 } };
const dark = { type: "darkness" };
const go = (who, to) => ({ do: "move", who, path: [to] });
const order = (view) => view.encounter.order.map(({ of, current }) => (current ? `*${of}` : of));

describe("turns", () => {
  test("go by initiative, with the Dexterity bonus, and round again", () => {
    const rolls = { "initiative:ada": 10, "initiative:bo": 3, "initiative:orc": 9 };
    const game = table({ creatures: [ada, bo, { ...orc, dexBonus: 2 }] }).do({ do: "start-encounter", rolls });
    expect(order(game.view())).toEqual(["*orc", "ada", "bo"]);
    expect(game.view("ada").encounter.order.map(({ initiative }) => initiative)).toEqual([undefined, 10, 3]);
    expect(game.refusal({ do: "end-turn" }, seat("ada"))).toBe("It is not your turn.");
    expect(game.turnOf("orc").view().encounter.round).toBe(2);
  });

  test("by side, its models act in any order until all have ended", () => {
    const game = table({ creatures: [ada, bo, orc] }).do({ do: "start-encounter", turns: "side", order: ["us"] });
    game.do(go("bo", "C7")).do(go("ada", "C5")).do(go("bo", "D7")).do({ do: "end-turn" }, seat("bo"));
    expect([game.refusal(go("bo", "E7")), order(game.view())]).toEqual(["It is not bo's turn.", ["*us", "them"]]);
    expect(order(game.do({ do: "end-turn" }, seat("ada")).view())).toEqual(["us", "*them"]);
  });

  test("of unknown creatures read as waiting, and pass without a sign", () => {
    const creatures = [orc, ada, { ...orc, id: "imp", at: "J2" }];
    const game = table({ terrain: [dark], creatures })
      .fight()
      .turnOf("imp");
    const view = game.view("ada");
    expect([order(view), view.encounter.waiting]).toEqual([["ada"], true]);
    expect(viewOf(game.do({ do: "end-turn" }).game, seat("ada"), view)).toBe(view);
    expect(game.told("ada")).toEqual([]);
  });

  test("take in a newcomer, and pass on from one that is taken away", () => {
    const game = table({ creatures: [ada, orc] })
      .fight()
      .do({ do: "edit", add: { creatures: [bo] } });
    expect(order(game.view())).toEqual(["*ada", "orc", "bo"]);
    expect(order(game.do({ do: "edit", remove: { creatures: ["ada"] } }).view())).toEqual(["*orc", "bo"]);
    expect(order(game.do({ do: "edit", remove: { creatures: ["orc", "bo"] } }).view())).toEqual([]);
    expect(order(game.do({ do: "edit", add: { creatures: [ada] } }).view())).toEqual(["*ada"]);
  });
});

describe("who may do what", () => {
  const fight = () => table({ creatures: [ada, orc] }).fight();
  const shot = { do: "attack", who: "ada", target: "orc", weapon: "bow" };

  test.each([
    [go("orc", "G5"), "That is not one of your creatures."],
    [go("nobody", "G5"), "That is not one of your creatures."],
    [{ do: "edit", remove: { creatures: ["orc"] } }, "Only the game master can do that."],
    [{ ...shot, result: "success" }, "Only the game master can do that."],
    [{ ...go("ada", "L5"), overrule: true }, "Only the game master can do that."],
    [{ ...shot, rolls: { attack: 20 } }, "At this table the referee rolls the dice."],
    [{ do: "place", who: "ada", at: "K1" }, "Models can be set out only during deployment."],
    [{ do: "door", door: "_1", open: true }, "Say which creature does it, with `who`."],
    [{ do: "atack" }, "do: unknown value `atack`: did you mean `attack`?"],
  ])("a seat is refused %j", (action, reason) => {
    expect(fight().refusal(action, seat("ada"))).toBe(reason);
  });

  test("a shared screen only watches, and a pause stops seats but not the game master", () => {
    const game = fight();
    expect(game.refusal(shot, { creatures: ["ada"], watching: true })).toBe("This screen only watches.");
    expect(game.do({ do: "pause", paused: true }).refusal(shot, seat("ada"))).toMatch(/paused/);
    expect(game.offer("ada", "move").unavailable).toMatch(/paused/);
    expect(game.try(shot).status).toBe("done");
  });

  test("the game master can overrule the turn, the budget and the dice, and the log says so", () => {
    const game = fight().do({ ...go("orc", "A5"), path: ["H1", "A1"], overrule: true });
    expect(game.told("ada")).toEqual(["The game master overrules: orc may act as told.", "orc moves to A1."]);
    game.do({ ...shot, result: "success", rolls: { attack: 1, damage: 2 } });
    expect([game.told("orc")[0], game.creature("orc").hp]).toEqual(["The game master overrules the dice for ada.", 10]);
    expect(game.do({ do: "place", who: "orc", at: "L9" }).told("ada")).toEqual(["The game master puts orc at L9."]);
  });

  test("a table that rolls its own dice is asked for them, and they are checked", () => {
    const game = fight().do({ do: "dice", typed: true });
    expect(game.try(shot, seat("ada"))).toEqual({
      status: "needs-rolls",
      rolls: [
        { key: "attack", label: "Attack", dice: "d20", least: 1, most: 20 },
        { key: "damage", label: "Damage", dice: "d6", least: 1, most: 6 },
      ],
    });
    expect(game.refusal({ ...shot, rolls: { attack: 21, damage: 1 } }, seat("ada"))).toMatch(/from 1 to 20/);
    expect(game.refusal({ ...shot, rolls: { attack: 2, damage: 1, mis: 3 } })).toMatch(/did you mean `miss`/);
    expect(game.do({ ...shot, rolls: { attack: 17, damage: null } }, seat("ada")).creature("orc").hp).toBeLessThan(12);
  });

  test("a seat is not asked for a secret roll, and cannot type one", () => {
    const terrain = [{ type: "quicksand", cells: ["C5"] }];
    const game = table({ terrain, creatures: [{ ...ada, skills: { sight: 15 } }] }).do({ do: "dice", typed: true });
    const end = (rolls) => sceneOf(game.try({ ...go("ada", "D5"), rolls }, seat("ada")).game).creatures[0].at;
    expect([end({}), end({ sight: 20 })]).toEqual([centre("C5"), centre("C5")]);
  });
});

describe("two seats with no game master", () => {
  const deploying = () => table({ creatures: [ada, orc] }).do({ do: "start-deployment" });
  const put = (who, at) => [{ do: "place", who, at }, seat(who)];

  test.each([
    [true, ["The encounter is over.", "The last side standing: us."]],
    [false, []],
  ])("unattended %s, the last foe's fall tells both sides %j", (unattended, ending) => {
    const foes = [
      { ...orc, at: "C5", hp: 1 },
      { ...orc, id: "imp" },
    ];
    const game = table({ creatures: [ada, ...foes] })
      .do({ do: "unattended", unattended })
      .fight();
    expect(game.do({ do: "remove", who: "imp" }).game.encounter).toBeDefined();
    game.do({ do: "attack", who: "ada", target: "orc", result: "success" });
    for (const id of ["ada", "orc"])
      expect(game.told(id).filter((text) => /is over|standing/.test(text))).toEqual(ending);
    expect(game.game.encounter === undefined).toBe(unattended);
  });

  test("deploy unseen, and fight once both are ready", () => {
    const game = deploying().do(...put("ada", "D2"));
    expect([game.known("orc"), game.told("orc")]).toEqual([["orc"], []]);
    game.do({ do: "ready" }, seat("ada"));
    expect(game.refusal(...put("ada", "D3"))).toBe("You have said that you are ready.");
    game.do(...put("orc", "D2")).do({ do: "ready" }, seat("orc"));
    expect([game.view("ada").encounter.turns, game.known("ada")]).toEqual(["side", ["ada", "orc"]]);
    expect(game.at("ada")).not.toEqual(game.at("orc"));
    expect(game.told("orc")).toContainEqual(expect.stringMatching(/^orc is shifted to \w+: someone else deployed/));
  });

  test("a seat keeps its view and log after removing its last model", () => {
    const game = table({ creatures: [ada, orc] })
      .fight()
      .do({ do: "remove", who: "ada" }, seat("ada"));
    expect([game.told("ada"), game.view("ada").sides]).toEqual([["ada is taken off the table."], ["us"]]);
    expect(squareAt(game.view("ada").squares, 5, 5)).toBe("remembered");
  });

  test("and after the game master deletes it", () => {
    const game = table({ creatures: [ada, orc] }).do({ do: "edit", remove: { creatures: ["ada"] } });
    expect(squareAt(game.view("ada").squares, 5, 5)).toBe("remembered");
  });
});

describe("doors and lights", () => {
  const room = (door, fields) =>
    table({
      terrain: [
        {
          type: "wall",
          line: [
            [2, 0],
            [2, 4],
          ],
        },
        {
          id: "gate",
          type: "door",
          line: [
            [2, 4],
            [2, 5],
          ],
          ...door,
        },
        {
          type: "wall",
          line: [
            [2, 5],
            [2, 9],
          ],
        },
      ],
      creatures: [ada, orc],
      ...fields,
    });
  const swing = (game, open) => {
    const [door] = game.offer("ada", open ? "open-door" : "close-door").choices;
    return game.do({ do: "door", who: "ada", door, open }, seat("ada"));
  };

  test("a seat opens and closes a door at hand, by the id that it knows", () => {
    const game = room();
    expect(game.refusal({ do: "door", who: "ada", door: "gate", open: true }, seat("ada"))).toMatch(/no such door/);
    expect(swing(game, true).told("ada")).toEqual(["ada opens the door.", "orc is at H5."]);
    expect(swing(game, false).known("ada")).toEqual(["ada"]);
    expect(game.do(go("ada", "B2")).offer("ada", "open-door").unavailable).toBe("No closed door is within reach.");
  });

  test("a lock is found only by trying the door", () => {
    expect(room({ locked: true }).view("ada")).toEqual(room().view("ada"));
    expect(swing(room({ locked: true }), true).told("ada")).toEqual(["ada tries the door, and it is locked."]);
  });

  test("a secret door is part of its wall until it opens", () => {
    const game = room({ secret: true });
    expect(game.pieces("ada", "wall").map(({ line }) => line)).toEqual([
      [
        [2, 0],
        [2, 8],
      ],
      [
        [2, 8],
        [2, 9],
      ],
    ]);
    expect(game.do({ do: "door", door: "gate", open: true }).pieces("ada", "door")).toMatchObject([{ open: true }]);
  });

  test("a door and a light are remembered as last perceived", () => {
    const lamp = { id: "lamp", at: "A5", radius: 2 };
    const game = room({}, { lights: [lamp] });
    game.do({ do: "edit", replace: { creatures: [{ ...ada, conditions: ["blinded"] }] } });
    const view = game.view("ada");
    game.do({ do: "door", door: "gate", open: true }).do({ do: "light", light: "lamp", lit: false });
    game.do({ do: "edit", add: { terrain: [{ type: "rubble", cells: ["A1"] }] } });
    expect(viewOf(game.game, seat("ada"), view)).toBe(view);
    game.do({ do: "edit", replace: { creatures: [ada] } });
    expect(game.view("ada").scene.lights).toMatchObject([{ lit: false }]);
    expect([game.pieces("ada", "door")[0].open, game.pieces("ada", "rubble").length]).toEqual([true, 1]);
  });

  test("a creature lights and douses its own light, and one at hand", () => {
    const torch = { radius: 2, lit: false };
    const game = table({
      terrain: [dark],
      lights: [{ at: "A5", radius: 1 }],
      creatures: [{ ...ada, light: torch }, orc],
    });
    const [lamp] = game.offer("ada", "douse").choices;
    expect(game.do({ do: "light", who: "ada", light: lamp, lit: false }, seat("ada")).known("orc")).toEqual(["orc"]);
    expect(game.do({ do: "light", who: "ada", lit: true }, seat("ada")).known("orc")).toEqual(["orc", "ada"]);
    expect(game.refusal({ do: "light", who: "orc", lit: true })).toMatch(/no such light/);
  });
});

describe("a seat's view", () => {
  test("holds nothing of a foe but its looks, and nothing that the game master wrote", () => {
    const terrain = [{ id: "ambush-here", type: "bushes", cells: ["H5"] }];
    const view = table({
      description: "The orc lies.",
      picture: { src: "map.png" },
      terrain,
      creatures: [ada, orc],
    }).view("ada");
    expect(view.scene.creatures[1]).toEqual({ id: "orc", at: centre("H5"), side: "them" });
    expect(JSON.stringify([view, rulingOn(view, "ada", "orc")])).not.toMatch(/ambush|lies|map\.png/);
    expect(rulingOn(view, "ada", "orc").look.reasons.map(({ text }) => text)).toContain(
      "orc is in the bushes: soft cover.",
    );
  });

  test("shows light whose source is unknown, without the source", () => {
    const terrain = [
      dark,
      {
        type: "wall",
        line: [
          [6, 3],
          [12, 3],
        ],
      },
      {
        type: "wall",
        line: [
          [6, 0],
          [6, 3],
        ],
      },
    ];
    const lights = [{ at: "J2", radius: 4, throughWalls: true }];
    const view = table({ terrain, lights, creatures: [ada, orc] }).view("ada");
    expect(view.scene.lights.every(({ guessed }) => guessed)).toBe(true);
    expect(look(createScene(view.scene), { from: "ada", to: "orc" }).concealment).toBe("none");
  });

  test("gives the true cover, but does not name a wall that is unknown", () => {
    const terrain = [
      { type: "darkness", cells: ["D1:F9"] },
      {
        type: "wall",
        line: [
          [4.5, 0],
          [4.5, 4.4],
        ],
      },
    ];
    const { look: ruling } = rulingOn(table({ terrain, creatures: [ada, orc] }).view("ada"), "ada", "orc");
    expect(ruling.cover).toBe("hard");
    expect(ruling.reasons.map(({ text }) => text).slice(1)).toEqual([
      "Something that ada cannot make out bears on this.",
      "orc has no concealment and hard cover.",
    ]);
  });

  test("gives the true line of effect, but does not name glass that is unknown", () => {
    const terrain = [
      { type: "darkness", cells: ["D1:F9"] },
      { type: "glass", rect: [4.4, 0, 0.2, 9] },
    ];
    const { look: ruling } = rulingOn(table({ terrain, creatures: [ada, orc] }).view("ada"), "ada", "orc");
    expect(ruling).toMatchObject({ blocked: false, lineOfEffect: false, cover: "total" });
    expect(JSON.stringify(ruling)).not.toContain("glass");
  });

  test("is untouched by a hidden creature, even an ally with a light", () => {
    const ghost = { ...bo, hidden: true, light: { radius: 3 } };
    const game = table({ terrain: [dark], creatures: [ada, ghost, orc] });
    const view = game.view("ada");
    expect(viewOf(game.do(go("bo", "G7")).game, seat("ada"), view)).toBe(view);
    expect([game.told("ada"), game.known("bo"), game.known("orc")]).toEqual([[], ["ada", "bo", "orc"], ["orc"]]);
  });

  test("gains and loses the ground that the game master reveals and hides", () => {
    const terrain = [dark, { type: "rubble", cells: ["J2"] }, { type: "quicksand", cells: ["K2"] }];
    const game = table({ terrain, creatures: [ada, orc] }).do({ do: "reveal", rects: [[9, 1, 2, 1]], sides: ["us"] });
    expect(game.view("ada").scene.terrain.map(({ type }) => type)).toEqual(["darkness", "rubble"]);
    expect(game.pieces("orc", "rubble")).toEqual([]);
    expect(game.do({ do: "reveal", revealed: false }).view("ada").squares.explored).toEqual(["", "", "", "", "01"]);
  });

  test("keeps the identity of all that an action leaves alone, as the game does", () => {
    const game = table({ terrain: [{ type: "woods", circle: [6, 2, 1.5] }], creatures: [ada, orc] }).do({
      do: "reveal",
    });
    const [before, view] = [game.game, game.view("ada")];
    const after = viewOf(game.do(go("orc", "H6")).game, seat("ada"), view);
    expect(
      [after.scene.terrain, after.scene.creatures[0], after.squares].map(
        (part, i) => part === [view.scene.terrain, view.scene.creatures[0], view.squares][i],
      ),
    ).toEqual([true, true, true]);
    expect([game.game.scene.terrain === before.scene.terrain, game.game.memories === before.memories]).toEqual([
      true,
      true,
    ]);
  });
});

describe("edits", () => {
  test("give ids to what is added, and change nothing when any part is wrong", () => {
    const game = table({ terrain: [dark] }).do({
      do: "edit",
      add: { terrain: [{ type: "fog" }], lights: [{ at: "A1", radius: 1 }] },
    });
    expect([...game.game.scene.terrain, ...game.game.scene.lights].map(({ id }) => id)).toEqual(["_1", "_2", "_3"]);
    expect(game.refusal({ do: "edit", remove: { terrain: ["_1"] }, add: { terrain: [{ type: "wodds" }] } })).toMatch(
      /`woods`/,
    );
    expect(game.refusal({ do: "edit", replace: { lights: [{ at: "A1", radius: 2 }] } })).toMatch(/needs the `id`/);
    expect(game.refusal({ do: "edit", add: { creatures: [{ id: "__proto__", at: "A1" }] } })).toMatch(/another name/);
  });

  test("a creature may be called `constructor`", () => {
    const game = table({ creatures: [{ id: "constructor", at: "A1" }, orc] }).fight();
    const { events, game: after } = act(game.game, go("constructor", "B1"), seat("constructor"));
    expect(eventsFor(after, events, seat("orc"))[0].text).toBe("constructor moves to B1.");
  });
});

test("a pack can reword a phrase, but not misspell its name", () => {
  const under = (phrases) => table({ rules: [{ name: "house", encounter: { phrases } }], creatures: [ada] });
  expect(under({ move: "Go" }).offer("ada", "move").label).toBe("Go");
  expect(() => under({ atack: "Hit" })).toThrow("phrases.atack: unknown phrase `atack`: did you mean `attack`?");
});
