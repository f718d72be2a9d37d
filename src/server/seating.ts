// From a seat's plan to the creatures that it holds in a game.
import { type Game, type Seat, sceneOf } from "../play/index.ts";
import { refuse, unknownName } from "../rules/faults.ts";
import { SEAT_PAGE, type SeatPlan } from "./protocol.ts";
import type { StoredSeat } from "./store/seats.ts";

/** Those that have left the table count too, so that a side which has lost its last model still has its view. */
export function actorOf(game: Game, { creatures = [], side, screen = false }: SeatPlan): Seat {
  if (side === undefined) return { creatures, watching: screen };
  const present = sceneOf(game).creatures.filter((creature) => creature.side === side);
  const departed = Object.keys(game.departed).filter(
    (id) => game.departed[id] === side && !sceneOf(game).creatureById.has(id),
  );
  return { creatures: [...new Set([...creatures, ...present.map(({ id }) => id), ...departed])], watching: screen };
}

export function sidesIn(game: Game): string[] {
  return [...new Set(sceneOf(game).creatures.map(({ side }) => side))];
}

/** The plan, with a name. That is fixed now, so that a later change to a creature tells the seat nothing. */
export function checkedPlan(game: Game, plan: SeatPlan): SeatPlan {
  const { creatureById } = sceneOf(game);
  const names = (plan.creatures ?? []).map((id) => {
    if (Object.hasOwn(game.departed, id)) return id;
    const creature = creatureById.get(id) ?? refuse([], unknownName("creature", id, creatureById.keys()));
    return creature.data.name ?? id;
  });
  const sides = [...sidesIn(game), ...Object.values(game.departed)];
  if (plan.side !== undefined && !sides.includes(plan.side)) refuse([], unknownName("side", plan.side, sidesIn(game)));
  return { ...plan, name: plan.name ?? (plan.screen ? "Shared screen" : (plan.side ?? names.join(", "))) };
}

export function pathOf({ key }: StoredSeat): string {
  return `${SEAT_PAGE}#${key}`;
}
