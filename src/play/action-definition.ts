// What a file in actions/ gives: one action, from its fields to its effect.
import * as z from "zod/mini";
import type { Rulebook } from "../rules/pack.ts";
import type { ListedAction } from "../rules/turn.ts";
import type { Creature } from "../scene/creatures.ts";
import { placeSchema } from "../scene/schema.ts";
import type { Draft } from "./draft.ts";
import { GAME_MASTER } from "./game.ts";
import type { Phrase } from "./phrases.ts";
import type { ActionContext, Precondition, PricedAction } from "./preconditions.ts";
import type { RefusalCode, RefusalPhrase } from "./refusal.ts";
import type { Mark, OfferAim } from "./view/view.ts";

export const idSchema = z.string().check(z.minLength(1));
export const idsSchema = z.optional(z.readonly(z.array(idSchema)));

/** Typed-in rolls by their keys: what the dice show, before any bonus. `null` leaves that roll to the referee. */
export const rollsSchema = z.optional(z.record(z.string(), z.nullable(z.int())));

/** At a creature, at a cell, or with neither, wherever the dice aim it. */
export const targetFields = { target: z.optional(idSchema), square: z.optional(placeSchema) };

/** Along `path`, the places after the start; or by the cheapest known route `to` a place. */
export const pathFields = {
  path: z.optional(z.array(placeSchema).check(z.minLength(1), z.maxLength(1000))),
  to: z.optional(placeSchema),
};

/** `creatures` are those who take part: by default, all. */
export const encounterFields = { turns: z.optional(z.enum(["initiative", "side"])), creatures: idsSchema };

export const tableSchema = <Name extends string, Shape extends z.core.$ZodShape>(name: Name, fields: Shape) =>
  z.strictObject({ do: z.literal(name), ...fields });

export const creatureSchema = <Name extends string, Shape extends z.core.$ZodShape>(name: Name, fields: Shape) =>
  tableSchema(name, {
    ...({ who: idSchema, ...fields } as Omit<{ who: typeof idSchema }, keyof Shape> & Shape),
    /** Which of the packs' actions it is, where several have this procedure. */
    as: z.optional(idSchema),
    rolls: rollsSchema,
    /** The game master sets aside the turn, the budgets, locks, and what the creature knows. */
    overrule: z.optional(z.boolean()),
    /** The game master says how the action's checks or attack come out, whatever the dice. */
    result: z.optional(z.enum(["success", "failure"])),
  });

/** What decides which offers are put forward. All of it is in the actor's view. */
export interface BarContext extends ActionContext {
  readonly phase: "deploying" | "down" | "fighting" | "exploring";
  readonly perceivesFoe: boolean;
  /** The kinds of mark on the actor's map. */
  readonly marks: readonly Mark["kind"][];
  readonly runsSeveral: boolean;
  isOpen(offer: string): boolean;
}

/** One button. */
export interface OfferDefinition {
  /** In order. Its cost is checked last, unless `affordable` is among them. */
  readonly requires: readonly Precondition[];
  readonly aim?: Omit<OfferAim, "action" | "prompt"> & { readonly prompt?: Phrase };
  /** In place of `aim`, where the rules decide it. */
  aimIn?(rules: Rulebook): OfferDefinition["aim"];
  /** The fields that it always sends. */
  readonly sends?: Readonly<Record<string, boolean>>;
  readonly masterLabel?: Phrase;
  /** These rules have no use for it. */
  isForeignTo?(rules: Rulebook): boolean;
  /** The ids that it can be aimed at, and the refusal when there is none. */
  choices?(context: ActionContext): readonly string[];
  readonly whenNone?: RefusalPhrase;
  /** As `Offer.bar`. */
  bar?(context: BarContext): number | false;
  /** The same for a pack's further action of the procedure, which by default has no place there. */
  variantBar?(context: BarContext, offer: PricedAction): number | false;
  seldom?(context: BarContext): boolean;
}

export interface CreatureAction<Schema extends z.ZodMiniType = z.ZodMiniType<{ do: string }>> {
  readonly schema: Schema;
  readonly offers: Readonly<Record<string, OfferDefinition>>;
  /** It belongs to running a table: no pack lists it, and it costs nothing. */
  readonly ofTable?: true;
  /** It makes no noise, so a creature that stands still, or moves silently, stays so. */
  readonly quiet?: true;
  readonly keepsStealth?: true;
  /** It is made from hiding, and ends that itself. */
  readonly strikes?: true;
  /** The actions of this procedure that follow from other rules, where the packs list none of their names. */
  implied?(rules: Rulebook): Record<string, ListedAction>;
  /** The offer whose preconditions and cost hold. By default, its first. */
  offerFor?(action: z.infer<Schema>, context: ActionContext): string;
  /** A refusal of that offer which does not hold for this action. */
  waives?(action: z.infer<Schema>): RefusalCode | undefined;
  /** Refuses what is wrong on any turn, before the preconditions are asked. */
  validate?(draft: Draft, creature: Creature, action: z.infer<Schema>): void;
  isFree?(action: z.infer<Schema>): boolean;
  /** The creature's last move can still be taken back after it. */
  keepsTakeBack?(action: z.infer<Schema>): boolean;
  perform(draft: Draft, creature: Creature, action: z.infer<Schema>, priced: PricedAction): void;
  /** Where `who` may be left out. */
  performWithoutCreature?(draft: Draft, action: z.infer<Schema>): void;
}

export interface TableAction<Schema extends z.ZodMiniType = z.ZodMiniType<{ do: string }>> {
  readonly schema: Schema;
  readonly by: "game-master" | "seat";
  perform(draft: Draft, action: z.infer<Schema>): void;
}

export const isInPlay = ({ phase }: BarContext): boolean => phase === "fighting" || phase === "exploring";

/** A seat's creature that fights, is not blinded, and perceives no foe. */
export const isSeeking = ({ phase, blinded, actor, perceivesFoe }: BarContext): boolean =>
  phase === "fighting" && !blinded && actor !== GAME_MASTER && !perceivesFoe;

export const hasClue = ({ marks }: BarContext): boolean => marks.some((kind) => kind !== "last-seen");

/** Nothing suggests an unseen foe. */
export const suspectsNobody = ({ blinded, marks, phase, isOpen }: BarContext): boolean =>
  !blinded && marks.length === 0 && (phase !== "fighting" || isOpen("attack"));

/** A place on the bar whenever the offer can be taken. */
export const whenOpen =
  (offer: string, place: number) =>
  (context: BarContext): number | false =>
    isInPlay(context) && context.isOpen(offer) && place;
