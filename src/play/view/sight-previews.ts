// What creatures perceive, and where they would be perceived, as a page shows it before anything is done.
import { type FieldLayer, fieldOfView } from "../../referee/sight/field.ts";
import { look } from "../../referee/sight/look.ts";
import type { Creature } from "../../scene/creatures.ts";
import { layers, zonesAt } from "../../scene/layers.ts";
import type { Scene } from "../../scene/scene.ts";
import type { Game } from "../game.ts";
import { perceptionOf } from "../knowledge.ts";
import { placeFor } from "../places.ts";
import { isDown, stanceIn, withCreatures, withoutHidden } from "../seats.ts";
import type { Ruling } from "./ruling.ts";
import { rulingOn } from "./sightings.ts";
import { attacksOnSquare } from "./square-attacks.ts";
import { trueRuling } from "./true-ruling.ts";
import { detectionIn, type View } from "./view.ts";

/** A view with its scene, in which a creature may have been moved to try a place. Only the game master has `game`. */
export interface Viewing {
  readonly view: View;
  readonly scene: Scene;
  readonly game?: Game | undefined;
}

/** The ruling on any two creatures of a view, as far as its holder knows. */
export function rulingBetween({ scene, view, game }: Viewing, from: Creature, to: Creature): Ruling {
  const given = game ? trueRuling(game, scene, from, to) : rulingOn(view, from.id, to.id);
  if (given) return given;
  const known = look(scene, { from: from.id, to: to.id });
  if (from.side === to.side) return { look: known, attacks: [] };
  const detection = known.detection && { detection: detectionIn(view, from.id, to.id) };
  const attacks =
    detection?.detection === "hidden" && view.controls.some(({ id }) => id === from.id)
      ? attacksOnSquare(view, scene, from, placeFor(scene, to))
      : [];
  if (known.concealment === "total") return { look: { ...known, perceives: false, ...detection }, attacks };
  // Only an ally perceives it, and nothing that the seat knows of says why.
  const missed = { perceives: false, concealment: "total", sense: null, reasons: known.reasons.slice(0, 1) } as const;
  return { look: { ...known, ...missed, ...detection }, attacks };
}

/** Those of `others` that an observer does not perceive, hiding counted. For one that is down, none is singled out. */
export function unperceivedBy(game: Game, scene: Scene, observer: Creature, others: readonly Creature[]): Creature[] {
  if (isDown(observer)) return [];
  const shown = withoutHidden(scene, observer);
  return others.filter(
    (other) => other !== observer && perceptionOf(game, shown, observer, other).concealment === "total",
  );
}

/** A creature's field of view, to which the lights of hidden creatures add nothing. */
export function previewField(scene: Scene, who: string, level?: string): readonly FieldLayer[] {
  return fieldOfView(withoutHidden(scene, scene.creatureById.get(who)), { who, level }).layers;
}

/** Whether it stands in darkness, lit or not, and has some sense besides ordinary eyes. */
export function sensesInDarkness(scene: Scene, creature: Creature): boolean {
  const { terrain, at } = stanceIn(scene, creature);
  return (
    creature.senses.some(({ name }) => name !== scene.board.rules.creature.sense) &&
    zonesAt(terrain, layers.conceals(terrain), at).some(({ effect }) => effect.grade === "total" && effect.inDimLight)
  );
}

export interface Foes {
  readonly scene: Scene;
  readonly side: string;
}

/** The scene with all of a creature's foes that are still standing on one side, which a question can then name. */
export function foesAsOneSide({ scene, view }: Viewing, who: Creature): Foes | undefined {
  const shown = withoutHidden(scene, who);
  const isFoe = ({ id, side }: Creature): boolean => side !== who.side && !view.down.includes(id);
  if (!shown.creatures.some(isFoe)) return undefined;
  const side = `not ${who.side}`;
  const creatures = shown.creatures.map((creature) => (isFoe(creature) ? { ...creature, side } : creature));
  return { scene: withCreatures(shown, creatures), side };
}
