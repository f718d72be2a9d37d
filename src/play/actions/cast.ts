import * as z from "zod/mini";
import { judgeAttack } from "../../referee/combat/strike.ts";
import { stand } from "../../referee/stance.ts";
import { type Fault, InputError, noting } from "../../rules/faults.ts";
import { inUnits } from "../../scene/board.ts";
import { type Creature, compileBody, compileWeapon, type Weapon } from "../../scene/creatures.ts";
import { compilePiece } from "../../scene/pieces.ts";
import { reviseScene } from "../../scene/scene.ts";
import { type PieceData, spellTerrainSchema } from "../../scene/schema.ts";
import { type CreatureAction, creatureSchema, idSchema, isSeeking, targetFields } from "../action-definition.ts";
import { type AttackAim, effortFor, foresee, planAttack, targetNamed } from "../combat/aim.ts";
import { attackWith } from "../combat/attack-with.ts";
import { pieceLaid } from "../combat/laying.ts";
import { payEffort, stopHiding } from "../combat/strike.ts";
import { castsOnly, dataOf, isCast, weaponFor } from "../combat/weapons.ts";
import { current, type Draft, type Intent, tell, witnessesOf } from "../draft.ts";
import { GAME_MASTER } from "../game.ts";
import { setScene } from "../knowledge.ts";
import { learnLaid } from "../memory/explore.ts";
import { phrase, placeOf } from "../phrases.ts";
import { describeSquare, squareNamed } from "../places.ts";
import { foesPerceived, needs, noBystander, ON_TURN } from "../preconditions.ts";
import { forbid } from "../refusal.ts";
import { entryFor } from "../reports.ts";
import { stanceIn, teamOf, withoutHidden } from "../seats.ts";
import { timeSpell } from "../spells.ts";

const schema = creatureSchema("cast", {
  ...targetFields,
  spell: z.optional(idSchema),
  lays: z.optional(spellTerrainSchema),
});

type Lays = NonNullable<z.infer<typeof schema>["lays"]>;

function lay(draft: Draft, caster: Creature, piece: PieceData, rounds: number | undefined): void {
  const { game, scene } = draft;
  const id = `_${game.lastId + 1}`;
  draft.game = { ...game, lastId: game.lastId + 1 };
  setScene(draft, reviseScene(scene, { terrain: [...scene.data.terrain, { ...piece, id }] }));
  learnLaid(draft, caster, draft.scene.terrain.pieces[scene.terrain.pieces.length]);
  timeSpell(draft, id, caster, rounds);
}

/** Every refusal of a spell that lays terrain, where its turn allows it, comes from here. */
export function planLaying(draft: Intent, caster: Creature, spell: Weapon, lays: Lays, { target, square }: AttackAim) {
  const { board } = draft.scene;
  if (target !== undefined && square !== undefined) forbid(board, "oneAim");
  const aim =
    target === undefined
      ? squareNamed(draft, caster, square ?? forbid(board, "castIt", { weapon: spell.name }), ["square"])
      : targetNamed(draft, caster, target);
  const centre = {
    at: "id" in aim ? aim.at : board.space.cells.centreOf(aim),
    level: aim.level,
    altitude: aim.altitude,
  };
  const disc: PieceData = { type: lays.type, circle: [...inUnits(board, centre.at), lays.radius] };
  const faults: Fault[] = [];
  if (!noting(faults, ["lays"], () => compilePiece(board, disc))) throw new InputError(faults);
  if (spell.damage !== undefined) planAttack(draft, caster, spell, { target, square });
  return { aim, centre, disc, effort: effortFor(draft, caster, spell, foresee(draft, caster, spell, aim)) };
}

/** A spell that lays no terrain is an attack. One that lays terrain and has `damage` is both. */
function perform(draft: Draft, caster: Creature, action: z.infer<typeof schema>): void {
  const { board } = draft.scene;
  const improvised = action.lays && action.spell === undefined;
  const spell = improvised
    ? compileWeapon(board, { name: phrase(board, "nameless"), kind: "spell" })
    : weaponFor(draft, caster, action.spell, (weapon) => isCast(caster, weapon), "spell");
  if (!isCast(caster, spell)) forbid(board, "notASpell", { weapon: spell.name });
  const lays = action.lays ?? dataOf(caster, spell)?.lays;
  if (!lays) {
    attackWith(draft, caster, spell, action);
    return;
  }

  const { aim, centre, disc, effort } = planLaying(draft, caster, spell, lays, action);
  const unhidden = withoutHidden(draft.scene);
  const spot = stand(unhidden, "id" in aim ? aim : compileBody(board, { id: "" }), centre.at, centre);
  const arrives = judgeAttack(unhidden, { attacker: stanceIn(unhidden, caster), target: spot, weapon: spell }).possible;
  const words = { weapon: spell.name, place: "id" in aim ? placeOf(board, aim) : describeSquare(board, aim, caster) };
  tell(
    draft,
    entryFor(draft, "spell", caster, "casts", words),
    [[teamOf(caster)]],
    [witnessesOf(draft, caster), entryFor(draft, "spell", caster, "castsUnseen")],
  );
  if (spell.damage !== undefined) attackWith(draft, caster, spell, action);
  else {
    stopHiding(draft, caster);
    payEffort(draft, caster, effort);
  }
  // A wall that the caster does not know of spoils the spell, and only the game master is told.
  if (arrives) lay(draft, current(draft, caster), pieceLaid(draft.scene, centre, disc, lays.radius), lays.rounds);
  else tell(draft, entryFor(draft, "spell", caster, "spellFails", words));
}

export const castAction: CreatureAction<typeof schema> = {
  schema,
  offers: {
    cast: {
      requires: [
        needs(({ creature }) => creature.weapons.some((weapon) => isCast(creature, weapon)), "noSpell"),
        noBystander,
        ...ON_TURN,
      ],
      aim: { picks: "creature", cells: 1, weapons: "cast", rated: "odds", prompt: "chooseCreatureOrCell" },
      choices: foesPerceived,
      bar: (context) =>
        context.phase === "fighting" && !context.blinded && !isSeeking(context) && castsOnly(context.creature) && 2,
    },
  },
  strikes: true,
  waives: ({ lays }) => lays && "noSpell",
  validate({ actor, scene }, _, { lays }) {
    if (lays && actor !== GAME_MASTER) forbid(scene.board, "masterOnly");
  },
  perform,
};
