// An attack of opportunity is offered, and the move goes on: waiting for the answer would give an unseen foe away.
import { distanceBetween, EPSILON, type Point } from "../../geometry/point.ts";
import { judgeAttack } from "../../referee/combat/strike.ts";
import { inUnits } from "../../scene/board.ts";
import type { Creature } from "../../scene/creatures.ts";
import { changeEncounter, current, type Play, tell } from "../play.ts";
import { knowerOf, mindOf, stageOf, stanceIn } from "../seats.ts";
import { spentBy } from "../turns.ts";
import { entryFor } from "./deed.ts";

/** Call it as a creature is about to leave its place for the next. Gridless, only drawing away leaves an opening. */
export function offerOpenings(play: Play, mover: Creature, next: Point): void {
  const { encounter, clock } = play.game;
  if (!encounter) return;
  const stage = stageOf(play.scene);
  const holders = play.scene.creatures.filter((holder) => {
    const threatens = (weapon: Creature["weapons"][number]): boolean =>
      weapon.kind === "melee" &&
      judgeAttack(stage, { attacker: stanceIn(stage, holder), target: stanceIn(stage, mover), weapon }).possible;
    return (
      mindOf(play.game, holder.id).perceives.includes(mover.id) &&
      !spentBy(play.game, holder.id).used.includes("opportunity") &&
      !encounter.openings.some(({ who, target }) => who === holder.id && target === mover.id) &&
      (stage.board.grid || distanceBetween(holder.at, next) > distanceBetween(holder.at, mover.at) + EPSILON) &&
      holder.weapons.some(threatens)
    );
  });
  if (holders.length === 0) return;
  const at = inUnits(stage.board, mover.at);
  const offered = holders.map(({ id }) => ({ who: id, target: mover.id, at, time: clock }));
  changeEncounter(play, { openings: [...encounter.openings, ...offered.sort((a, b) => (a.who < b.who ? -1 : 1))] });
}

/** Tells of the openings after the first `known`. */
export function tellOpenings(play: Play, known: number): void {
  for (const { who, target } of play.game.encounter?.openings.slice(known) ?? []) {
    const holder = current(play, { id: who });
    const entry = entryFor(play, "opening", holder, "opening", { target: current(play, { id: target }).name });
    tell(play, { ...entry, target }, [[knowerOf(holder)]]);
  }
}
