// A ruling for the game master: the referee's own, with who hides from whom counted.
import { attack } from "../../referee/combat/attack.ts";
import { look } from "../../referee/sight/look.ts";
import type { Creature } from "../../scene/creatures.ts";
import type { Scene } from "../../scene/scene.ts";
import { judgeBlow } from "../deeds/blow.ts";
import type { Game } from "../game.ts";
import { perceptionOf } from "../notice.ts";
import { mindOf, stageOf } from "../seats.ts";
import { phrase } from "../words.ts";
import type { Ruling } from "./sightings.ts";

const hides = (game: Game, hider: Creature, from: Creature): boolean =>
  mindOf(game, hider.id).hiding?.from.includes(from.id) ?? false;

/** `scene` is the game's, or one in which a creature has been moved to see what would follow. */
export function trueRuling(game: Game, scene: Scene, from: Creature, to: Creature): Ruling {
  const stage = from.data.hidden || to.data.hidden ? scene : stageOf(scene);
  const pair = { from: from.id, to: to.id };
  const eludes = hides(game, to, from) || hides(game, from, to) || from.data.hidden;
  const attacks = from.weapons.map((weapon) => ({
    weapon: weapon.name,
    ...(eludes
      ? judgeBlow({ game, scene }, { attacker: from, weapon, victim: to, aimed: true }, to)
      : attack(stage, { ...pair, weapon: weapon.name })),
  }));
  const open = look(stage, pair);
  if (!hides(game, to, from)) return { look: open, attacks };
  const { concealment, sense } = perceptionOf(game, stage, from, to);
  const text = phrase(scene.board, "isHiding", { who: to.name, other: from.name });
  const reasons = [...open.reasons, { rule: "hide", text }];
  return { look: { ...open, concealment, sense: sense?.name ?? null, perceives: !!sense, reasons }, attacks };
}
