import * as z from "zod/mini";
import { boxHolds, circleCorners } from "../../geometry/point.ts";
import { centreFor, moverOf, occupantAt } from "../../referee/movement/mover.ts";
import { inUnits } from "../../scene/board.ts";
import { type TableAction, tableSchema } from "../action-definition.ts";
import { awaitedIn, hasRoom } from "../deployment.ts";
import { current, type Draft, EVERYONE, tell } from "../draft.ts";
import { startEncounter } from "../encounter.ts";
import { GAME_MASTER, type Seat } from "../game.ts";
import { putAt } from "../knowledge.ts";
import { fallFrom } from "../movement/falling.ts";
import { phrase, placeOf } from "../phrases.ts";
import { forbid } from "../refusal.ts";
import { tellOwnSide } from "../reports.ts";
import { byId, hasSaidReady, sidesAmong, teamOf, withoutHidden } from "../seats.ts";

const schema = tableSchema("ready", { ready: z.optional(z.boolean()) });

/** In squares: how far a model is shifted, at most, off another that was deployed unseen on the same spot. */
const FURTHEST_SHIFT = 8;

function partOverlapping(draft: Draft): void {
  const { board } = draft.scene;
  for (const { id } of withoutHidden(draft.scene).creatures.toSorted(byId).reverse()) {
    const mover = moverOf(withoutHidden(draft.scene), { who: id });
    if (!occupantAt(mover, mover.start)) continue;
    const step = board.space.cells.cell / 2;
    const free = Array.from({ length: FURTHEST_SHIFT / 0.5 }, (_, ring) =>
      circleCorners(mover.start, (ring + 1) * step, 0.05),
    )
      .flat()
      .filter((point) => boxHolds(board.bounds, ...point))
      .map((point) => centreFor(draft.scene, mover.body, inUnits(board, point), []))
      .find((point) => hasRoom(mover, point) && !fallFrom(draft.scene, mover.body, { ...mover.body, at: point }));
    if (!free) continue;
    const shifted = putAt(draft, current(draft, { id }), free);
    tellOwnSide(draft, "table", shifted, "shifted", { place: placeOf(board, shifted) });
  }
}

/** A seat speaks for its own creatures. When all that are awaited are ready, the encounter starts. */
function perform(draft: Draft, { ready: isReady = true }: z.infer<typeof schema>): void {
  const { scene, actor, game } = draft;
  const { board } = scene;
  const seat: Seat = actor === GAME_MASTER ? forbid(board, "seatOnly") : actor;
  const { deployment } = game;
  const own = scene.creatures.filter(({ id, side }) => seat.creatures.includes(id) && deployment?.sides.includes(side));
  if (!deployment || own.length === 0) forbid(board, "notDeploying");
  const said = scene.creatures.filter((each) => (own.includes(each) ? isReady : hasSaidReady(deployment, each)));
  const awaited = awaitedIn(scene, deployment);
  const late = sidesAmong(awaited.filter((each) => !said.includes(each)));
  const sides = sidesAmong(awaited).filter((side) => !late.includes(side));
  draft.game = { ...game, deployment: { ...deployment, ready: sides, readyCreatures: said.map(({ id }) => id) } };
  for (const side of sidesAmong(own)) {
    const changed = own.filter((each) => each.side === side && hasSaidReady(deployment, each) !== isReady);
    if (changed.length === 0) continue;
    // Other sides hear only of the side as a whole.
    const whole = sides.includes(side) !== deployment.ready.includes(side);
    const who = whole ? side : changed.map(({ name }) => name).join(", ");
    const text = phrase(board, isReady ? "ready" : "notReady", { side: who });
    tell(draft, { kind: "table", text }, whole ? EVERYONE : [changed.map(teamOf)]);
  }
  if (late.length > 0 || !isReady) return;
  partOverlapping(draft);
  startEncounter(draft, {});
}

export const readyAction: TableAction<typeof schema> = {
  schema,
  by: "seat",

  perform,
};
