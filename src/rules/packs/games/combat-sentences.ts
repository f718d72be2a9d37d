import type { Sentence } from "../../pack.ts";
import { combatSentences } from "../combat-sentences.ts";

const citing = (rule: string, name: keyof typeof combatSentences): Sentence => ({ ...combatSentences[name], rule });

export const rollSentences = {
  perceivesOwnSquare: citing("status", "perceivesOwnSquare"),
  blinded: citing("status", "blinded"),
  caughtIn: citing("status", "caughtIn"),
  hasCondition: { rule: "status", text: "{who} is {condition}. {summary}" },

  plainCheck: citing("check", "plainCheck"),
  coverOnCheck: { rule: "check.cover", text: "{who} has {cover} cover: {modifier} to {skill}." },
  outOfHarm: { rule: "check.cover", text: "{who} has total cover, and needs no {skill}." },
  passive: { rule: "check.passive", text: "{who}'s passive {skill} is {score}." },
  checkOdds: { rule: "check", text: "d{die} {bonus}{roll} against DC {dc}: {chance} to pass." },
  degreeOdds: {
    rule: "check",
    text: "Critical success {criticalSuccess}, success {success}, failure {failure}, critical failure {criticalFailure}.",
  },
  withRoll: { rule: "advantage", text: " with {roll}" },
  cancel: { rule: "advantage", text: "Advantage and disadvantage cancel, however many there are of each." },

  cannotAct: { rule: "conditions", text: "{who} is {condition}, and cannot act." },
  noLine: { rule: "attack", text: "{target} has total cover: no attack can get there." },
  outOfReach: citing("attack.reach", "outOfReach"),
  diagonalReach: { rule: "attack.reach", text: "A reach of {limit} takes in two diagonals." },
  coverAc: citing("attack.cover", "coverAc"),
  attackOdds: {
    rule: "attack",
    text: "d{die} {bonus}{roll} against Armor Class {ac} hits on {needed} or more: {chance} in all, {critical} for a critical hit.",
  },
  cannotHit: { rule: "attack", text: "d{die} {bonus} against Armor Class {ac} cannot hit, even on a {die}." },
  plainAttack: { rule: "attack.assumed", text: "{attacker} has no weapon listed, so this is a plain {weapon}." },
  assumedBonus: { rule: "attack.assumed", text: "The {weapon} has no attack bonus listed: the odds assume +0." },
  assumedAc: { rule: "attack.assumed", text: "{target} has no Armor Class listed: the odds assume {ac}." },
  meleeAttack: { rule: "attack.assumed", text: "melee attack" },
  rangedAttack: { rule: "attack.assumed", text: "ranged attack" },

  summaryCover: { rule: "attack", text: "{cover} cover{by}: {bonuses}." },
  summaryBonus: { rule: "attack", text: "{modifier} to {what}" },
  summaryList: { rule: "attack", text: "{others} and {last}" },
  summaryAc: { rule: "attack", text: "AC" },
  summaryAttack: { rule: "attack", text: "{label}: {modifier} to attack." },
  summaryDefence: { rule: "attack", text: "{label}: {modifier} to AC." },
  summaryRoll: { rule: "attack", text: "{roll}: {labels}." },
  summaryCancel: { rule: "attack", text: "Advantage ({advantage}) and disadvantage ({disadvantage}) cancel." },
  summaryFlatCheck: { rule: "attack", text: "{label}: DC {dc} flat check." },
  summaryTerrain: { rule: "attack", text: "terrain" },
  summarySaves: { rule: "attack", text: "{save}s" },
  summaryPlain: { rule: "attack", text: "No modifiers." },
  summaryOdds: { rule: "attack", text: "{chance} to hit." },
  summaryCriticalOdds: { rule: "attack", text: "{chance} to hit, {critical} to crit." },

  standsStill: citing("listen", "standsStill"),
  unhearable: citing("listen", "unhearable"),
  listenDc: { rule: "listen", text: "{skill} at DC {dc}: {target}'s Stealth, unrolled." },
  listenDcAgainstStealth: { rule: "listen", text: "{skill} at DC {dc}: {target}'s Stealth check." },
  hintOneSquare: citing("listen", "hintOneSquare"),
} satisfies Record<string, Sentence>;
