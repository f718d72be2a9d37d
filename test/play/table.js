// A game to script: `table(scene).do(action)` fails the test unless the action is done.
import { createScene } from "../../src/index.ts";
import { act, eventsFor, GAME_MASTER, sceneOf, startGame, viewOf } from "../../src/play/index.ts";

export const sword = { name: "sword", kind: "melee", damage: "1d8+1" };
export const bow = { name: "bow", kind: "ranged", damage: "1d6" };
export const seat = (...creatures) => ({ creatures });

export const HEXES = [{ type: "hex-rows" }, { type: "hex-columns" }];

/** One square is one unit, so that places and lengths are easy to read. */
export const field = (fields) => ({ unit: "square", size: [12, 9], grid: {}, ...fields });

export function table(data, seed = 1) {
  const self = {
    game: startGame(createScene(field(data)), { seed }),
    events: [],
    last: [],
    try: (action, actor) => act(self.game, action, actor),
    do(action, actor) {
      const outcome = self.try(action, actor);
      if (outcome.status !== "done") throw new Error(`${JSON.stringify(action)}: ${JSON.stringify(outcome)}`);
      self.game = outcome.game;
      self.last = outcome.events;
      self.events.push(...outcome.events);
      return self;
    },
    /** Starts an encounter in the order of the scene's creatures. */
    fight: () => self.do({ do: "start-encounter", order: self.game.scene.creatures.map(({ id }) => id) }),
    /** Ends turns until that creature's next begins. */
    turnOf(id) {
      do self.do({ do: "end-turn" });
      while (!self.control(id).onTurn);
      return self;
    },
    refusal: (action, actor) => self.try(action, actor).reason,
    view: (...ids) => viewOf(self.game, ids.length > 0 ? seat(...ids) : GAME_MASTER),
    control: (id) => self.view(id).controls[0],
    offer: (id, name) => self.control(id).offers.find((offer) => offer.name === name),
    creature: (id) => self.game.scene.creatures.find((creature) => creature.id === id),
    at: (id) => sceneOf(self.game).creatureById.get(id).at,
    /** The last action's sentences, as that creature's side was told them, or as the game master was. */
    told: (id) => eventsFor(self.game, self.last, id ? seat(id) : GAME_MASTER).map(({ text }) => text),
    known: (id) => self.view(id).scene.creatures.map((creature) => creature.id),
    /** The terrain that a creature's side knows, without the ids. */
    pieces: (id, type) =>
      self
        .view(id)
        .scene.terrain.filter((piece) => piece.type === type)
        .map(({ id: _id, ...piece }) => piece),
  };
  return self;
}

/** The centre of a square. */
export const centre = (label) => [label.charCodeAt(0) - 64.5, Number(label.slice(1)) - 0.5];
