// Setting out models, and waiting until every seat is ready.

import { boxHolds, circleCorners, type Point } from "../geometry/point.ts";
import { centreFor, type Mover, moverOf, occupantAt } from "../referee/movement/mover.ts";
import { creatureNamed } from "../referee/stance.ts";
import { inUnits } from "../scene/board.ts";
import type { Creature } from "../scene/creatures.ts";
import { layers, zonesAt } from "../scene/layers.ts";
import type { Scene } from "../scene/scene.ts";
import type { Block } from "../scene/space/tiling.ts";
import { entryFor, insist, tellOwnSide } from "./actions/deed.ts";
import type { Action } from "./actions/schema.ts";
import { bystandersOf, startEncounter } from "./encounter.ts";
import { type Deployment, GAME_MASTER, type Seat } from "./game.ts";
import { knownScene } from "./known.ts";
import { putAt } from "./notice.ts";
import { changeMind, current, EVERYONE, type Play, tell, witnessesOf } from "./play.ts";
import { forbid } from "./refusal.ts";
import { byId, hasSaidReady, knowerOf, sidesAmong, withoutHidden } from "./seats.ts";
import { announce, checkSides } from "./table.ts";
import { knownSceneOf } from "./view/known-scene.ts";
import { type Squares, squareAt } from "./view/view.ts";
import { phrase, placeOf } from "./words.ts";

function hasRoom(mover: Mover, at: Point): boolean {
  const { terrain, board } = mover.scene;
  return (
    boxHolds(board.bounds, ...at) && !occupantAt(mover, at) && zonesAt(terrain, layers.bars(terrain), at).length === 0
  );
}

/** Refuses a centre where a seat cannot deploy a model, on the scene and the squares that it knows. */
export function checkDeployment(scene: Scene, squares: Squares, creature: Creature, at: Point): void {
  const { board } = scene;
  const cells = board.space.cells;
  const isKnown = ({ column, row }: Block): boolean => squareAt(squares, column, row) !== "unknown";
  if (!cells.cellsOf(cells.blockAt(at, creature.size)).every(isKnown)) forbid(board, "unexplored");
  if (!hasRoom(moverOf(scene, { who: creature.id }), at)) forbid(board, "noRoom", { who: creature.name });
}

export function place(play: Play, creature: Creature, action: Action<"place">): void {
  const { game, actor, scene } = play;
  const { board } = scene;
  insist(play, creature, "place");
  const at = centreFor(scene, creature, action.at, ["at"]);
  if (actor === GAME_MASTER) {
    const before = witnessesOf(play, creature);
    const placed = putAt(play, creature, at);
    const entry = entryFor(play, "overrule", placed, "placed", { place: placeOf(board, placed) });
    if (game.encounter) tell(play, entry, [witnessesOf(play, placed).filter((knower) => before.includes(knower))]);
    return;
  }
  checkDeployment(knownScene(game, actor, creature), knownSceneOf(game, actor).squares, creature, at);
  const placed = putAt(play, creature, at);
  tellOwnSide(play, "table", placed, "deployed", { place: placeOf(board, placed) });
}

export function startDeployment(play: Play, action: Action<"start-deployment">): void {
  const { scene } = play;
  if (play.game.encounter) forbid(scene.board, "encounterRuns");
  const deployment = {
    sides: checkSides(scene, action.sides),
    ready: [],
    waitFor: action.waitFor?.map((id, i) => creatureNamed(scene, id, ["waitFor", i]).id),
    turns: action.turns ?? "side",
    bystanders: bystandersOf(scene, action.creatures),
  };
  play.game = { ...play.game, deployment };
  for (const { id } of scene.creatures) changeMind(play, id, { perceives: [], clues: {}, takeBack: undefined });
  announce(play, "deployment");
}

/** The creatures that the encounter waits for. A hidden one is not there, so nobody hears of it or waits for its side. */
export function awaitedIn(scene: Scene, { sides, waitFor, bystanders }: Deployment): Creature[] {
  return withoutHidden(scene).creatures.filter(
    ({ id, side }) => sides.includes(side) && (waitFor?.includes(id) ?? true) && !bystanders?.includes(id),
  );
}

/** In squares: how far a model is shifted, at most, off another that was deployed unseen on the same spot. */
const FURTHEST_SHIFT = 8;

function partOverlapping(play: Play): void {
  const { board } = play.scene;
  for (const { id } of withoutHidden(play.scene).creatures.toSorted(byId).reverse()) {
    const mover = moverOf(withoutHidden(play.scene), { who: id });
    if (!occupantAt(mover, mover.start)) continue;
    const step = board.space.cells.cell / 2;
    const free = Array.from({ length: FURTHEST_SHIFT / 0.5 }, (_, ring) =>
      circleCorners(mover.start, (ring + 1) * step, 0.05),
    )
      .flat()
      .filter((point) => boxHolds(board.bounds, ...point))
      .map((point) => centreFor(play.scene, mover.body, inUnits(board, point), []))
      .find((point) => hasRoom(mover, point));
    if (!free) continue;
    const shifted = putAt(play, current(play, { id }), free);
    tellOwnSide(play, "table", shifted, "shifted", { place: placeOf(board, shifted) });
  }
}

/** A seat speaks for its own creatures. When all that are awaited are ready, the encounter starts. */
export function ready(play: Play, { ready: isReady = true }: Action<"ready">): void {
  const { scene, actor, game } = play;
  const { board } = scene;
  const seat: Seat = actor === GAME_MASTER ? forbid(board, "seatOnly") : actor;
  const { deployment } = game;
  const own = scene.creatures.filter(({ id, side }) => seat.creatures.includes(id) && deployment?.sides.includes(side));
  if (!deployment || own.length === 0) forbid(board, "notDeploying");
  const said = scene.creatures.filter((each) => (own.includes(each) ? isReady : hasSaidReady(deployment, each)));
  const awaited = awaitedIn(scene, deployment);
  const late = sidesAmong(awaited.filter((each) => !said.includes(each)));
  const sides = sidesAmong(awaited).filter((side) => !late.includes(side));
  play.game = { ...game, deployment: { ...deployment, ready: sides, readyCreatures: said.map(({ id }) => id) } };
  for (const side of sidesAmong(own)) {
    const changed = own.filter((each) => each.side === side && hasSaidReady(deployment, each) !== isReady);
    if (changed.length === 0) continue;
    // Other sides hear only of the side as a whole.
    const whole = sides.includes(side) !== deployment.ready.includes(side);
    const who = whole ? side : changed.map(({ name }) => name).join(", ");
    const text = phrase(board, isReady ? "ready" : "notReady", { side: who });
    tell(play, { kind: "table", text }, whole ? EVERYONE : [changed.map(knowerOf)]);
  }
  if (late.length > 0 || !isReady) return;
  partOverlapping(play);
  startEncounter(play, {});
}
