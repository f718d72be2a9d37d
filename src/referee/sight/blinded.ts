import type { Body } from "../../scene/creatures.ts";
import { layers } from "../../scene/layers.ts";
import type { Scene } from "../../scene/scene.ts";
import { type Stance, stanceNamed } from "../stance.ts";
import { totallyConcealing, worksAgainst } from "./concealment.ts";
import { type Explanation, pairOf } from "./pair.ts";
import { isEyes, isPrecise, perceive } from "./perceive.ts";

/** Whether no sense of its own perceives its own square. Any light that it carries is with it. */
export function isBlinded(scene: Scene, stance: Stance, notes?: Explanation): boolean {
  return perceive(pairOf(scene, stance, stance, notes)).concealment === "total";
}

/** The senses that can keep a creature from being blinded. */
const usableSenses = ({ senses, sightless }: Body) =>
  senses.filter((sense) => isPrecise(sense) && !(isEyes(sense) && sightless));

/** The names of the terrain that blinds a creature: what defeats all its senses, or else what defeats any. */
export function blindersOf(scene: Scene, who: string): string[] {
  const stance = stanceNamed(scene, who, ["who"]);
  const pair = pairOf(scene, stance, stance);
  const bySense = usableSenses(stance.body).map((sense) => totallyConcealing(pair, sense).map(({ kind }) => kind.name));
  const names = [...new Set(bySense.flat())];
  const enough = names.filter((name) => bySense.every((each) => each.includes(name)));
  return enough.length > 0 ? enough : names;
}

/** False when there is nowhere on this terrain that the creature would be blinded. */
export function canBeBlinded({ terrain }: Scene, body: Body): boolean {
  const concealing = layers
    .conceals(terrain)
    .items.filter(({ effect }) => effect.grade === "total" && !effect.distance);
  return usableSenses(body).every((sense) => concealing.some(({ effect }) => worksAgainst(effect, sense)));
}
