// What each offered action needs before it can be sent, and the action that it then becomes.
import type { Point } from "../../../geometry/point.ts";
import { isCast, weaponsOf } from "../../../play/actions/weapons.ts";
import type { Action, Offer, OfferName } from "../../../play/index.ts";
import type { Board } from "../../../scene/board.ts";
import type { Creature, Weapon } from "../../../scene/creatures.ts";
import { createStore } from "../../ui/store.ts";
import type { Play } from "../play.ts";
import { perform } from "./perform.ts";

/** The offer whose target is being chosen on the map. */
export const aim = createStore<Offer | undefined>(undefined);

/** The weapon that was last picked by hand. A creature that has none of that name passes it over. */
export const chosenWeapon = createStore<string | undefined>(undefined);

/** What has been chosen. Squares are their centres, in the scene's unit. */
export interface Choice {
  /** A creature, a door or a light. */
  readonly id?: string | undefined;
  readonly squares?: readonly Point[];
  readonly weapon?: string | undefined;
  readonly depth?: number | undefined;
}

export interface Aiming {
  readonly prompt: string;
  /** A way to go, one of the offer's `choices`, a depth or a skill. */
  readonly picks?: "way" | "creature" | "door" | "light" | "depth" | "skill";
  /** How many squares it takes, if not a creature. */
  readonly squares?: number;
  /** It is asked about first, since a seat cannot undo it. */
  readonly final?: boolean;
  readonly uses?: (who: Creature, weapon: Weapon) => boolean;
}

const isArm = (who: Creature, weapon: Weapon): boolean => !isCast(who, weapon);
const isMelee = (_: Creature, { kind }: Weapon): boolean => kind === "melee";
const WAY: Aiming = { prompt: "Choose where to go.", picks: "way" };
const DOOR: Aiming = { prompt: "Choose a door.", picks: "door" };
const LIGHT: Aiming = { prompt: "Choose a light.", picks: "light" };

/** An offer that is not here is taken at a press. */
export const AIMINGS: Partial<Record<OfferName, Aiming>> = {
  move: WAY,
  run: WAY,
  place: WAY,
  attack: { prompt: "Choose whom to attack.", picks: "creature", uses: isArm },
  charge: { prompt: "Choose whom to charge.", picks: "creature", uses: isMelee },
  opportunity: { prompt: "Choose whom to attack.", picks: "creature", uses: isMelee },
  cast: { prompt: "Choose a creature or a square.", picks: "creature", squares: 1, uses: isCast },
  "attack-square": { prompt: "Choose a square to attack.", squares: 1, uses: isArm },
  "attack-wild": { prompt: "The dice will aim it.", uses: isArm },
  search: { prompt: "Choose a square to search.", squares: 1 },
  grope: { prompt: "Choose two squares within reach, side by side.", squares: 2 },
  check: { prompt: "Choose a skill.", picks: "skill" },
  dive: { prompt: "How far down?", picks: "depth" },
  "open-door": DOOR,
  "close-door": DOOR,
  light: LIGHT,
  douse: LIGHT,
  remove: { prompt: "This takes it off the table for good.", final: true },
};

export function weaponsFor(board: Board, who: Creature, name: OfferName): Weapon[] {
  return weaponsOf(board, who).filter((weapon) => AIMINGS[name]?.uses?.(who, weapon));
}

export function actionOf(name: OfferName, who: string, { id, squares = [], weapon, depth }: Choice): Action {
  const [square, second] = squares.map(([x, y]): [number, number] => [x, y]);
  switch (name) {
    case "attack":
    case "attack-square":
    case "attack-wild":
      return { do: "attack", who, target: id, square, weapon };
    case "charge":
    case "opportunity":
      return { do: name, who, target: id as string, weapon };
    case "cast":
      return { do: name, who, target: id, square, spell: weapon };
    case "search":
      return { do: name, who, square };
    case "grope":
      return { do: name, who, squares: [square, second] };
    case "dive":
      return { do: name, who, depth };
    case "open-door":
    case "close-door":
      return { do: "door", who, door: id as string, open: name === "open-door" };
    case "light":
    case "douse":
      return { do: "light", who, light: id === who ? undefined : id, lit: name === "light" };
    default:
      return { do: name, who } as Action;
  }
}

/** The action that an offer comes to, when there is nothing to choose or to confirm. */
export function actionAtOnce(play: Play, who: Creature, { name, choices = [] }: Offer): Action | undefined {
  const aiming = AIMINGS[name];
  const weapons = weaponsFor(play.scene.board, who, name);
  if ((aiming === DOOR || aiming === LIGHT) && choices.length === 1) return actionOf(name, who.id, { id: choices[0] });
  const asks = aiming?.picks || aiming?.squares || weapons.length > 1 || (aiming?.final && !play.master);
  return asks ? undefined : actionOf(name, who.id, { weapon: weapons[0]?.name });
}

/** Takes an offer at once if it can, and otherwise starts to aim it. */
export function takeOffer(play: Play, who: Creature, offer: Offer): Promise<boolean> | undefined {
  const action = actionAtOnce(play, who, offer);
  aim.set(action ? undefined : offer);
  return action && perform(play, action);
}
