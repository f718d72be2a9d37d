// Running the table: setting out and taking off models, and the game master's own actions.
import { boxHolds, circleCorners, type Point } from "../geometry/point.ts";
import { centreFor, type Mover, moverOf, occupantAt } from "../referee/movement/mover.ts";
import { refuse, unknownName } from "../rules/faults.ts";
import { inSquares, inUnits } from "../scene/board.ts";
import type { Creature } from "../scene/creatures.ts";
import { layers, zonesAt } from "../scene/layers.ts";
import { reviseScene, type Scene } from "../scene/scene.ts";
import type { Action } from "./actions.ts";
import { inOneOnly } from "./changes.ts";
import { entryFor, insist, tellOwnSide, tellWitnesses } from "./deeds/deed.ts";
import { editScene } from "./edit.ts";
import { GAME_MASTER, type Seat } from "./game.ts";
import { knownScene } from "./known.ts";
import { knowsGround, learnSquares, memoryOf, squaresUnder } from "./memory/explore.ts";
import { withEntry } from "./memory/memory.ts";
import { BULK, GROUND, HIDDEN, LEFT, LINES, memoryGrid, middleOf, squaresTouching, TOP } from "./memory/squares.ts";
import { notice, putAt, setScene } from "./notice.ts";
import { changeMind, current, EVERYONE, type Play, tell, witnessesOf } from "./play.ts";
import { byId, isDown, knowerOf, privateKnower, sidesAmong, sidesOf, stageOf } from "./seats.ts";
import { endEncounter, startEncounter } from "./turns.ts";
import { forbid, type Phrase, phrase, placeOf } from "./words.ts";

export function announce(play: Play, name: Phrase, side?: string): void {
  tell(play, { kind: "table", text: phrase(play.scene.board, name, { side }) }, EVERYONE);
}

function checkSides(scene: Scene, sides?: readonly string[]): readonly string[] {
  const known = sidesAmong(scene.creatures);
  sides?.forEach((side, i) => {
    if (!known.includes(side)) refuse(["sides", i], unknownName("side", side, known));
  });
  return [...new Set(sides ?? known)];
}

/** Clues to a creature that has gone stay, since nobody saw it go. Its seat goes on sharing what its side knows. */
function forgetGone(play: Play, before: Scene): void {
  for (const { id, side } of before.creatures) {
    if (play.scene.creatureById.has(id)) continue;
    const { minds, memories, departed } = play.game;
    play.game = {
      ...play.game,
      departed: withEntry(departed, id, side),
      minds: withEntry(minds, id, undefined),
      memories: withEntry(memories, privateKnower(id), undefined),
    };
  }
}

export function edit(play: Play, action: Action<"edit">): void {
  const before = play.scene;
  const ids = { lastId: play.game.lastId };
  const scene = editScene(before, action, ids);
  play.game = { ...play.game, ...ids };
  setScene(play, scene);
  forgetGone(play, before);
  const changed = before.board === scene.board ? inOneOnly(before.creatures, scene.creatures) : [];
  for (const { id } of changed) if (scene.creatureById.has(id)) changeMind(play, id, { takeBack: undefined });
  if (!play.game.encounter) {
    play.sighted.clear();
    return;
  }
  const names = [...new Set(changed.map(({ name }) => name))];
  const what = names.length > 0 ? names.join(", ") : phrase(scene.board, "theMap");
  tell(play, { kind: "edit", text: phrase(scene.board, "edited", { what }) });
}

function hasRoom(mover: Mover, at: Point): boolean {
  const { terrain, board } = mover.scene;
  return (
    boxHolds(board.bounds, ...at) && !occupantAt(mover, at) && zonesAt(terrain, layers.bars(terrain), at).length === 0
  );
}

export function place(play: Play, creature: Creature, action: Action<"place">): void {
  const { board } = play.scene;
  insist(play, creature, "place");
  const at = centreFor(play.scene, creature, action.at, ["at"]);
  if (play.actor === GAME_MASTER) {
    const before = witnessesOf(play, creature);
    const placed = putAt(play, creature, at);
    const entry = entryFor(play, "overrule", placed, "placed", { place: placeOf(board, placed) });
    if (play.game.encounter) tell(play, entry, [witnessesOf(play, placed).filter((knower) => before.includes(knower))]);
    return;
  }
  const memory = memoryOf(play, knowerOf(creature));
  if (!squaresUnder(play, creature, at).every((square) => knowsGround(memory, square))) forbid(board, "unexplored");
  if (!hasRoom(moverOf(knownScene(play.game, play.actor, creature), { who: creature.id }), at))
    forbid(board, "noRoom", { who: creature.name });
  const placed = putAt(play, creature, at);
  tellOwnSide(play, "table", placed, "deployed", { place: placeOf(board, placed) });
}

export function remove(play: Play, creature: Creature): void {
  const before = play.scene;
  insist(play, creature, "remove");
  tellWitnesses(play, "table", creature, "removed");
  setScene(play, reviseScene(before, { creatures: before.data.creatures.filter((data) => data !== creature.data) }));
  forgetGone(play, before);
}

export function startDeployment(play: Play, { sides, turns = "side" }: Action<"start-deployment">): void {
  if (play.game.encounter) forbid(play.scene.board, "encounterRuns");
  play.game = { ...play.game, deployment: { sides: checkSides(play.scene, sides), ready: [], turns } };
  for (const { id } of play.scene.creatures) changeMind(play, id, { perceives: [], clues: {}, takeBack: undefined });
  announce(play, "deployment");
}

/** In squares: how far a model is shifted, at most, off another that was deployed unseen on the same spot. */
const FURTHEST_SHIFT = 8;

function partOverlapping(play: Play): void {
  const { board } = play.scene;
  for (const { id } of stageOf(play.scene).creatures.toSorted(byId).reverse()) {
    const mover = moverOf(stageOf(play.scene), { who: id });
    if (!occupantAt(mover, mover.start)) continue;
    const step = memoryGrid(board).cell / 2;
    const free = Array.from({ length: FURTHEST_SHIFT / 0.5 }, (_, ring) =>
      circleCorners(mover.start, (ring + 1) * step, 0.05),
    )
      .flat()
      .filter((point) => boxHolds(board.bounds, ...point))
      .map((point) => centreFor(play.scene, mover.body, inUnits(board, point), []))
      .find((point) => hasRoom(mover, point));
    if (free) putAt(play, current(play, { id }), free);
  }
}

/** When every side that deploys is ready, the encounter starts. */
export function ready(play: Play, seat: Seat, { ready: isReady = true }: Action<"ready">): void {
  const { deployment } = play.game;
  const own = sidesOf(play.game, seat).filter((side) => deployment?.sides.includes(side));
  if (!deployment || own.length === 0) forbid(play.scene.board, "notDeploying");
  const said = deployment.sides.filter((side) => (own.includes(side) ? isReady : deployment.ready.includes(side)));
  for (const side of own)
    if (deployment.ready.includes(side) !== isReady) announce(play, isReady ? "ready" : "notReady", side);
  play.game = { ...play.game, deployment: { ...deployment, ready: said } };
  if (said.length < deployment.sides.length) return;
  partOverlapping(play);
  startEncounter(play, deployment.turns);
}

/** A creature that the game master left hidden can never be found, so it keeps no side in the fight. */
const sidesStanding = (scene: Scene): string[] =>
  sidesAmong(stageOf(scene).creatures.filter((creature) => !isDown(creature)));

/** With no game master, ends the encounter on the action that leaves nobody to fight. */
export function endIfWon(play: Play, before: Scene): void {
  if (!play.game.unattended || !play.game.encounter) return;
  const standing = sidesStanding(play.scene);
  if (standing.length > 1 || sidesStanding(before).length <= 1) return;
  endEncounter(play);
  if (standing.length === 1) announce(play, "victory", standing[0]);
}

/** Hidden hazards stay hidden. What a side perceives at this moment cannot be covered up. */
export function reveal(play: Play, { rects, sides, revealed = true }: Action<"reveal">): void {
  const { board } = play.scene;
  const { columns, rows } = memoryGrid(board);
  const boxes = rects?.map(([x, y, width, height]) => {
    const [[left, top], [right, bottom]] = [inSquares(board, [x, y]), inSquares(board, [x + width, y + height])];
    return { left, top, right, bottom };
  }) ?? [board.bounds];
  const squares = boxes.flatMap((box) =>
    squaresTouching(board, box).filter(
      ([column, row]) => column < columns && row < rows && boxHolds(box, ...middleOf(board, column, row)),
    ),
  );
  for (const side of checkSides(play.scene, sides)) {
    learnSquares(play, side, squares, [GROUND, BULK, LINES, TOP, LEFT, ...(revealed ? [] : [HIDDEN])], revealed);
    learnSquares(
      play,
      side,
      squares.map(([column, row]) => [column + 1, row]),
      [LEFT],
      revealed,
    );
    learnSquares(
      play,
      side,
      squares.map(([column, row]) => [column, row + 1]),
      [TOP],
      revealed,
    );
  }
  if (!revealed) notice(play);
  tell(play, { kind: "edit", text: phrase(board, revealed ? "revealed" : "covered") });
}
