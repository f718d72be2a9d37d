// Which actions are worth showing just now. The rest are a step away.
import { isCast } from "../../../play/actions/weapons.ts";
import type { Control, Offer, OfferName } from "../../../play/index.ts";
import type { Play } from "../play.ts";

const isOpen = ({ offers }: Control, name: OfferName): boolean =>
  offers.some((offer) => offer.name === name && !offer.unavailable);

/** Who perceives no foe listens, and strikes or feels about where there is a clue. */
function fightingOffers({ view, who }: Play, control: Control): OfferName[] {
  if (control.blinded) {
    const blow = (["attack", "attack-square"] as const).find((name) => isOpen(control, name));
    return ["listen", blow ?? "attack-wild", "grope"];
  }
  const onlySpells = who?.weapons.length && who.weapons.every((weapon) => isCast(who, weapon));
  if (!view.squares || view.sightings.some(({ from }) => from === control.id)) return [onlySpells ? "cast" : "attack"];
  return ["listen", view.marks.some(({ kind }) => kind !== "last-seen") ? "attack-square" : "attack"];
}

function namesOnBar(play: Play, control: Control): OfferName[] {
  const { view, master } = play;
  if (view.deployment) return ["place"];
  // A wargamer clears casualties away. A player keeps a fallen character.
  if (view.down.includes(control.id)) return !master && view.controls.length > 1 ? ["remove"] : [];
  const handy: OfferName[] = ["stand-up", "open-door", "surface"];
  // The game master has undo.
  const atHand = (master ? handy : handy.concat("take-back")).filter((name) => isOpen(control, name));
  const nearest = atHand.slice(0, control.blinded ? 1 : 2);
  if (control.left) return ["move", ...fightingOffers(play, control), ...nearest, "end-turn"];
  const groping = (["listen", "grope"] as const).filter((name) => control.blinded && isOpen(control, name));
  return ["move", ...groping, "check", ...nearest];
}

/** The few that have a button of their own. */
export function offersOnBar(play: Play, control: Control): Offer[] {
  return namesOnBar(play, control).flatMap((name) => control.offers.filter((offer) => offer.name === name));
}

/** These can nearly always be taken, and are seldom wanted. */
const SELDOM: readonly OfferName[] = ["drop-prone", "stand-still", "remove"];
/** These are for a fight against the unseen. */
const BLIND: readonly OfferName[] = ["attack-square", "grope"];

/** Whether an action can be taken, and makes sense where the creature is. */
export function makesSense({ view }: Play, control: Control, { name, unavailable }: Offer): boolean {
  const seeksSomeone = control.blinded || view.marks.length > 0 || (!!control.left && !isOpen(control, "attack"));
  return !unavailable && !SELDOM.includes(name) && (seeksSomeone || !BLIND.includes(name));
}
