import { ArrowLeftRight, Swords } from "lucide-react";
import type { ReactElement } from "react";
import { Radio, RadioGroup } from "react-aria-components";
import { percent, type Reason } from "../../../index.ts";
import type { Attack } from "../../../play/index.ts";
import { rollsToHit } from "../../../play/index.ts";
import { useClearOf } from "../../stage/uncover.ts";
import { Button, IconButton } from "../../ui/buttons.tsx";
import { inWords } from "../../ui/fields.tsx";
import { useStore } from "../../ui/store.ts";
import { Panel } from "../../ui/surfaces.tsx";
import { chosenWeapon } from "../acting/aim.ts";
import { perform } from "../acting/perform.ts";
import { controlOf, type Gameplay, usePlay } from "../play.ts";
import { modifiersOf } from "../spoken.ts";
import { Token } from "../token.tsx";
import { Findings } from "./findings.tsx";
import { Reasons } from "./reasons.tsx";
import { type PairRuling, target, useRuling } from "./ruling.ts";

function makesRoll({ from }: PairRuling, { weapon }: Attack): boolean {
  return from.weapons.every((each) => each.name !== weapon || rollsToHit(from, each));
}

const AIM_NOTES: Readonly<Record<Attack["aim"], string | undefined>> = {
  creature: undefined,
  pinpoint: "pinpointed",
  guess: "if the {cell} is right",
  wild: "swinging wildly",
};

function Odds({ ruling, attack }: { ruling: PairRuling; attack: Attack }): ReactElement {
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

function Weapons({ ruling, chosen }: { ruling: PairRuling; chosen: Attack }): ReactElement {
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
function attackIn(ruling: PairRuling, weapon: string | undefined): Attack | undefined {
  const worth = (attack: Attack): number => (!attack.possible ? -1 : makesRoll(ruling, attack) ? attack.chance : 0);
  const { attacks } = ruling;
  return attacks.find((attack) => attack.weapon === weapon) ?? attacks.toSorted((a, b) => worth(b) - worth(a))[0];
}

function labelOf({ action, aim, weapon }: Attack, cell: string): string {
  if (action?.do === "cast") return `Cast ${weapon}`;
  return `${aim === "creature" ? "Attack" : aim === "wild" ? "Attack wildly" : `Attack its ${cell}`} with ${weapon}`;
}

/** A table of rulings only is told no odds. */
function reasonsFor({ scene, view }: Gameplay, { reasons }: Attack): readonly Reason[] {
  const { attackOdds, assumedAc } = scene.board.rules.sentences;
  return view.rulingsOnly
    ? reasons.filter(({ rule }) => rule !== attackOdds.rule && rule !== assumedAc?.rule)
    : reasons;
}

function Card({ ruling }: { ruling: PairRuling }): ReactElement {
  const play = usePlay();
  const { from, to, look } = ruling;
  const chosen = attackIn(ruling, useStore(chosenWeapon));
  const action = from.side === to.side ? undefined : chosen?.action;
  const rolled = chosen?.possible && makesRoll(ruling, chosen) ? chosen : undefined;
  const strike = async (): Promise<void> => {
    // On a player's phone the card takes the room of the news, which tells how the blow fell.
    if (action && (await perform(play, action)) && !play.master) target.set(undefined);
  };
  const swap = (): void => {
    play.choose(to.id);
    target.set(from.id);
  };
  return (
    <Panel
      className="ruling"
      title={`${from.name} → ${to.name}`}
      badge={<Token of={to} />}
      actions={
        controlOf(play, to.id) && <IconButton icon={ArrowLeftRight} label="The other way round" onPress={swap} />
      }
      onClose={() => target.set(undefined)}
      footer={
        chosen &&
        action && (
          <Button icon={Swords} label={labelOf(chosen, play.scene.board.space.cells.names[0])} onPress={strike} />
        )
      }
    >
      <Findings ruling={ruling} />
      {rolled?.summary && <p className="attack-summary">{rolled.summary}</p>}
      {chosen && <Weapons ruling={ruling} chosen={chosen} />}
      <Reasons
        reasons={[
          ...look.reasons,
          ...(rolled ? reasonsFor(play, rolled) : chosen?.possible ? [] : (chosen?.reasons ?? [])),
        ]}
      />
    </Panel>
  );
}

/** Shown while a creature is in hand and another has been pointed at. */
export function RulingCard(): ReactElement | undefined {
  const { scene } = usePlay();
  const ruling = useRuling();
  // Where they rest, so that a drag moves neither the card nor the map.
  const [to, from] = [ruling?.to, ruling?.from].map((creature) => scene.creatureById.get(creature?.id ?? "")?.at);
  useClearOf(".ruling", to, from);
  return ruling && <Card ruling={ruling} />;
}
