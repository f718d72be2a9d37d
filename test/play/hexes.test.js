// Play on hexes. Places are worked out here from the six bearings of a hex's neighbours.
import { describe, expect, test } from "vitest";
import { act, sceneOf, squareAt, viewOf } from "../../src/play/index.ts";
import { bow, seat, sword, table } from "./table.js";

const DARK = { type: "darkness" };
const apart = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);
const isAt = (a) => (b) => apart(a, b) < 1e-3;
const SIX = [0, 1, 2, 3, 4, 5];
const ada = seat("ada");

describe.each([
  ["hex-rows", 0, ["east", "south-east", "south-west", "west", "north-west", "north-east"]],
  ["hex-columns", 0.5, ["south-east", "south", "south-west", "north-west", "north", "north-east"]],
])("on %s", (type, offset, directions) => {
  const hexes = (data, seed) => table({ size: [40, 40], grid: { type }, ...data }, seed);
  const home = sceneOf(hexes({}).game).board.space.snap([20, 20], 1);
  /** So many hexes towards a neighbour. Half a heading is towards a corner. */
  const toward = (heading, far = 1, [x, y] = home) => {
    const angle = ((heading + offset) * Math.PI) / 3;
    return [x + far * Math.cos(angle), y + far * Math.sin(angle)];
  };
  const duel = (orc, own, terrain = [DARK]) =>
    hexes({
      terrain,
      creatures: [
        { id: "ada", at: home, weapons: [sword, bow], skills: { perception: 10 }, ...own },
        { id: "orc", weapons: [sword], ...orc },
      ],
    }).fight();
  const LISTEN = { do: "listen", who: "ada", rolls: { perception: 14 } };
  const heard = ({ game }, seed) =>
    viewOf(act({ ...game, dice: { ...game.dice, seed: String(seed) } }, LISTEN).game, ada).marks[0];

  test.each([
    [2, 2],
    [4, 4],
    [7, 9],
    [12, 25],
  ])("a sound %i hexes off is equally often each of its hint's %i", (far, count) => {
    const game = duel({ at: toward(1, far) });
    const trials = 20 * count;
    const tally = Array(count).fill(0);
    for (let seed = 0; seed < trials; seed++) {
      const { squares } = heard(game, seed);
      expect(new Set(squares.map(String)).size).toBe(count);
      expect(squares.every((one) => squares.some((other) => Math.abs(apart(one, other) - 1) < 1e-3))).toBe(true);
      tally[squares.findIndex(isAt(game.at("orc")))]++;
    }
    expect(tally.reduce((sum, hits) => sum + hits)).toBe(trials);
    for (const hits of tally) expect(Math.abs(hits - 20)).toBeLessThan(4.2 * Math.sqrt(20 * (1 - 1 / count)));
    expect(game.do(LISTEN).told("ada")[1]).toMatch(`in one of ${count} hexes.`);
  });

  test.each(SIX)("the pair of hexes lies across direction %i, and next door is pinpointed", (heading) => {
    // Straight through a neighbour, no line of hexes is nearer to square than 60 degrees.
    for (const [at, slant] of [
      [toward(heading + 0.5, Math.sqrt(3)), 0],
      [toward(heading, 2), 0.5],
    ]) {
      const [a, b] = heard(duel({ at }), heading).squares;
      const along = ((b[0] - a[0]) * (at[0] - home[0]) + (b[1] - a[1]) * (at[1] - home[1])) / apart(at, home);
      expect(Math.abs(along)).toBeCloseTo(slant, 3);
    }
    expect(heard(duel({ at: toward(heading) }), 0).kind).toBe("pinpoint");
    expect(heard(duel({ at: toward(heading, 12) }), 0).direction).toBe(directions[heading]);
  });

  test.each([
    ["sword", 1],
    ["bow", 3],
  ])("a wild attack with a %s has six aims, and one finds each neighbour", (weapon, far) => {
    const hitting = SIX.map((heading) => {
      const game = duel({ at: toward(heading, far) });
      const hits = (aim) =>
        game.try({ do: "attack", who: "ada", weapon, rolls: { aim, attack: 20, miss: 100 } }).events[1].success;
      expect(game.refusal({ do: "attack", who: "ada", weapon, rolls: { aim: 7 } })).toMatch("from 1 to 6");
      return [1, 2, 3, 4, 5, 6].filter(hits);
    });
    expect(hitting.flat().sort()).toEqual([1, 2, 3, 4, 5, 6]);
  });

  test.each(SIX)("groping and searching reach neighbour %i, and no further", (heading) => {
    const quicksand = { type: "quicksand", circle: [...toward(heading + 3), 0.3] };
    const game = duel({ at: toward(heading) }, {}, [DARK, quicksand]);
    const grope = (...squares) => ({ do: "grope", who: "ada", squares, rolls: { attack: 20, miss: 100 } });
    const search = (square) => ({ do: "search", who: "ada", square });
    expect(game.refusal(grope(toward(heading), toward(heading + 2)))).toBe("The two hexes must be next to each other.");
    expect(game.try(search(toward(heading + 0.5, Math.sqrt(3)))).code).toBe("notNextTo");
    const found = (square) => game.try(search(square)).events.at(-1).success;
    expect([found(toward(heading + 3)), found(toward(heading + 2))]).toEqual([true, undefined]);
    const [mark] = game.do(grope(toward(heading), toward(heading + 1))).view("ada").marks;
    expect(isAt(toward(heading))(mark.at)).toBe(true);
  });

  describe.each([0.5, 1.5])("a large creature round corner %s of a hex", (corner) => {
    const at = toward(corner, 1 / Math.sqrt(3));
    const held = [home, toward(corner - 0.5), toward(corner + 0.5)];

    test("reaches the nine hexes round its three", () => {
      const game = duel({ at: toward(0, 9) }, { at, size: 2 });
      const near = held.flatMap((from) => SIX.map((heading) => toward(heading, 1, from)));
      const grope = (square) => game.try({ do: "grope", who: "ada", squares: [square, square] }).code;
      for (const hex of near) expect(grope(hex)).toBe(held.some(isAt(hex)) ? "notNextTo" : "notAdjacent");
      expect(game.refusal({ do: "attack", who: "ada", rolls: { aim: 10 } })).toMatch("from 1 to 9");
    });

    test("is heard in one of its hexes, and once pinpointed is hit in any", () => {
      const far = duel({ at, size: 2 }, { at: toward(corner + 3.5, 2) });
      for (const seed of SIX) expect(heard(far, seed).squares.some((hex) => held.some(isAt(hex)))).toBe(true);
      const game = duel({ at, size: 2 }, { at: toward(corner + 3.5) }).do(LISTEN);
      const shoot = (square) => game.try({ do: "attack", who: "ada", weapon: "bow", square, result: "success" });
      expect(held.map((hex) => shoot(hex).events[2].target)).toEqual(["orc", "orc", "orc"]);
      expect(shoot(toward(corner + 1.5)).code).toBe("needsPinpoint");
    });

    test("keeps its shape as it moves, charges and takes a move back", () => {
      const game = duel({ at: toward(0, 7) }, { at, size: 2 }, []);
      game.do({ do: "move", who: "ada", to: toward(2, 2, at) }, ada);
      expect(apart(game.at("ada"), toward(2, 2, at))).toBeLessThan(1e-3);
      game.do({ do: "take-back", who: "ada" }, ada);
      expect(apart(game.at("ada"), at)).toBeLessThan(1e-3);
      expect(game.do({ do: "charge", who: "ada", target: "orc" }, ada).last.at(-1).kind).toBe("attack");
    });
  });

  test.each(SIX)("a charge ends beside a foe in direction %i, and leaving it gives an opening", (heading) => {
    const game = duel({ at: toward(heading, 5) }, {}, []).do({ do: "charge", who: "ada", target: "orc" }, ada);
    expect(apart(game.at("ada"), toward(heading, 4))).toBeLessThan(1e-3);
    game.turnOf("orc").do({ do: "move", who: "orc", to: toward(heading, 7) });
    expect(game.do({ do: "opportunity", who: "ada" }, ada).last.at(-1).target).toBe("orc");
  });

  test("models deployed on one hex end up side by side", () => {
    const game = hexes({ creatures: ["ada", "orc"].map((id, i) => ({ id, at: toward(0, 3 + i) })) });
    game.do({ do: "start-deployment" });
    for (const who of ["ada", "orc"]) game.do({ do: "place", who, at: home }, seat(who)).do({ do: "ready" }, seat(who));
    expect(apart(game.at("ada"), game.at("orc"))).toBeCloseTo(1, 3);
  });

  test("a view has the hexes that a torch lights, and a guessed light for each that an unknown one does", () => {
    const statesIn = (game) => {
      const { squares } = game.view("ada");
      const { cells } = sceneOf(game.game).board.space;
      const all = Array.from({ length: squares.columns * squares.rows }, (_, i) => ({
        column: i % squares.columns,
        row: Math.floor(i / squares.columns),
        span: 1,
      }));
      return (state) => all.filter(({ column, row }) => squareAt(squares, column, row) === state).map(cells.centreOf);
    };
    const light = { radius: 1.2, dimRadius: 1.2 };
    const game = duel({ at: toward(0, 9) }, { light }).do({ do: "place", who: "ada", at: toward(3, 5) });
    const [remembered, clear] = ["remembered", "clear"].map(statesIn(game));
    expect([remembered.length, clear.length]).toEqual([7, 7]);
    expect(remembered.every((hex) => apart(hex, home) < 1.01)).toBe(true);

    const lit = duel({ at: toward(0, 9), light });
    lit.do({
      do: "edit",
      add: { terrain: [{ type: "smoke", circle: [...toward(0, 9), 0.3] }] },
    });
    const guessed = lit.view("ada").scene.lights.filter((each) => each.guessed);
    expect(guessed.length).toBeGreaterThan(3);
    expect(guessed.every(({ at }) => Math.abs(apart(at, toward(0, 9)) - 1) < 1e-3)).toBe(true);
  });

  test("a pinpoint names the hex of a large creature that is nearest, and that can be attacked", () => {
    for (const heading of SIX) {
      const game = duel({ at: toward(heading, 2), size: 3 });
      const { events } = act(game.game, { do: "listen", who: "ada", rolls: { perception: 20 } });
      const square = /pinpoints orc at (\w+)/.exec(events.map(({ text }) => text).join())[1];
      expect(act(game.game, { do: "attack", who: "ada", square, overrule: true }).status).toBe("done");
      expect(square).toBe(sceneOf(game.game).board.space.labelOf({ at: toward(heading), size: 0 }));
    }
  });

  test("a door is in reach when any part of it is a hex away", () => {
    const middle = toward(0);
    const line = [toward(1.5, 0.9, middle), toward(4.5, 0.3, middle)];
    const game = hexes({ terrain: [{ id: "door", type: "door", line }], creatures: [{ id: "ada", at: home }] });
    expect(act(game.game, { do: "door", who: "ada", door: "door", open: true }).status).toBe("done");
  });
});
