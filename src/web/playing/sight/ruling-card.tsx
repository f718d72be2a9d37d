import { ArrowLeftRight, Eye, EyeOff, Swords } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { Radio, RadioGroup } from "react-aria-components";
import { percent, type Reason } from "../../../referee/reasons.ts";
import { Button, IconButton } from "../../ui/buttons.tsx";
import { inWords } from "../../ui/fields.tsx";
import { useStore } from "../../ui/store.ts";
import { Panel } from "../../ui/surfaces.tsx";
import { actionOf, chosenWeapon } from "../acting/aim.ts";
import { perform } from "../acting/perform.ts";
import { controlOf, usePlay } from "../play.ts";
import { spokenLength } from "../spoken.ts";
import { Token } from "../token.tsx";
import { type Attack, chanceOf, type Ruling, target, useRuling } from "./ruling.ts";

function Verdict({ ruling: { from, to, look } }: { ruling: Ruling }): ReactElement {
  const { board } = usePlay().scene;
  const sense = look.sense === board.rules.creature.sense ? "" : ` by ${look.sense}`;
  const how = look.concealment === "none" ? "Perceived clearly" : "Partly concealed";
  const missed = look.blocked ? "Not perceived: the line is blocked" : "Not perceived";
  return (
    <p className="verdict" data-concealment={look.concealment}>
      {look.perceives ? <Eye aria-hidden /> : <EyeOff aria-hidden />}
      <span className="unseen">{`${from.name} to ${to.name}: `}</span>
      {look.perceives ? how + sense : missed}
    </p>
  );
}

function Figure({ name, children }: { name: string; children: ReactNode }): ReactElement {
  return (
    <div>
      <dt>{name}</dt>
      <dd>{children}</dd>
    </div>
  );
}

export function Reasons({ reasons }: { reasons: readonly Reason[] }): ReactElement {
  const distinct = new Map(reasons.map((reason) => [reason.text, reason]));
  return (
    <ul className="reasons" aria-label="Reasons">
      {[...distinct.values()].map(({ text, rule }) => (
        <li key={text} title={`Rule: ${rule}`}>
          {text}
        </li>
      ))}
    </ul>
  );
}

function Weapons({ attacks, chosen }: { attacks: readonly Attack[]; chosen: Attack }): ReactElement {
  return (
    <RadioGroup className="odds" aria-label="Chance to hit" value={chosen.weapon} onChange={chosenWeapon.set}>
      {attacks.map((attack) => (
        <Radio key={attack.weapon} value={attack.weapon}>
          <span className="grow">{inWords(attack.weapon)}</span>
          {attack.possible ? (
            <span>
              <strong>{percent(attack.hitChance)}</strong> to hit
            </span>
          ) : (
            <span className="hint">cannot hit</span>
          )}
        </Radio>
      ))}
    </RadioGroup>
  );
}

/** The attack with the weapon that was picked by hand, or else the likeliest. */
function attackIn({ attacks }: Ruling, weapon: string | undefined): Attack | undefined {
  return (
    attacks.find((attack) => attack.weapon === weapon) ?? [...attacks].sort((a, b) => chanceOf(b) - chanceOf(a))[0]
  );
}

/** Shown while a creature is in hand and another has been pointed at. */
export function RulingCard(): ReactElement | undefined {
  const play = usePlay();
  const ruling = useRuling();
  const weapon = useStore(chosenWeapon);
  if (!ruling) return undefined;
  const { from, to, look, attacks } = ruling;
  const chosen = attackIn(ruling, weapon);
  const deed = from.weapons.some(({ name, kind }) => name === chosen?.weapon && kind === "spell") ? "cast" : "attack";
  const offer = controlOf(play, from.id)?.offers.find(({ name }) => name === deed);
  const strikes = chosen?.possible && look.perceives && offer && !offer.unavailable && from.side !== to.side;
  const strike = async (weapon: string): Promise<void> => {
    const done = await perform(play, actionOf(deed, from.id, { id: to.id, weapon }));
    // On a player's phone the card takes the room of the news, which tells how the blow fell.
    if (done && !play.master) target.set(undefined);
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
        strikes && (
          <Button
            icon={Swords}
            label={`${deed === "cast" ? "Cast" : "Attack with"} ${chosen.weapon}`}
            onPress={() => strike(chosen.weapon)}
          />
        )
      }
    >
      <div className="findings" aria-live="polite" aria-atomic>
        <Verdict ruling={ruling} />
        <dl className="figures">
          <Figure name="Distance">{spokenLength(play.scene.board, look.distance)}</Figure>
          <Figure name="Concealment">{inWords(look.concealment)}</Figure>
          <Figure name="Cover">{inWords(look.cover)}</Figure>
        </dl>
      </div>
      {chosen && <Weapons attacks={attacks} chosen={chosen} />}
      <Reasons reasons={[...look.reasons, ...(chosen?.reasons ?? [])]} />
    </Panel>
  );
}
