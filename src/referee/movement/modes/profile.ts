// A creature's movement profile under `movement.modes`.
import { indexBoxes } from "../../../geometry/box-index.ts";
import { EPSILON } from "../../../geometry/point.ts";
import { memoize } from "../../../memoize.ts";
import type { Pace } from "../../../rules/terms.ts";
import type { Board } from "../../../scene/board.ts";
import type { Body, Creature } from "../../../scene/creatures.ts";
import { effectsNamed } from "../../../scene/kinds.ts";
import { layers, type Zone } from "../../../scene/layers.ts";
import type { Scene } from "../../../scene/scene.ts";
import { derived } from "../../../scene/terrain.ts";
import { applies } from "../../circumstance.ts";
import { type MovementProcedures, modesOf } from "../procedures.ts";
import type { MovementProfile, ObstacleCost } from "../profile.ts";
import type { StepEvent } from "../step.ts";
import { costNamed, goingUnder, WATER } from "./going.ts";
import { passageThrough, spaceShared } from "./passing.ts";
import { modeSentence } from "./sentences.ts";
import { areasBesideWalls, squeezedStep } from "./squeeze.ts";

const climbRate = ({ rules }: Board, body: Body): number => (body.climbSpeed > 0 ? 1 : modesOf(rules).climb.multiplier);

function cliffFor(board: Board, body: Body): (cliff: StepEvent[]) => StepEvent[] {
  const { check } = modesOf(board.rules).climb;
  const isSmooth = ({ piece }: Extract<StepEvent, { kind: "check" }>): boolean =>
    piece !== undefined && effectsNamed(piece.kind, "shapesGround").some(({ climbDc }) => climbDc !== undefined);
  return (cliff) =>
    cliff
      .filter((event) => event.kind !== "check" || (body.climbSpeed === 0 && (check || isSmooth(event))))
      .map((event) => (event.kind === "cliff" ? { ...event, cost: event.cost * climbRate(board, body) } : event));
}

function obstacleFor(board: Board, body: Body, height: number): ObstacleCost {
  const { cliff, crossing } = board.rules.movement;
  return height <= Math.max(cliff.above, crossing.low * body.height) + EPSILON
    ? { height, cost: modesOf(board.rules).stepOver, takes: "part" }
    : { height, cost: height * climbRate(board, body), takes: "climb" };
}

let serials = 0;
/** Stands for an object in a key. */
const serialOf = memoize((_: object) => ({ serial: serials++ }));

const watersOf = derived(["submerges"], (terrain) =>
  layers.submerges(terrain).items.map((zone): Zone<"costs"> => ({ ...zone, effect: WATER })),
);

export function profileUnderModes(scene: Scene, body: Creature, pace: Pace): ReturnType<MovementProcedures["profile"]> {
  const { board, terrain } = scene;
  const { everywhere, squeeze, perCell, paces } = modesOf(board.rules);
  const only = paces[pace]?.only;
  const fallsOn = (effect: NonNullable<typeof squeeze>): boolean =>
    applies(effect, undefined, { who: { body, depth: Math.max(0, -body.altitude), ground: 0 }, pace });
  const burdens = Object.entries(everywhere).filter(([, effect]) => fallsOn(effect));
  const crowd = scene.creatures.flatMap((other) => {
    const multiplier = other.id === body.id ? 1 : passageThrough(board.rules, body, pace, other);
    return multiplier > 1 && multiplier < Infinity ? [{ other, multiplier }] : [];
  });
  const squeezes = squeeze && body.size > 1 + EPSILON && fallsOn(squeeze) ? squeeze : undefined;
  const isWide = squeezes !== undefined && board.space.edgeOf(body) > 0;
  const waters = only === "water" ? watersOf(terrain) : undefined;
  const key = JSON.stringify([
    [only, burdens.map(([name]) => name), body.climbSpeed > 0, body.height, squeezes !== undefined],
    crowd.map(({ other, multiplier }) => [other.at, other.size, multiplier]),
    [waters, isWide ? terrain.barriers : undefined].map((built) => built && serialOf(built).serial),
  ]);

  function from(plain: MovementProfile): MovementProfile {
    const costs = burdens.map(([name, effect]) => costNamed(name, effect));
    const whole: MovementProfile = {
      ...plain,
      // The searches' estimates multiply a diagonal whole.
      leastMultiplier: perCell ? 1 : plain.leastMultiplier,
      obstacleCosts: new Map(
        [...plain.obstacleCosts].map(([kind, { height }]) => [kind, obstacleFor(board, body, height)]),
      ),
      goingIn: goingUnder(board, pace, costs),
      climb: cliffFor(board, body),
    };
    const spaces = crowd.map(({ other, multiplier }) =>
      costNamed(
        "shared space",
        { does: "costs", multiplier, ...modeSentence(board, "sharedSpace") },
        spaceShared(board, body, other),
      ),
    );
    const gaps =
      squeezes && isWide ? areasBesideWalls(whole, terrain).map((area) => costNamed("squeezing", squeezes, area)) : [];
    const added = [...spaces, ...gaps, ...(waters ?? [])];
    const profile = added.length > 0 ? { ...whole, ground: indexBoxes([...plain.ground.items, ...added]) } : whole;
    if (isWide) return { ...profile, width: Math.max(1, plain.width - 1) };
    if (!squeezes || plain.shape.span === 1) return profile;
    const squeezed = goingUnder(board, pace, [...costs, costNamed("squeezing", squeezes)]);
    return { ...profile, squeeze: squeezedStep(profile, squeezed) };
  }

  return { key, from };
}
