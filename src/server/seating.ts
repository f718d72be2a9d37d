// From a seat's plan to the creatures that it holds in a game.
import { type Action, act, type Game, type GameEvent, type Seat, sceneOf, type View, viewOf } from "../play/index.ts";
import { refuse, unknownName } from "../rules/index.ts";
import { diff } from "./patch.ts";
import { SEAT_PAGE, type SeatPlan } from "./protocol.ts";
import type { HistoryStep } from "./store/history.ts";
import type { StoredSeat } from "./store/seats.ts";

/**
 * Those that have left the table count too, so that a side which has lost its last model still has its view. One that
 * is hidden from players does not, unless there is no game master to take its turns.
 */
export function actorOf(game: Game, { creatures = [], side, screen = false }: SeatPlan): Seat {
  if (side === undefined) return { creatures, watching: screen };
  const runsHidden = game.unattended && !screen;
  const present = sceneOf(game).creatures.filter((each) => each.side === side && (runsHidden || !each.data.hidden));
  const departed = Object.keys(game.departed).filter(
    (id) => game.departed[id] === side && !sceneOf(game).creatureById.has(id),
  );
  return { creatures: [...new Set([...creatures, ...present.map(({ id }) => id), ...departed])], watching: screen };
}

export function knowsLevelAt({ scene: { levels = [{ id: "", elevation: 0 }] } }: View, elevation = 0): boolean {
  return levels.some((level) => Math.abs(level.elevation - elevation) < 1e-6);
}

/** The sides that a seat may be given: those on the table, and those that have left it. */
export function seatableSides(game: Game): string[] {
  return [...new Set([...sceneOf(game).creatures.map(({ side }) => side), ...Object.values(game.departed)])];
}

/** The plan, with a name. That is fixed now, so that a later change to a creature tells the seat nothing. */
export function checkedPlan(game: Game, plan: SeatPlan): SeatPlan {
  const { creatureById } = sceneOf(game);
  const names = (plan.creatures ?? []).map((id) => {
    if (Object.hasOwn(game.departed, id)) return id;
    const creature = creatureById.get(id) ?? refuse([], unknownName("creature", id, creatureById.keys()));
    return creature.data.name ?? id;
  });
  const sides = seatableSides(game);
  if (plan.side !== undefined && !sides.includes(plan.side)) refuse([], unknownName("side", plan.side, sides));
  return { ...plan, name: plan.name ?? (plan.screen ? "Shared screen" : (plan.side ?? names.join(", "))) };
}

/** The sides that have a creature whom none of the seats can move. */
export function unseatedSides(game: Game, seats: readonly StoredSeat[]): string[] {
  const held = new Set(seats.filter(({ plan }) => !plan.screen).flatMap(({ plan }) => actorOf(game, plan).creatures));
  return [...new Set(sceneOf(game).creatures.flatMap(({ id, side }) => (held.has(id) ? [] : side)))];
}

/** The game as seats can carry it on alone: none of them can end a pause, or start an encounter except by deploying. */
export function handedOver(game: Game): HistoryStep {
  if (game.scene.creatures.length === 0) refuse([], "Add creatures first: with no game master, nobody can.");
  const actions: Action[] = [
    { do: "pause", paused: false },
    { do: "unattended", unattended: true },
  ];
  if (!game.encounter && !game.deployment) actions.push({ do: "start-deployment" });
  return afterAll(game, actions);
}

/** A move, an encounter, or ground that the game master revealed or hid. */
export const isPlay = ({ kind, who }: GameEvent): boolean =>
  kind === "move" || kind === "encounter" || (kind === "edit" && who === undefined);

const PREPARED = "The sides forget what they saw while the scene was prepared.";

/** The game in which each side knows only what it perceives now. Nothing, if that is so already. */
export function afterPreparing(game: Game): HistoryStep | undefined {
  const fresh = afterAll(game, [{ do: "edit", forget: true }]).game;
  const differs = (seat: Seat): boolean => diff(viewOf(game, seat), viewOf(fresh, seat)) !== undefined;
  if (!seatableSides(game).some((side) => differs(actorOf(game, { side })))) return undefined;
  return { game: fresh, events: [{ kind: "edit", text: PREPARED, told: [] }] };
}

export const reclaimed = (game: Game): HistoryStep => afterAll(game, [{ do: "unattended", unattended: false }]);

function afterAll(game: Game, actions: readonly Action[]): HistoryStep {
  return actions.reduce<HistoryStep>(
    (step, action) => {
      const outcome = act(step.game, action);
      return outcome.status === "done" ? { game: outcome.game, events: [...step.events, ...outcome.events] } : step;
    },
    { game, events: [] },
  );
}

export function pathOf({ key }: StoredSeat): string {
  return `${SEAT_PAGE}#${key}`;
}
