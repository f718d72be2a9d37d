// The roll for a place in the order of turns.

import { judgeCheck, type PossibleCheck } from "../referee/combat/check.ts";
import { keptFace } from "../referee/combat/outcome.ts";
import { askFor, type DiceRequest, requestFor, roll } from "./dice.ts";
import { type Draft, tell } from "./draft.ts";
import { GAME_MASTER, type Turn } from "./game.ts";
import { phrase } from "./phrases.ts";
import { plainCheck, requestsFor } from "./reports.ts";
import { stanceIn, teamOf, withoutHidden } from "./seats.ts";
import { thinksItHides } from "./stealth/detection.ts";
import { membersOf, nameOfTurn, running } from "./turns.ts";

/** A side rolls the bare die. So does d20 but for its bonus; the other systems make it a check like any other. */
function checkOf(draft: Draft, of: string): PossibleCheck {
  if (running(draft).turns === "side") return plainCheck();
  const { encounter, stealth, combat } = draft.scene.board.rules;
  const [creature] = membersOf(draft, of);
  const edge = thinksItHides(draft.game, creature) && stealth?.initiative;
  const skill = edge === "skill" ? encounter.skills.hide : encounter.skills.initiative;
  if (!combat.rolls) return plainCheck(creature.skills.get(skill) ?? creature.dexBonus);
  const unhidden = withoutHidden(draft.scene, creature);
  const judged = judgeCheck(unhidden, stanceIn(unhidden, creature), skill);
  const check: PossibleCheck = judged.possible ? judged : plainCheck(creature.skills.get(skill));
  return edge === "advantage" ? { ...check, roll: check.roll === "disadvantage" ? "normal" : "advantage" } : check;
}

function requestsOf(draft: Draft, of: string): DiceRequest[] {
  const { scene } = draft;
  const label = phrase(scene.board, "initiativeRoll", { who: nameOfTurn(scene, running(draft).turns, of) });
  return requestsFor(
    scene.board,
    requestFor(`initiative:${of}`, label, [scene.board.rules.combat.die]),
    checkOf(draft, of),
  );
}

export function askForInitiative(draft: Draft, names: readonly string[]): void {
  if (draft.actor === GAME_MASTER)
    askFor(
      draft,
      names.flatMap((of) => requestsOf(draft, of)),
    );
}

export function rollInitiative(draft: Draft, of: string): Turn {
  const { turns } = running(draft);
  const check = checkOf(draft, of);
  const rolls = requestsOf(draft, of).map((request) => roll(draft, of, request));
  const initiative =
    keptFace(
      check.roll,
      rolls.map(({ value }) => value),
    ) +
    check.bonus +
    check.modifier;
  const text = phrase(draft.scene.board, turns === "side" ? "sideInitiative" : "initiative", {
    who: nameOfTurn(draft.scene, turns, of),
    total: initiative,
  });
  tell(draft, { kind: "encounter", text, rolls }, [[...new Set(membersOf(draft, of).map(teamOf))]]);
  return { of, initiative };
}
