// The action bar, with what only the game master can do.
import { Gavel, HeartPulse } from "lucide-react";
import { type ReactElement, useState } from "react";
import type { CreatureData } from "../../index.ts";
import type { Creature } from "../../scene/index.ts";
import { changeCreatures } from "../editing/commands.ts";
import { useSelectedCreature } from "../game-master-page/selection.ts";
import { useTable } from "../game-master-page/table.ts";
import { ActionBar } from "../gameplay/acting/action-bar.tsx";
import { overruling } from "../gameplay/acting/perform.ts";
import { LensButton } from "../gameplay/tactics/lens.tsx";
import { StateFields } from "../inspector/creature-form.tsx";
import { useFieldsInPlay } from "../inspector/fields-in-play.ts";
import { Button, IconButton } from "../ui/buttons.tsx";
import { NumberField, Segments, Switch } from "../ui/fields.tsx";
import { useStore } from "../ui/store.ts";
import { Flyout } from "../ui/surfaces.tsx";
import { SeeAsButton } from "./see-as.tsx";

const RESULTS = [
  { value: "dice", label: "By the dice" },
  { value: "success", label: "Succeeds" },
  { value: "failure", label: "Fails" },
] as const;

function Overrule(): ReactElement {
  const now = useStore(overruling);
  return (
    <section className="settings">
      <Segments
        label="The next attack or check"
        value={now.result ?? "dice"}
        options={RESULTS}
        onChange={(result) => overruling.set({ ...now, result: result === "dice" ? undefined : result })}
      />
      <Switch
        label="Overrule the limits, once"
        value={!!now.overrule}
        onChange={(on) => overruling.set({ ...now, overrule: on || undefined })}
      />
    </section>
  );
}

/** Says that the next action will be overruled, so that it is not by surprise. */
export function OverruleBanner(): ReactElement | undefined {
  const { overrule, result } = useStore(overruling);
  if (!overrule && !result) return undefined;
  const parts = [
    overrule && "The next action sets the limits aside.",
    result && `The next attack or check ${result === "success" ? "succeeds" : "fails"}.`,
  ];
  return (
    <div className="notice-bar row floating" role="status">
      <Gavel aria-hidden />
      <p>{parts.filter(Boolean).join(" ")}</p>
      <Button label="Keep to the rules" onPress={() => overruling.set({})} />
    </div>
  );
}

function Health({ creature }: { creature: Creature }): ReactElement {
  const table = useTable();
  const [amount, setAmount] = useState<number | undefined>(1);
  const { hp, stamina } = creature.data;
  const { statistics, plainRolls } = useFieldsInPlay();
  const change = (make: (data: CreatureData) => Partial<CreatureData>): unknown =>
    changeCreatures(table, [creature], make);
  const adjust = (sign: number): unknown => amount && change((data) => ({ hp: (data.hp ?? 0) + sign * amount }));
  if (!statistics) return <StateFields creature={creature} change={change} />;
  return (
    <>
      <div className="columns">
        <NumberField label="Hit points" placeholder="none" value={hp} onChange={(hp) => change(() => ({ hp }))} />
        {plainRolls && (
          <NumberField
            label="Stamina"
            placeholder="none"
            min={0}
            value={stamina}
            onChange={(stamina) => change(() => ({ stamina }))}
          />
        )}
      </div>
      {hp !== undefined && (
        <div className="columns wounds">
          <NumberField label="Amount" min={0} value={amount} onChange={setAmount} />
          <Button label="Damage" tone="danger" onPress={() => adjust(-1)} />
          <Button label="Heal" onPress={() => adjust(1)} />
        </div>
      )}
      <StateFields creature={creature} change={change} />
    </>
  );
}

export function CreatureBar(): ReactElement {
  const creature = useSelectedCreature();
  const label = useFieldsInPlay().statistics ? "Hit points and conditions" : "Conditions";
  return (
    <ActionBar settings={<Overrule />}>
      <hr />
      <Flyout label={label} side="top" button={<IconButton icon={HeartPulse} label={label} tipSide="top" />}>
        {creature && <Health creature={creature} />}
      </Flyout>
      <LensButton />
      <SeeAsButton />
    </ActionBar>
  );
}
