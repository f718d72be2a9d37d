// Two worlds differ only in what one seat does not know. They are played side by side, and all that the seat is sent
// must be the same until the rules reveal the difference. Whether they do is judged here, from the referee's answers.
import fc from "fast-check";
import { expect, test } from "vitest";
import { createScene, listen, look, move, reach, route } from "../../src/index.ts";
import { act, eventsFor, rulingOn, sceneOf, startGame, viewOf } from "../../src/play/index.ts";
import { bow, HEXES, seat, sword, table } from "./table.js";

const SIDE = 7;
const player = seat("ada");
const oneOf = (...values) => fc.constantFrom(...values);
const between = (min, max) => fc.integer({ min, max });
const offset = fc.tuple(between(-1, 1), between(-1, 1)).filter(([x, y]) => x !== 0 || y !== 0);
const HEX_RADIUS = 0.58;
const START = [3.5, 3.5];
const plus = ([x, y], [dx, dy], times = 1) => [x + dx * times, y + dy * times];
const apart = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** Within two squares of the seat's creature, and mostly beside it. */
const nearby = fc.tuple(offset, oneOf(1, 1, 2)).map(([step, times]) => plus(START, step, times));
const pointsOn = ([start, end]) => Array.from({ length: 201 }, (_, i) => plus(start, plus(end, start, -1), i / 200));
const squareAt = ([x, y]) => [x - 0.5, y - 0.5, 1, 1];

const wall = fc
  .tuple(nearby, oneOf([1, 0], [0, 1], [1, 1], [2, 1]), oneOf("wall", "door", "hedge", "window", "glass", "curtain"))
  .map(([at, along, type]) => {
    const start = plus(at, [-0.5, -0.5]);
    return { type, line: [start, plus(start, along)] };
  });
const patch = (...types) => fc.tuple(nearby, oneOf(...types)).map(([at, type]) => ({ type, rect: squareAt(at) }));
const lurker = fc.record({
  id: oneOf("a-foe", "orc", "zed"),
  at: nearby,
  ac: between(5, 18),
  hp: between(1, 30),
  senses: oneOf({ vision: true }, { darkvision: 9 }),
  skills: fc.record({ silence: between(0, 9) }),
  hidden: oneOf(false, false, true),
});

const secrets = fc.record({
  walls: fc.array(wall, { maxLength: 2 }),
  ground: fc.array(patch("marsh", "beach", "rock", "water"), { maxLength: 1 }),
  quicksand: fc.array(patch("quicksand"), { maxLength: 2 }),
  /** Where along the long wall a secret door starts, if there is one. */
  door: fc.option(oneOf(0.25, 0.3, 0.5)),
  foes: fc.uniqueArray(lurker, { maxLength: 2, selector: ({ id }) => id }),
  /** What the foes do on their turns. */
  plans: fc.array(fc.tuple(oneOf("move", "move", "move-silently", "listen", "attack", "stand-still"), offset), {
    minLength: 4,
    maxLength: 4,
  }),
});

const shared = fc.record({
  seed: fc.nat(),
  grid: oneOf({}, {}, undefined, ...HEXES),
  typed: fc.boolean(),
  dark: oneOf(true, true, true, false),
  eyes: oneOf({}, {}, { light: { radius: 0.6, dimRadius: 0.6 } }, { senses: { tremorsense: 0.2 } }),
  longWall: oneOf(
    [
      [0, 4],
      [7, 4],
    ],
    [
      [4, 7],
      [4, 0],
    ],
    [
      [0, 2.2],
      [7, 5.9],
    ],
    [
      [0, 6],
      [7, 6],
    ],
  ),
});

/** One that is listed again comes up more often. */
const DEEDS = [
  "move",
  "move",
  "move",
  "route",
  "listen",
  "grope",
  "search",
  "shoot",
  "swing",
  "name",
  "hide",
  "move-silently",
  "check",
  "door",
  "take-back",
  "end-turn",
  "end-turn",
];
/** No least number of comparisons is asked of these. */
const UNCOUNTED = ["name", "door", "take-back"];

const deed = fc.record({
  name: oneOf(...DEEDS),
  step: offset,
  times: between(1, 3),
  share: between(0, 99).map((n) => n / 100),
});

function worldOf({ seed, grid, typed, dark, eyes, longWall: [start, end] }, { walls, ground, quicksand, door, foes }) {
  const along = (share) => plus(start, [end[0] - start[0], end[1] - start[1]], share);
  const long =
    door === null
      ? [{ type: "wall", line: [start, end] }]
      : [
          { type: "wall", line: [end, along(door + 0.2)] },
          { id: "way-out", type: "door", secret: true, locked: door > 0.4, line: [along(door), along(door + 0.2)] },
          { type: "wall", line: [start, along(door)] },
        ];
  // By day, only quicksand, a secret door and a hidden creature are secrets.
  const unseen = dark ? [...walls, ...ground] : [];
  const creatures = [
    ...foes.map((foe) => ({ ...foe, side: "them", weapons: [sword], hidden: foe.hidden || !dark })),
    { id: "ada", at: START, hp: 99, weapons: [sword, bow], skills: { sight: 25 }, ...eyes },
    { id: "chief", at: [0.5, 0.5], side: "them", hidden: true },
  ];
  const terrain = [...quicksand, ...long, ...unseen, ...(dark ? [{ type: "darkness" }] : [])];
  let game = startGame(createScene({ unit: "square", size: [SIDE, SIDE], grid, terrain, creatures }), { seed });
  for (const action of [
    { do: "start-encounter", turns: "side", order: ["ada", "them"] },
    { do: "dice", typed },
  ])
    game = act(game, action).game;
  return { game, unseen, quicksand };
}

function actionOf({ name, step, times }, view) {
  const { at } = view.scene.creatures[0];
  const { space } = sceneOf(view).board;
  const hexAt = (point) => (view.scene.grid?.type ? space.snap(point, 1) : point);
  const door = view.scene.terrain.find(({ type }) => type === "door")?.id ?? "way-out";
  const fields = {
    move: { path: [plus(at, step, times)] },
    route: { do: "move", to: plus(at, step, times) },
    grope: {
      squares: [plus(at, step), plus(at, step[0] === 0 ? [1, step[1]] : [step[0], step[1] === 0 ? 1 : 0])].map(hexAt),
    },
    search: { square: hexAt(plus(at, step)) },
    shoot: { do: "attack", weapon: "bow", square: plus(at, step, times) },
    swing: { do: "attack" },
    name: { do: "attack", target: "orc" },
    door: { door, open: true },
    check: { skill: times > 1 ? "balance" : "sight", dc: 10 },
  };
  return { do: name, who: "ada", ...fields[name] };
}

/** All that the seat is sent, or can work out in its browser. */
function sentTo(game) {
  const view = viewOf(game, player);
  const scene = createScene(JSON.parse(JSON.stringify(view.scene)));
  const previews = [
    [0.5, 3.5],
    [6.5, 6.5],
  ].map((to) => route(scene, { who: "ada", to }));
  const rulings = view.sightings.map(({ from, to }) => rulingOn(view, from, to));
  return JSON.stringify({ view, previews, rulings, reach: view.scene.grid && reach(scene, { who: "ada" }) });
}

function distanceTo({ line, rect }, [x, y]) {
  if (rect) return Math.hypot(Math.max(rect[0] - x, 0, x - rect[0] - 1), Math.max(rect[1] - y, 0, y - rect[1] - 1));
  return Math.min(...pointsOn(line).map((point) => apart(point, [x, y])));
}

/** Whether a piece is in the square that holds a point, its edges aside. */
const isInSquare = ({ rect, line }, at) =>
  rect
    ? apart(plus(rect, [0.5, 0.5]), at) < 0.71
    : pointsOn(line).some((point) => point.every((length, axis) => Math.abs(length - at[axis]) < 0.5));

function isPerceived({ game, unseen }, places) {
  const scene = sceneOf(game);
  const ada = scene.creatureById.get("ada");
  const foes = scene.creatures.filter(({ side, data }) => side === "them" && !data.hidden);
  if (foes.some(({ id }) => look(scene, { from: "ada", to: id }).perceives)) return true;
  const { grid } = game.scene;
  // On the way, anything that its light or its feet come near may have been perceived.
  const range = ada.light ? 0.65 : ada.data.senses ? 0.75 : 0;
  return places.some(
    (at) =>
      unseen.some(
        (piece) =>
          (grid?.type ? distanceTo(piece, scene.board.space.snap(at, 1)) < HEX_RADIUS : isInSquare(piece, at)) ||
          (range > 0 && distanceTo(piece, at) <= range + (grid ? 0 : 0.75)),
      ) ||
      (range > 0 && places.length > 1 && foes.some((foe) => apart(foe.at, at) <= range + 0.6)),
  );
}

/** Whether the rules let this action, taken in this world, tell the seat of a secret. */
function reveals(world, action, { events, game: after }, planned) {
  const scene = sceneOf(world.game);
  const ada = scene.creatureById.get("ada");
  const foes = scene.creatures.filter(({ side, data }) => side === "them" && !data.hidden);
  if (events.some(({ kind, success, who, target }) => kind === "attack" && success && [who, target].includes("ada")))
    return true;
  const walked = events.find(({ path, who }) => path && who === "ada")?.path ?? [];
  const places = walked
    .slice(1)
    .flatMap((to, i) => [0.25, 0.5, 0.75, 1].map((share) => plus(walked[i], plus(to, walked[i], -1), share)));
  if (places.some((at) => world.unseen.some((piece) => piece.line && distanceTo(piece, at) < 0.2))) return true;
  if (isPerceived({ ...world, game: after }, [sceneOf(after).creatureById.get("ada").at, ...places])) return true;
  if (action.who !== "ada")
    return (
      events.some(({ kind, who }) => kind === "opening" && who === "ada") ||
      events.some(({ told }) => isSeenInPassing(ada, told))
    );
  if (action.do === "listen") {
    const total = events[0].rolls[0].value;
    return foes.some(
      ({ id }) => total >= listen(scene, { who: "ada", to: id, stealth: world.game.minds[id]?.stealth }).dc,
    );
  }
  if (action.do === "grope" || action.do === "search") {
    const pieces = [...world.unseen, ...(action.do === "search" ? world.quicksand : [])];
    return (action.squares ?? [action.square]).some(
      (at) =>
        pieces.some((piece) => distanceTo(piece, plus(ada.at, plus(at, ada.at, -1), 0.5)) < 1.2) ||
        foes.some((foe) => apart(foe.at, at) < 1),
    );
  }
  if (action.do === "take-back")
    return foes.some((foe) => apart(foe.at, world.game.minds.ada.takeBack.creature.at) < 1);
  if (action.do !== "move") return false;
  // The true scene has something to say of this move that a scene without the secrets has not.
  const question = { who: "ada", path: planned };
  const { terrain, creatures } = world.game.scene;
  const isSecret = (piece) =>
    [...world.unseen, ...world.quicksand].some(
      ({ type, line, rect }) => piece.type === type && String([piece.line, piece.rect]) === String([line, rect]),
    );
  const tell = (data) => move(createScene({ ...world.game.scene, ...data }), question);
  const [truly, plainly] = [
    tell({ creatures: creatures.filter(({ hidden }) => !hidden) }),
    tell({ terrain: terrain.filter((piece) => !isSecret(piece)), creatures: [ada.data] }),
  ];
  const gist = ({ end, cost, hazards, possible, reasons }) =>
    JSON.stringify([end, cost, hazards, possible || reasons[0].rule + reasons[0].text.replace(/ \(.*\)/, "")]);
  return (
    gist(truly) !== gist(plainly) ||
    world.unseen.some((piece) => distanceTo(piece, truly.end) <= 0.75 && !truly.possible)
  );
}

/** Only a creature with a light or a sense of its own can notice one that walks by. */
const isSeenInPassing = (ada, told) =>
  Boolean(ada.light || ada.data.senses) && told.some(({ sides }) => sides?.includes("ada"));

/** Sends an action, and then again with whatever rolls it asks for. */
function send(game, action, actor, share) {
  const first = act(game, action, actor);
  if (first.status !== "needs-rolls") return [first];
  const rolls = Object.fromEntries(
    first.rolls.map(({ key, least, most }) => [key, least + Math.floor(share * (most - least + 1))]),
  );
  return [act(game, { ...action, rolls }, actor), first.rolls];
}

/** The foes' turn. Tells whether it may have revealed anything; if not, it must send the seat nothing at all. */
function playFoes(world, plans) {
  const foes = world.game.scene.creatures.filter(({ id, side }) => side === "them" && id !== "chief");
  for (const [i, [name, step]] of plans.entries()) {
    if (foes.length === 0) break;
    const { id, at } = sceneOf(world.game).creatureById.get(foes[i % foes.length].id);
    const action = {
      do: name,
      who: id,
      ...(name === "move" && { path: [plus(at, step)] }),
      ...(name === "attack" && { square: plus(at, step) }),
    };
    const [outcome] = send(world.game, action, undefined, 0.6);
    if (outcome.status !== "done") continue;
    if (reveals(world, action, outcome)) return true;
    const view = viewOf(world.game, player);
    expect(viewOf(outcome.game, player, view)).toBe(view);
    expect(eventsFor(outcome.game, outcome.events, player)).toEqual([]);
    world.game = outcome.game;
  }
  world.game = act(world.game, { do: "end-turn" }).game;
  return false;
}

test("a seat cannot tell two worlds apart until the rules reveal how they differ", { timeout: 120_000 }, () => {
  const compared = new Map();
  const property = fc.property(
    shared,
    secrets,
    secrets,
    fc.array(deed, { minLength: 8, maxLength: 8 }),
    (common, one, other, deeds) => {
      const worlds = [worldOf(common, one), worldOf(common, other)];
      if (worlds.some((world) => isPerceived(world, [sceneOf(world.game).creatureById.get("ada").at]))) return;
      for (const each of deeds) {
        expect(sentTo(worlds[0].game)).toBe(sentTo(worlds[1].game));
        const view = viewOf(worlds[0].game, player);
        const action = actionOf(each, view);
        const [[first, askedFirst], [second, askedSecond]] = worlds.map(({ game }) =>
          send(game, action, player, each.share),
        );
        expect([first.status, first.reason, askedFirst]).toEqual([second.status, second.reason, askedSecond]);
        if (first.status !== "done") continue;
        const planned =
          action.path ??
          (action.to && route(sceneOf(view), { who: "ada", to: action.to, spent: view.controls[0].spent }).path);
        if ([first, second].some((outcome, i) => reveals(worlds[i], action, outcome, planned))) return;
        expect(eventsFor(first.game, first.events, player)).toEqual(eventsFor(second.game, second.events, player));
        [worlds[0].game, worlds[1].game] = [first.game, second.game];
        compared.set(each.name, (compared.get(each.name) ?? 0) + 1);
        if (each.name === "end-turn" && [one, other].some(({ plans }, i) => playFoes(worlds[i], plans))) return;
      }
      expect(sentTo(worlds[0].game)).toBe(sentTo(worlds[1].game));
    },
  );
  fc.assert(property, { numRuns: Number(process.env.RUNS ?? 200), endOnFailure: true });
  // The test is worth something only if the worlds often stay alike through each kind of action.
  for (const name of DEEDS.filter((each) => !UNCOUNTED.includes(each)))
    expect(compared.get(name), name).toBeGreaterThan(2);
});

test("a seat is told that its creature hides and moves silently, and not how that went", () => {
  const played = (result, spotting) => {
    const creatures = [
      { id: "ada", at: "B2" },
      { id: "orc", at: "H5" },
    ];
    const game = table({ terrain: [{ type: "bushes", cells: ["B2"] }], creatures });
    game.do({ do: "hide", who: "ada", result, rolls: { hide: 10, "sight:orc": spotting } });
    return game.do({ do: "move-silently", who: "ada", result });
  };
  const worlds = [played(undefined, 1), played(undefined, 20), played("success", 1), played("failure", 1)];
  expect(worlds.map((game) => game.known("orc").includes("ada"))).toEqual([false, true, false, true]);
  expect(worlds.map((game) => game.view().controls[0].hiding)).toEqual([true, false, true, false]);
  expect(worlds[0].control("ada")).toMatchObject({ hiding: true, sneaking: true });
  for (const { game } of worlds) expect(sentTo(game)).toBe(sentTo(worlds[0].game));
  expect(worlds[0].fight().do({ do: "attack", who: "ada", square: "B3" }).control("ada")).toMatchObject({
    hiding: false,
    sneaking: false,
  });
});
