// Whatever a card, Vantage or a reach offers is accepted, from the game master's page and from a seat's.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createScene, route } from "../../src/index.ts";
import { weaponsOf } from "../../src/play/combat/weapons.ts";
import { act, attacksOnSquare, GAME_MASTER, rulingOn, sceneOf, startGame, viewOf } from "../../src/play/index.ts";
import { knownScene } from "../../src/play/known-to-actor.ts";
import { previewCheck } from "../../src/play/view/checks.ts";
import * as heights from "../../src/play/view/heights.ts";
import * as previews from "../../src/play/view/previews.ts";
import { trueRuling } from "../../src/play/view/true-ruling.ts";
import { placeOf } from "../../src/scene/index.ts";
import { bow, HEXES, seat, sword, table } from "./table.js";

const SIDE = 8;
const oneOf = (...values) => fc.constantFrom(...values);
const upTo = (max) => fc.integer({ min: 0, max });
const corner = fc.tuple(upTo(SIDE - 1), upTo(SIDE - 1));
const spot = corner.map(([x, y]) => [x + 0.5, y + 0.5]);

const area = fc
  .tuple(
    oneOf("marsh", "water", "beach", "desert", "quicksand", "bushes", "smoke", "darkness", "rock", "hill", "hilly"),
    corner,
    upTo(2),
  )
  .map(([type, at, more]) => ({ type, rect: [...at, 1 + more, 1 + more] }));
const line = fc
  .tuple(oneOf("hedge", "hedge", "wall", "door", "curtain", "glass", "window"), corner, oneOf([0, 3], [3, 0], [2, 2]))
  .map(([type, [x, y], [across, down]]) => ({
    type,
    line: [
      [x, y],
      [x + across, y + down],
    ],
  }));

const WEAPONS = [
  sword,
  bow,
  { name: "maul", kind: "melee", stamina: 3, reach: 2 },
  { name: "stare", kind: "gaze" },
  { name: "bolt", kind: "spell", damage: "1d4", range: 4 },
  { name: "mist", kind: "spell", lays: { type: "fog", radius: 1 } },
  { name: "bomb", kind: "thrown", damage: "1d4", lays: { type: "smoke", radius: 1 } },
];
const creature = (id, side) =>
  fc.record({
    id: oneOf(id),
    side: oneOf(side),
    size: oneOf(1, 1, 1, 2),
    speed: oneOf(3),
    hp: oneOf(20, 20, 3),
    ac: oneOf(8, 16),
    stamina: oneOf(undefined, 2, 9),
    depth: oneOf(0, 0, 1),
    light: oneOf(undefined, undefined, { radius: 2 }),
    senses: oneOf({ vision: true }, { vision: true }, { darkvision: 9 }, { blindsight: 3 }),
    conditions: oneOf([], [], [], ["prone"], ["blinded"]),
    weapons: fc.subarray(WEAPONS, { maxLength: 3 }),
  });

/** One that is listed again comes up more often. */
const PACES = {
  d20: ["walk", "walk", "run"],
  "5e": ["walk", "walk", "dash", "crawl"],
  "5e-2014": ["walk", "dash"],
  pf2e: ["stride", "stride", "step", "sneak", "tumble"],
};

const worldUnder = (system) =>
  fc.record({
    system: oneOf(system),
    seed: fc.nat(),
    grid: oneOf({}, {}, undefined, ...HEXES),
    terrain: fc.array(fc.oneof(area, line), { minLength: 2, maxLength: 7 }),
    sky: oneOf([], [], [{ type: "darkness" }]),
    creatures: fc.tuple(creature("ada", "us"), creature("orc", "them"), creature("imp", "them")),
    places: fc.uniqueArray(spot, { minLength: 3, maxLength: 3, selector: String }),
    fights: oneOf(true, true, true, false),
    /** What Ada has done already, as far as it was allowed. */
    earlier: fc.array(
      fc.oneof(
        fc.record({ do: oneOf("move"), to: spot, pace: oneOf(...PACES[system]) }),
        fc.record({ do: oneOf("listen", "hide", "stand-still", "end-turn"), result: oneOf("success") }),
      ),
      { maxLength: 2 },
    ),
    goals: fc.array(spot, { minLength: 3, maxLength: 3 }),
    pace: oneOf(...PACES[system]),
    pick: fc.nat(),
  });

function gameIn({ system, seed, grid, terrain, sky, creatures, places, fights, earlier }) {
  const data = { system, unit: "square", size: [SIDE, SIDE], grid, terrain: [...terrain, ...sky] };
  const placed = creatures.map((each, i) => ({ ...each, at: places[i] }));
  const actions = [
    ...(fights ? [{ do: "start-encounter", order: ["ada", "orc", "imp"] }] : []),
    ...earlier.map((action) => ({ ...action, who: "ada" })),
  ];
  const game = startGame(createScene(JSON.parse(JSON.stringify({ ...data, creatures: placed }))), { seed });
  return actions.reduce((now, action) => act(now, action).game ?? now, game);
}

/** What a page works from. A seat's has only the JSON of its view. */
function pageOf(game, actor) {
  const view = actor === GAME_MASTER ? viewOf(game, actor) : JSON.parse(JSON.stringify(viewOf(game, actor)));
  const shown = sceneOf(view);
  const ada = shown.creatureById.get("ada");
  const scene = actor === GAME_MASTER ? knownScene(game, actor, ada) : shown;
  return {
    view,
    foes: shown.creatures.filter(({ side }) => side === "them"),
    previewing: { scene, creature: ada, turn: view.controls.find(({ id }) => id === "ada"), overrule: false },
    rulingOn: (foe) => (actor === GAME_MASTER ? trueRuling(game, shown, ada, foe) : rulingOn(view, "ada", foe.id)),
  };
}

const cases = Object.keys(PACES).flatMap((system) => [
  ["the game master", system, GAME_MASTER],
  ["a seat", system, seat("ada")],
]);

test.each(cases)(
  "all that %s is offered under %s is accepted, and what it is told cannot be done is refused",
  (_, system, actor) => {
    const tried = new Set();
    const property = fc.property(worldUnder(system), (drawn) => {
      const { goals, pace, pick } = drawn;
      const game = gameIn(drawn);
      const { view, foes, previewing, rulingOn } = pageOf(game, actor);
      const { scene, creature: ada, turn } = previewing;
      const agrees = (kind, action, refusal) => {
        const { code, reason } = act(game, { who: "ada", ...action }, actor);
        expect({ kind, code, reason }).toEqual({ kind, ...refusal });
        tried.add(`${kind} ${refusal ? "refused" : "accepted"}`);
      };
      const picked = (list) => (list.length > 0 ? [list[pick % list.length], list.at(-1)] : []);
      const weapons = weaponsOf(scene.board, ada);

      for (const foe of foes) {
        for (const { aim, action } of rulingOn(foe)?.attacks ?? []) if (action) agrees(aim, action);
        const vantage = previews.previewVantage(previewing, foe, weapons, false);
        for (const place of picked(vantage?.places.filter(({ cost }) => cost > 0) ?? []))
          agrees("vantage", vantage.moveTo(place));
        const melee = weapons.find(({ kind }) => kind === "melee");
        if (melee && turn.offers.find(({ name }) => name === "charge")?.choices?.includes(foe.id))
          agrees(
            "charge",
            { do: "charge", target: foe.id, weapon: melee.name },
            previews.whyNotCharge(previewing, melee, foe),
          );
      }
      for (const { at } of picked(previews.previewReach(previewing, pace, false).cells?.slice(1) ?? []))
        agrees("reach", { do: "move", to: at, pace });
      for (const to of goals) {
        const found = route(scene, { ...previews.moverQuestion(previewing, pace), to });
        const way = found.path?.length > 0 ? { path: found.path } : { to };
        agrees("route", { do: "move", ...way, pace }, previews.whyNotMove(previewing, found, pace));
        const strides = previews.previewStrides(previewing, found, pace);
        if (strides) {
          const after = act(game, { do: "move", who: "ada", ...way, pace }, actor).game;
          const paid =
            turn.left.budgets.action - viewOf(after, actor).controls.find(({ id }) => id === "ada").left.budgets.action;
          const arrives = String(sceneOf(after).creatureById.get("ada").at) === String(found.end);
          expect(paid).toBeLessThanOrEqual(strides.count);
          if (arrives && actor === GAME_MASTER) expect(paid).toBe(strides.count);
        }
        if (system !== "d20")
          for (const { action } of attacksOnSquare(view, scene, ada, to)) if (action) agrees("square", action);
      }
      for (const { name, unavailable: reason, code } of turn.offers)
        if (
          [
            "take-back",
            "hide",
            "move-silently",
            "listen",
            "stand-up",
            "bury",
            "surface",
            "dash",
            "spend",
            "seek",
          ].includes(view.aims[name].action.do)
        )
          agrees("button", view.aims[name].action, code && { code, reason });
      for (const skill of ["sight", "jump", "hide"]) {
        const check = previewCheck(scene, ada, skill);
        const { events } = act(game, { do: "check", who: "ada", skill }, actor);
        expect(events !== undefined).toBe(check.possible);
        if (events && system === "d20")
          expect(events[0].text).toContain(`check: ${events[0].rolls[0].value + check.modifier}.`);
      }
    });
    fc.assert(property, { numRuns: Number(process.env.RUNS ?? (system === "d20" ? 70 : 40)), endOnFailure: true });
    const kinds = [
      "creature",
      "vantage",
      "reach",
      "route",
      "button",
      ...(system === "d20" ? (actor === GAME_MASTER ? ["wild", "guess"] : []) : ["square"]),
    ];
    for (const kind of [
      ...kinds.map((each) => `${each} accepted`),
      "route refused",
      "button refused",
      ...(system === "d20" ? ["charge refused"] : []),
    ])
      expect([...tried]).toContain(kind);
  },
);

const HOUSE = {
  unit: "square",
  size: [6, 5],
  levels: [0, 2, -2].map((elevation, i) => ({ id: ["hall", "loft", "cellar"][i], elevation })),
};
const houses = fc.record({
  system: oneOf("d20", "5e", "pf2e"),
  grid: oneOf({}, {}, undefined, ...HEXES),
  sky: oneOf([], [], [{ type: "darkness" }]),
  own: fc.record({ at: oneOf([1.5, 1.5], [2.5, 2.5]), level: oneOf("hall", "loft"), flySpeed: oneOf(0, 0, 3) }),
  foe: fc.record({ at: oneOf([1.5, 3.5], [0.5, 0.5]), level: oneOf("hall", "loft", "cellar") }),
  goals: fc.array(fc.tuple(upTo(4), upTo(3), fc.nat(), fc.nat()), { minLength: 3, maxLength: 3 }),
});

test.each([
  ["the game master", GAME_MASTER],
  ["a seat", seat("ada")],
])("the ways up and down that %s is offered are accepted, and end where they were shown to", (_, actor) => {
  const tried = new Set();
  const property = fc.property(houses, ({ system, grid, sky, own, foe, goals }) => {
    const terrain = [
      { type: "floor", level: "loft", rect: [0, 0, 3.2, 5] },
      { type: "stairs", to: "loft", rect: [0, 0, 2.2, 2.2] },
      { type: "ladder", to: "cellar", rect: [2, 2, 1.2, 1.2] },
      ...sky,
    ];
    const creatures = [
      { id: "ada", speed: 4, weapons: [sword], ...own },
      { id: "orc", side: "them", ...foe },
    ];
    const { game } = table({ ...HOUSE, system, grid, terrain, creatures }).fight();
    const { previewing, foes } = pageOf(game, actor);
    const { scene, creature: ada, turn } = previewing;
    const { board } = scene;
    const agrees = (kind, action, refusal, end) => {
      const { code, reason, game: after, events } = act(game, { who: "ada", ...action }, actor);
      expect({ kind, code, reason }).toEqual({ kind, ...refusal });
      tried.add(`${kind} ${refusal ? "refused" : "accepted"}`);
      const isStopped = events?.some(({ text }) => /runs into|stopped|no further|finds no/.test(text));
      if (!after || !end || isStopped || (sky.length > 0 && actor !== GAME_MASTER)) return;
      const { at, level, altitude } = sceneOf(after).creatureById.get("ada");
      const expected = [...board.space.snap(end.at, ada.size), end.level.elevation + end.altitude].map((value) =>
        expect.closeTo(value),
      );
      expect([...at, level.elevation + altitude]).toEqual(expected);
    };
    const goTo = (kind, end) => {
      const to = placeOf(board, end);
      const found = route(scene, { ...previews.moverQuestion(previewing, turn.pace), to });
      const way = found.path?.length > 0 ? { path: found.path } : { to };
      agrees(kind, { do: "move", ...way }, previews.whyNotMove(previewing, found, turn.pace), end);
    };
    for (const level of heights.levelsByStairs(scene, ada))
      goTo("stairs", heights.landingOf(previewing, ada.at, level, turn.pace));
    for (const [x, y, shown, notch] of goals) {
      const at = board.space.snap([x + 1, y + 1], ada.size);
      const goal = heights.goalOn(scene, ada, at, board.levels[shown % board.levels.length], ada);
      const notches = heights.heightsAt(scene, ada, goal);
      goTo(ada.flySpeed > 0 ? "flight" : "route", { ...notches[notch % Math.min(4, notches.length)], at });
    }
    const below = heights.goalOn(scene, ada, board.space.snap([4.4, ada.at[1]], ada.size), ada.level, ada);
    const jump = heights.previewJump(previewing, below, turn.pace);
    if (jump) agrees("jump", jump.action, jump.refusal);
    for (const target of system === "d20" ? foes : [])
      if (turn.offers.find(({ name }) => name === "charge").choices?.includes(target.id))
        agrees(
          "charge",
          { do: "charge", target: target.id },
          previews.whyNotCharge(previewing, ada.weapons[0], target),
        );
  });
  fc.assert(property, { numRuns: Number(process.env.RUNS ?? 20), endOnFailure: true });
  for (const kind of ["stairs accepted", "route accepted", "route refused", "flight accepted"])
    expect([...tried]).toContain(kind);
});

describe("a card", () => {
  const cardOn = ({ game }, from, to) => {
    const scene = sceneOf(game);
    return trueRuling(game, scene, scene.creatureById.get(from), scene.creatureById.get(to));
  };

  test("offers a shot at an archer who looks over a hedge, and it is accepted", () => {
    const line = [
      [6, 0],
      [6, 9],
    ];
    const creatures = [
      { id: "ada", at: "A5", weapons: [bow] },
      { id: "orc", at: "G5", weapons: [bow] },
    ];
    const game = table({ terrain: [{ type: "hedge", line }], creatures }).fight();
    const [seats] = rulingOn(game.view("ada"), "ada", "orc").attacks;
    const [masters] = cardOn(game, "ada", "orc").attacks;
    expect([seats.chance, masters.chance]).toEqual([0.45, 0.45]);
    expect([game.try(seats.action, seat("ada")).status, game.try(masters.action).status]).toEqual(["done", "done"]);
  });

  test("gives a blinded creature's wild chance, and the whole of it after a pinpoint", () => {
    const creatures = [
      { id: "ada", at: "D5", weapons: [{ ...sword, bonus: 4 }] },
      { id: "orc", at: "E5", senses: { darkvision: 9 } },
    ];
    const game = table({ terrain: [{ type: "darkness" }], creatures }).fight();
    const attack = () => cardOn(game, "ada", "orc").attacks[0];
    expect(attack()).toMatchObject({ aim: "wild", chance: 0.375 / 8, action: { do: "attack" } });
    game.do({ do: "listen", who: "ada", rolls: { perception: 20 } });
    expect(attack()).toMatchObject({ aim: "pinpoint", chance: 0.375, action: { square: [4.5, 4.5] } });
  });

  test("says that a creature that is down perceives nothing", () => {
    const creatures = [
      { id: "ada", at: "D5", hp: 0, weapons: [sword] },
      { id: "orc", at: "E5" },
    ];
    const { look, attacks } = cardOn(table({ creatures }), "ada", "orc");
    expect([look.perceives, look.reasons[0].text, attacks]).toEqual([false, "ada is down.", []]);
  });
});
