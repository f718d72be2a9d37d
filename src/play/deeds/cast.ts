import { judgeAttack } from "../../referee/combat/strike.ts";
import { fightingGrid } from "../../referee/combat/wild.ts";
import { stand } from "../../referee/stance.ts";
import { type Fault, InputError, noting } from "../../rules/faults.ts";
import { describePlace, inUnits } from "../../scene/board.ts";
import { type Creature, compileBody, compileWeapon } from "../../scene/creatures.ts";
import { centreOf } from "../../scene/grid.ts";
import { compilePiece } from "../../scene/pieces.ts";
import { reviseScene } from "../../scene/scene.ts";
import type { PieceData } from "../../scene/schema.ts";
import type { Action } from "../actions.ts";
import { GAME_MASTER } from "../game.ts";
import { setScene } from "../notice.ts";
import { changeEncounter, current, type Play, tell, witnessesOf } from "../play.ts";
import { knowerOf, stageOf, stanceIn } from "../seats.ts";
import { spend, turnOf } from "../turns.ts";
import { forbid, phrase } from "../words.ts";
import { dataOf, effortOf, foresee, payEffort, squareNamed, targetNamed, weaponFor } from "./aim.ts";
import { attackWith } from "./attack.ts";
import { stopHiding } from "./blow.ts";
import { entryFor, insist } from "./deed.ts";

function lay(play: Play, caster: Creature, piece: PieceData, rounds: number | undefined): void {
  const { game, scene } = play;
  const id = `_${game.lastId + 1}`;
  play.game = { ...game, lastId: game.lastId + 1 };
  setScene(play, reviseScene(scene, { terrain: [...scene.data.terrain, { ...piece, id }] }));
  if (!game.encounter) return;
  const { spells, round, turns } = game.encounter;
  const until = rounds === undefined ? Number.MAX_SAFE_INTEGER : round + rounds;
  changeEncounter(play, { spells: [...spells, { piece: id, of: turnOf(turns, caster), until }] });
}

/** A spell that lays no terrain is an attack. One that lays terrain and has `damage` is both. */
export function cast(play: Play, caster: Creature, action: Action<"cast">): void {
  const { board } = play.scene;
  if (action.lays && play.actor !== GAME_MASTER) forbid(board, "masterOnly");
  insist(play, caster, "cast", action.lays && "noSpell");
  const improvised = action.lays && action.spell === undefined;
  const spell = improvised
    ? compileWeapon(board, { name: phrase(board, "nameless"), kind: "spell" })
    : weaponFor(play, caster, action.spell, "spell");
  if (spell.kind !== "spell") forbid(board, "notASpell", { weapon: spell.name });
  const lays = action.lays ?? dataOf(caster, spell)?.lays;
  if (!lays) {
    attackWith(play, caster, spell, action);
    return;
  }

  const { target, square } = action;
  if (target !== undefined && square !== undefined) forbid(board, "oneAim");
  const aim =
    target === undefined
      ? squareNamed(board, square ?? forbid(board, "castIt", { weapon: spell.name }), ["square"])
      : targetNamed(play, caster, target);
  const centre = "id" in aim ? aim.at : centreOf(fightingGrid(board), aim);
  const piece: PieceData = { type: lays.type, circle: [...inUnits(board, centre), lays.radius] };
  const faults: Fault[] = [];
  if (!noting(faults, ["lays"], () => compilePiece(board, piece))) throw new InputError(faults);
  const effort = effortOf(play, caster, spell, foresee(play, caster, spell, aim).staminaCost);

  const stage = stageOf(play.scene);
  const spot = stand(stage.terrain, "id" in aim ? aim : compileBody(board, { id: "" }), centre);
  const arrives = judgeAttack(stage, { attacker: stanceIn(stage, caster), target: spot, weapon: spell }).possible;
  const words = { weapon: spell.name, place: describePlace(board, centre) };
  tell(
    play,
    entryFor(play, "spell", caster, "casts", words),
    [[knowerOf(caster)]],
    [witnessesOf(play, caster), entryFor(play, "spell", caster, "castsUnseen")],
  );
  if (spell.damage !== undefined) attackWith(play, caster, spell, action);
  else {
    stopHiding(play, caster);
    spend(play, caster.id, { standard: true });
    payEffort(play, caster, effort);
  }
  // A wall that the caster does not know of spoils the spell, and only the game master is told.
  if (arrives) lay(play, current(play, caster), piece, lays.rounds);
  else tell(play, entryFor(play, "spell", caster, "spellFails", words));
}
