// Two worlds differ only in creatures that one seat does not know of, and in what it cannot tell of the foe that it
// sees. Under every system, all that it is sent must be the same until it runs into one, finds one, or a roll differs.
import fc from "fast-check";
import { expect, test } from "vitest";
import { createScene, reach, route } from "../../src/index.ts";
import { act, attacksOnSquare, eventsFor, rulingOn, sceneOf, startGame, viewOf } from "../../src/play/index.ts";
import { HEXES, seat, sword } from "./table.js";

const player = seat("ada");
const oneOf = (...values) => fc.constantFrom(...values);
const between = (min, max) => fc.integer({ min, max });
const spot = fc.tuple(between(1, 6), between(1, 5)).map(([x, y]) => [x + 0.5, y + 0.5]);
const bow = { name: "bow", kind: "ranged", damage: "1d6", range: 3, longRange: 9 };

const lurker = fc.record({
  id: oneOf("a-foe", "zed"),
  at: spot,
  size: oneOf(1, 1, 0.5, 2, 3),
  // A third side flanks with nobody, and one's own hidden ally would.
  side: oneOf("them", "them", "others", "us"),
  traits: oneOf([], ["reactive-strike"]),
  skills: fc.record({ perception: between(0, 15), stealth: between(0, 15) }),
});

const secrets = fc.record({
  lurkers: fc.uniqueArray(lurker, { maxLength: 2, selector: ({ id }) => id }),
  orc: fc.record({
    hp: between(50, 99),
    traits: oneOf([], ["reactive-strike"]),
    senses: oneOf({ vision: true }, { vision: true, blindsight: 9 }),
    skills: fc.record({ perception: between(0, 20) }),
  }),
});

const common = fc.record({
  seed: fc.nat(),
  grid: oneOf({}, {}, undefined, ...HEXES),
  typed: fc.boolean(),
  rulingsOnly: oneOf(false, false, false, true),
  orcAt: oneOf([2.5, 3.5], [4.5, 3.5], [6.5, 3.5], [6.5, 1.5]),
  walled: fc.boolean(),
  ruled: oneOf(undefined, undefined, { cover: "none" }, { concealment: "partial" }),
});

const DEEDS = {
  shoot: () => ({ do: "attack", weapon: "bow", target: "orc" }),
  swing: () => ({ do: "attack", weapon: "sword", target: "orc" }),
  guess: (square) => ({ do: "attack", weapon: "bow", square }),
  name: () => ({ do: "attack", weapon: "bow", target: "zed" }),
  move: (to) => ({ do: "move", to }),
  sneak: (to) => ({ do: "move", to, pace: "sneak" }),
  tumble: (to) => ({ do: "move", to, pace: "tumble" }),
  hide: () => ({ do: "hide" }),
  seek: (square) => ({ do: "seek", square }),
  point: (square) => ({ do: "point-out", square }),
  cover: () => ({ do: "spend", as: "take-cover" }),
  save: () => ({ do: "check", skill: "dex", to: "orc" }),
  "end-turn": () => ({ do: "end-turn" }),
};
const deed = fc.record({
  name: oneOf(...Object.keys(DEEDS), "shoot", "hide", "move"),
  at: spot,
  share: between(0, 99),
});

function worldOf(system, { seed, grid, typed, rulingsOnly, orcAt, walled, ruled }, { lurkers, orc }) {
  // d20 has no invisibility, so there the game master hides them.
  const unseen = lurkers.map((each) => ({
    ...each,
    weapons: [sword],
    conditions: ["invisible"],
    hidden: system === "d20" || each.side === "us",
  }));
  const creatures = [
    ...unseen,
    { id: "ada", side: "us", at: [1.5, 3.5], weapons: [sword, bow], skills: { stealth: 8 } },
    { id: "orc", side: "them", at: orcAt, weapons: [sword], ...orc },
  ];
  const terrain = walled
    ? [
        {
          type: "wall",
          height: 0.9,
          line: [
            [2, 0],
            [2, 7],
          ],
        },
      ]
    : [];
  const scene = createScene({
    system,
    rules: system === "5e" ? ["flanking"] : undefined,
    unit: "square",
    size: [9, 8],
    grid,
    terrain,
    creatures,
  });
  return [
    ...unseen
      .filter(({ side }) => side !== "us")
      .map(({ id }) => ({ do: "rule", from: "ada", to: id, detection: "undetected" })),
    ...(ruled ? [{ do: "rule", from: "ada", to: "orc", ...ruled }] : []),
    { do: "start-encounter", creatures: ["ada"] },
    { do: "dice", typed },
    { do: "rulings-only", on: rulingsOnly },
  ].reduce((game, action) => act(game, action).game, startGame(scene, { seed }));
}

/** All that the seat is sent, or can work out in its browser. */
function sentTo(game, at) {
  const view = viewOf(game, player);
  const scene = sceneOf(JSON.parse(JSON.stringify(view)));
  return JSON.stringify([
    view,
    rulingOn(view, "ada", "orc"),
    attacksOnSquare(view, scene, scene.creatureById.get("ada"), at),
    route(scene, { who: "ada", to: at }),
    view.scene.grid && reach(scene, { who: "ada" }),
  ]);
}

/** Sends an action, and then again with whatever rolls it asks for. */
function send(game, action, share, rolls) {
  const outcome = act(game, { ...action, ...(rolls && { rolls }) }, player);
  if (outcome.status !== "needs-rolls") return { ...outcome, asked: rolls };
  const typed = outcome.rolls.map(({ key, least, most }) => [
    key,
    least + Math.floor((share / 100) * (most - least + 1)),
  ]);
  return send(game, action, share, { ...rolls, ...Object.fromEntries(typed) });
}

/** A lurker moves and stays undetected, of which the seat must be sent nothing at all. */
function creep(game, to, compared) {
  const pace = game.scene.system === "pf2e" ? "sneak" : undefined;
  const outcome = act(game, { do: "move", who: "zed", to, pace, result: "success" });
  if (outcome.status !== "done") return game;
  const view = viewOf(game, player);
  expect(viewOf(outcome.game, player, view)).toBe(view);
  expect(eventsFor(outcome.game, outcome.events, player)).toEqual([]);
  compared.add("creep");
  return outcome.game;
}

const isLurker = (id) => id === "a-foe" || id === "zed";

/** Whether, by the game master's log, Ada ran into a lurker, found one or hit one. */
const reveals = ({ events }) =>
  events.some(
    ({ kind, who, target, success, text }) =>
      who === "ada" &&
      (/runs into/.test(text) || (isLurker(target) && success && (kind === "attack" || /Perception/.test(text)))),
  );

const resultOf = ({ events }) =>
  JSON.stringify(events.filter(({ target, kind }) => kind === "attack" && target === "orc").map(({ text }) => text));

/** Of a die that the referee rolled twice unforeseen, the seat sees one face, and either may be the one. */
const logOf = ({ game, events }) =>
  JSON.stringify(eventsFor(game, events, player), (_, value) =>
    value?.key === "attack" && !value.typed ? value.key : value,
  );

test.each(["d20", "5e", "5e-2014", "pf2e"])(
  "under %s, an unknown creature gives a seat no hint",
  { timeout: 60_000 },
  (system) => {
    const compared = new Set();
    const deeds = fc.array(deed, { minLength: 6, maxLength: 6 });
    const property = fc.property(common, secrets, secrets, deeds, (shared, one, other, drawn) => {
      let games = [one, other].map((each) => worldOf(system, shared, each));
      for (const { name, at, share } of drawn) {
        expect(sentTo(games[0], at)).toBe(sentTo(games[1], at));
        const outcomes = games.map((game) => send(game, { who: "ada", ...DEEDS[name](at) }, share));
        const [first, second] = outcomes;
        expect([first.status, first.reason, first.asked]).toEqual([second.status, second.reason, second.asked]);
        if (first.status !== "done") continue;
        if (outcomes.some(reveals) || resultOf(first) !== resultOf(second)) return;
        expect(logOf(first)).toBe(logOf(second));
        games = outcomes.map(({ game }) => creep(game, at, compared));
        compared.add(name);
      }
    });
    fc.assert(property, { numRuns: Number(process.env.RUNS ?? 40), endOnFailure: true });
    const own = { d20: [], pf2e: ["seek", "cover"] }[system] ?? ["seek", "save"];
    expect([...compared]).toEqual(
      expect.arrayContaining(["shoot", "guess", "move", "hide", "end-turn", "creep", ...own]),
    );
  },
);
