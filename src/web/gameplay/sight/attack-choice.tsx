// The attacks on a card: the ruling in a line, each weapon's odds, and the button that makes one.
import { Swords } from "lucide-react";
import type { ReactElement } from "react";
import { Radio, RadioGroup } from "react-aria-components";
import { percent, type Reason } from "../../../index.ts";
import { type Attack, type Ruling, rollsToHit } from "../../../play/index.ts";
import type { Creature } from "../../../scene/index.ts";
import { Button } from "../../ui/buttons.tsx";
import { inWords } from "../../ui/fields.tsx";
import { useStore } from "../../ui/store.ts";
import { chosenWeapon } from "../acting/aim.ts";
import { perform } from "../acting/perform.ts";
import { usePlay } from "../play.ts";
import { modifiersOf } from "../spoken.ts";
import { Reasons } from "./reasons.tsx";

export interface Attacks extends Pick<Ruling, "attacks" | "assumedAc"> {
  readonly from: Creature;
}

function makesRoll({ from }: Attacks, { weapon }: Attack): boolean {
  return from.weapons.every((each) => each.name !== weapon || rollsToHit(from, each));
}

const AIM_NOTES: Readonly<Record<Attack["aim"], string | undefined>> = {
  creature: undefined,
  pinpoint: "pinpointed",
  guess: "if the {cell} is right",
  wild: "swinging wildly",
};

function Odds({ ruling, attack }: { ruling: Attacks; attack: Attack }): ReactElement {
  const { scene, view } = usePlay();
  const [cell] = scene.board.space.cells.names;
  if (!attack.possible || !makesRoll(ruling, attack))
    return <span className="hint">{attack.possible ? "in range" : "cannot hit"}</span>;
  if (view.rulingsOnly) return <span className="modifiers">{modifiersOf(attack)}</span>;
  const assumedAc = ruling.assumedAc ?? (attack.assumed?.includes("ac") ? scene.board.rules.creature.ac : undefined);
  const note = assumedAc === undefined ? AIM_NOTES[attack.aim]?.replace("{cell}", cell) : `if AC is ${assumedAc}`;
  return (
    <span>
      <strong>{percent(attack.chance)}</strong> to hit {note && <span className="hint">{note}</span>}
    </span>
  );
}

function Weapons({ ruling, chosen }: { ruling: Attacks; chosen: Attack }): ReactElement {
  return (
    <RadioGroup className="odds" aria-label="Chance to hit" value={chosen.weapon} onChange={chosenWeapon.set}>
      {ruling.attacks.map((attack) => (
        <Radio key={attack.weapon} value={attack.weapon}>
          <span className="grow">{inWords(attack.weapon)}</span>
          <Odds ruling={ruling} attack={attack} />
        </Radio>
      ))}
    </RadioGroup>
  );
}

/** The attack with the weapon that was picked by hand, or else the likeliest to hit. */
function useChosen(ruling: Attacks): Attack | undefined {
  const weapon = useStore(chosenWeapon);
  const worth = (attack: Attack): number => (!attack.possible ? -1 : makesRoll(ruling, attack) ? attack.chance : 0);
  const { attacks } = ruling;
  return attacks.find((attack) => attack.weapon === weapon) ?? attacks.toSorted((a, b) => worth(b) - worth(a))[0];
}

function labelOf({ action, aim, weapon }: Attack, cell: string): string {
  if (action?.do === "cast") return `Cast ${weapon}`;
  return `${aim === "creature" ? "Attack" : aim === "wild" ? "Attack wildly" : `Attack its ${cell}`} with ${weapon}`;
}

interface ChoiceProps {
  ruling: Attacks;
  /** They come before the attack's own. */
  reasons?: readonly Reason[];
  /** What the attack's summary takes for granted. */
  caveat?: string | false;
}

/** A table of rulings only is told no odds. */
export function AttackChoice({ ruling, reasons = [], caveat }: ChoiceProps): ReactElement {
  const { scene, view } = usePlay();
  const { attackOdds, assumedAc } = scene.board.rules.sentences;
  const chosen = useChosen(ruling);
  const rolled = chosen?.possible && makesRoll(ruling, chosen) ? chosen : undefined;
  const isTold = ({ rule }: Reason): boolean => !view.rulingsOnly || ![attackOdds.rule, assumedAc?.rule].includes(rule);
  const own = chosen?.possible === false ? chosen.reasons : rolled?.reasons.filter(isTold);
  return (
    <>
      {rolled?.summary && (
        <p className="attack-summary">
          {rolled.summary}
          {caveat && <span className="hint">{caveat}</span>}
        </p>
      )}
      {chosen && <Weapons ruling={ruling} chosen={chosen} />}
      <Reasons reasons={[...reasons, ...(own ?? [])]} />
    </>
  );
}

/** The chosen weapon's odds, for the foot of a card on which the list of them may be out of sight. */
export function useChosenOdds(ruling: Attacks): ReactElement | undefined {
  const chosen = useChosen(ruling);
  return chosen?.possible ? <Odds ruling={ruling} attack={chosen} /> : undefined;
}

/** There is none unless the attack would be accepted. */
export function useAttackButton(ruling: Attacks, close: () => void): ReactElement | undefined {
  const play = usePlay();
  const chosen = useChosen(ruling);
  const action = chosen?.action;
  if (!action) return undefined;
  const strike = async (): Promise<void> => {
    // On a player's phone the card takes the room of the news, which tells how the blow fell.
    if ((await perform(play, action)) && !play.master) close();
  };
  return <Button icon={Swords} label={labelOf(chosen, play.scene.board.space.cells.names[0])} onPress={strike} />;
}
