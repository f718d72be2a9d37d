// Rulings for a seat. The verdict comes from the true scene; the reasons, from the seat's own, so they can name nothing
// unknown.

import { judgeAttack } from "../../referee/combat/strike.ts";
import { type Answer, percent, type Reason, type Words } from "../../referee/reasons.ts";
import { look } from "../../referee/sight/look.ts";
import { pairOf } from "../../referee/sight/pair.ts";
import { sight } from "../../referee/sight/perceive.ts";
import { stanceNamed } from "../../referee/stance.ts";
import { lengthInUnits } from "../../scene/board.ts";
import type { Creature } from "../../scene/creatures.ts";
import { liftOf } from "../../scene/levels.ts";
import { foresee } from "../combat/aim.ts";
import { nextAttackOf, thinksHiddenFrom } from "../combat/judge.ts";
import { weaponsOf } from "../combat/weapons.ts";
import { raisedCover, withCoverTaken } from "../cover.ts";
import { type Game, type Seat, sceneOf } from "../game.ts";
import { perceptionOf } from "../knowledge.ts";
import { amongKnown } from "../known-creatures.ts";
import { pairRulingOn } from "../pair-rulings.ts";
import { type Phrase, phrase } from "../phrases.ts";
import { creatureStateOf, stanceIn, withoutHidden } from "../seats.ts";
import { cached } from "../sharing.ts";
import { type Attack, actionFor, type Ruling, withStamina } from "./ruling.ts";
import type { Odds, Sighting, View } from "./view.ts";

export function sightingsOf(game: Game, seat: Seat, observer: Creature): Sighting[] {
  const scene = sceneOf(game);
  const unhidden = withoutHidden(scene);
  const among = amongKnown(game, seat);
  // Creatures go by their data: each would keep alive those in its own sightings, and so on back.
  const bearers = cached(unhidden, "bearers", [], () =>
    unhidden.creatures.flatMap(({ light, data }) => (light?.lit ? data : [])),
  );
  const { perceives, hiding } = creatureStateOf(game, observer.id);
  const around =
    among === unhidden ? [] : [hiding, nextAttackOf(game, observer), ...among.creatures.map(({ data }) => data)];
  const shared = [game.rulingsOnly, unhidden.terrain, unhidden.lights, ...bearers, ...around];
  return perceives.map((id) => {
    const other = unhidden.creatureById.get(id) as Creature;
    const ruled = pairRulingOn(game, observer.id, id);
    return cached(observer, `sighting ${id}`, [other.data, ruled, creatureStateOf(game, id).hiding, ...shared], () => {
      const pair = pairOf(among, stanceIn(among, observer), stanceIn(among, among.creatureById.get(id) ?? other));
      const { line, lineOfEffect, cover } = sight(pair);
      const { concealment, sense } = perceptionOf(game, unhidden, observer, other);
      const attacks = weaponsOf(unhidden.board, observer, game.rulingsOnly).map((weapon): Odds => {
        const foreseen = withStamina(
          among.board,
          observer,
          weapon,
          foresee({ game, scene, actor: seat, overrule: false }, observer, weapon, other),
        );
        if (!foreseen.possible) return { weapon: weapon.name, possible: false };
        // Words are made from the seat's own scene, where they can name nothing unknown.
        const { reasons: _reasons, summary: _summary, ...odds } = foreseen;
        return { weapon: weapon.name, ...odds };
      });
      return {
        from: observer.id,
        to: id,
        distance: lengthInUnits(unhidden.board, pair.distance),
        blocked: line.blocked,
        lineOfEffect: ruled?.cover ? ruled.cover !== "total" : lineOfEffect,
        exposed: Math.ceil(line.exposed * 100 - 1e-6) / 100 + 0,
        concealment,
        sense: sense?.name ?? null,
        cover: ruled?.cover ?? raisedCover(among, pair.observer, pair.target) ?? cover,
        ...(thinksHiddenFrom(game, scene, observer, other) && { unseen: true }),
        attacks,
      };
    });
  });
}

const FINDINGS = ["concealment", "cover", "blocked", "lineOfEffect"] as const;
/** The share of a target by which remembered outlines may be out. */
const NEARLY = 0.05;

/** A sighting with its reasons, from the view alone; nothing unless `from`, one of the seat's, perceives `to`. */
export function rulingOn(view: View, from: string, to: string): Ruling | undefined {
  const sighting = view.sightings.find((each) => each.from === from && each.to === to);
  if (!sighting) return undefined;
  const scene = sceneOf(view);
  const { board } = scene;
  const [attacker, target] = [stanceNamed(scene, from, ["from"]), stanceNamed(scene, to, ["to"])];
  const { from: _from, to: _to, attacks, unseen, ...verdict } = sighting;
  const { concealment, cover } = verdict;
  const names = { who: attacker.body.name, target: target.body.name };
  const say = (rule: string, name: Phrase, words?: Words): Reason => ({
    rule,
    text: phrase(board, name, { ...names, ...words }),
  });
  const { rule: lookRule } = board.rules.sentences.inTheOpen;
  const { rule: rollRule } = board.rules.sentences.attackOdds;

  const ruled = view.pairRulings.find((each) => each.from === from && each.to === to);
  const raised = ruled?.cover ? undefined : raisedCover(scene, attacker, target);
  const overrides = { cover: ruled?.cover ?? raised, concealment: ruled?.concealment };
  const explained = <Given extends Answer>(answer: Given): Given =>
    raised ? withCoverTaken(board, answer, target.body, raised) : answer;
  const cause = say(lookRule, "unknownCause");
  const known = explained(look(scene, { from, to, ...overrides }));
  // Between heights, a floor that is only guessed may hide what is in fact in view.
  const showsAsMuch = liftOf(attacker) === liftOf(target) || Math.abs(known.exposed - verdict.exposed) <= NEARLY;
  const agrees = showsAsMuch && FINDINGS.every((finding) => known[finding] === verdict[finding]);
  const given = { concealment: concealment.replace("none", "no"), cover: cover.replace("none", "no") };
  const reasons = agrees ? known.reasons : [known.reasons[0], cause, say(lookRule, "rulingGiven", given)];
  const creature = scene.creatureById.get(from) as Creature;
  const weapons = weaponsOf(board, creature, view.rulingsOnly);
  const { offers = [], attacks: made = 0 } = view.controls.find(({ id }) => id === from) ?? {};
  const situation = {
    nth: made + 1,
    overrides,
    targetPerceives: unseen && false,
    unseenBy: view.sightings.filter((each) => each.from === from && each.unseen).map((each) => each.to),
  };
  return {
    look: {
      ...known,
      ...verdict,
      ...(known.detection && { detection: "observed" }),
      ...(known.coverLines && !agrees && { coverLines: [], coverBy: null }),
      perceives: true,
      reasons,
      line: agrees ? known.line : { ...known.line, marks: [] },
    },
    attacks: attacks.map((odds, i): Attack => {
      const weapon = weapons[i];
      const expected = withStamina(
        board,
        creature,
        weapon,
        explained(judgeAttack(scene, { attacker, target, weapon, ...situation })),
      );
      if (!odds.possible) {
        const why = expected.possible ? [say(rollRule, "noShot")] : expected.reasons;
        return { ...odds, aim: "creature", chance: 0, reasons: why };
      }
      const isExplained = expected.possible && expected.hitChance === odds.hitChance;
      const told = isExplained
        ? expected.reasons
        : [cause, say(rollRule, "oddsGiven", { chance: percent(odds.hitChance) })];
      const action = actionFor(creature, weapon, { target: to });
      return {
        ...odds,
        aim: "creature",
        chance: odds.hitChance,
        ...(isExplained && expected.summary !== undefined && { summary: expected.summary }),
        reasons: [
          ...told,
          say(rollRule, "oddsAssumed", { ac: target.body.ac }),
          ...(unseen ? [say(rollRule, "oddsUnseen")] : []),
        ],
        ...(offers.some(({ name, unavailable }) => name === action.do && !unavailable) && { action }),
      };
    }),
    assumedAc: target.body.ac,
  };
}
