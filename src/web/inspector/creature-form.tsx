import { ImageOff, ImagePlus } from "lucide-react";
import type { ComponentProps, ReactElement } from "react";
import type { CreatureData } from "../../index.ts";
import { conditionNames } from "../../rules/index.ts";
import { type Creature, centreAt, describeLength, FURTHEST, inUnits } from "../../scene/index.ts";
import { carriedLight } from "../editing/presets.ts";
import { standingAt } from "../editing/rounding.ts";
import { sideNamed, sidesAt } from "../editing/sides.ts";
import { useTable } from "../game-master-page/table.ts";
import { choosePicture } from "../scenes/importing.ts";
import { Button, IconButton } from "../ui/buttons.tsx";
import { ColourField } from "../ui/choices.tsx";
import { NumberField, optionsOf, SharedChips, Switch, TextField } from "../ui/fields.tsx";
import { common, MIXED, toggled } from "../ui/mixed.ts";
import { Fold } from "../ui/surfaces.tsx";
import { BonusesForm, type CreatureProps, NatureForm, SensesForm, savesOf } from "./abilities-form.tsx";
import { useFieldsInPlay } from "./fields-in-play.ts";
import { LengthField, SizeField } from "./lengths.tsx";
import { LightForm } from "./light-form.tsx";
import { WeaponsForm } from "./weapons-form.tsx";

type CreatureField<Value> = {
  [Name in keyof CreatureData]-?: CreatureData[Name] extends Value | undefined ? Name : never;
}[keyof CreatureData];

/** Ties a form's field to one of the creature's. */
function binder({ creatures, change }: CreatureProps) {
  return (field: CreatureField<number>): Pick<ComponentProps<typeof NumberField>, "value" | "onChange"> => ({
    value: common(creatures, ({ data }) => data[field]),
    onChange: (value: number | undefined) => change(() => ({ [field]: value })),
  });
}

function Looks({ creatures, change }: CreatureProps): ReactElement {
  const pictured = creatures.some(({ data }) => data.picture);
  const table = useTable();
  const choose = async (): Promise<void> => {
    const stored = await choosePicture(table);
    if (stored) change(() => ({ picture: stored.src }));
  };
  return (
    <>
      <ColourField
        none="Its side’s"
        value={common(creatures, ({ data }) => data.colour)}
        onChange={(colour) => change(() => ({ colour }))}
      />
      <div className="row spread">
        <Button icon={ImagePlus} label={pictured ? "Change the picture" : "Choose a picture"} onPress={choose} />
        {pictured && (
          <IconButton
            icon={ImageOff}
            label="Remove the picture"
            onPress={() => change(() => ({ picture: undefined }))}
          />
        )}
      </div>
    </>
  );
}

function Build(props: CreatureProps): ReactElement {
  const usual = useTable().scene.board.rules.creature;
  const { climbSpeed } = useFieldsInPlay();
  const bound = binder(props);
  return (
    <div className="pairs">
      <LengthField label="Speed" usual={usual.speed} {...bound("speed")} />
      <LengthField label="Swim speed" usual={0} {...bound("swimSpeed")} />
      {climbSpeed && <LengthField label="Climb speed" usual={0} {...bound("climbSpeed")} />}
      <LengthField label="Fly speed" usual={0} {...bound("flySpeed")} />
      <LengthField label="Height" usual={usual.height} {...bound("height")} />
      <LengthField
        label="Altitude"
        hint="Below 0 is under water."
        min={-FURTHEST}
        usual={0}
        value={common(props.creatures, ({ data }) => (data.depth ? -data.depth : data.altitude))}
        onChange={(altitude) => props.change(() => ({ altitude: altitude || undefined, depth: undefined }))}
      />
    </div>
  );
}

function Defence(props: CreatureProps): ReactElement {
  const dexBonus = common(props.creatures, (creature) => creature.dexBonus);
  const { ac } = useTable().scene.board.rules.creature;
  const bound = binder(props);
  if (!useFieldsInPlay().plainRolls) {
    return (
      <div className="pairs">
        <NumberField label="AC" placeholder={ac} {...bound("ac")} />
        <NumberField label="Hit points" {...bound("hp")} />
      </div>
    );
  }
  return (
    <div className="pairs thirds">
      <NumberField label="AC" placeholder={ac} {...bound("ac")} />
      <NumberField label="Dex bonus" placeholder={0} {...bound("dexBonus")} />
      <NumberField
        label="Touch AC"
        placeholder={dexBonus === MIXED ? `${ac} + Dex` : ac + dexBonus}
        {...bound("touchAc")}
      />
      <NumberField label="Hit points" {...bound("hp")} />
      <NumberField label="Stamina" {...bound("stamina")} />
    </div>
  );
}

function Carried({ creatures, change }: CreatureProps): ReactElement {
  const lights = creatures.flatMap(({ data }) => data.light ?? []);
  const { board } = useTable().scene;
  return (
    <>
      <Switch
        label="Carries a light"
        value={common(creatures, ({ light }) => !!light)}
        onChange={(has) => change(({ light }) => ({ light: has ? (light ?? carriedLight(board)) : undefined }))}
      />
      {lights.length > 0 && (
        <LightForm
          lights={lights}
          change={(make) => change(({ light }) => ({ light: light && { ...light, ...make(light) } }))}
        />
      )}
    </>
  );
}

function States({ creatures, change }: CreatureProps): ReactElement {
  const { rules } = useTable().scene.board;
  return (
    <>
      <SharedChips
        label="Conditions"
        options={optionsOf(conditionNames(rules))}
        lists={creatures.map(({ conditions }) => conditions)}
        onToggle={(name, wanted) =>
          change(({ conditions = [] }) => ({ conditions: toggled(conditions, name, wanted) }))
        }
      />
      <Switch
        label="Hidden from players"
        value={common(creatures, ({ data }) => data.hidden ?? false)}
        onChange={(hidden) => change(() => ({ hidden: hidden || undefined }))}
      />
    </>
  );
}

/** What changes in play, as well as in preparing. */
export function StateFields({
  creature,
  change,
}: {
  creature: Creature;
  change: CreatureProps["change"];
}): ReactElement {
  return <States creatures={[creature]} change={change} />;
}

/** Names and weapons are each one's own, and are shown only for a creature that is selected alone. */
export function CreatureForm(props: CreatureProps): ReactElement {
  const { creatures, change } = props;
  const [creature] = creatures;
  const several = creatures.length > 1;
  const table = useTable();
  const { board } = table.scene;
  const sides = sidesAt(table);
  const { statistics, plainRolls, attacks } = useFieldsInPlay();
  const saves = savesOf(board.rules);
  const summary = (describe: (creature: Creature) => string | undefined): string | undefined => {
    const text = common(creatures, describe);
    return text === MIXED ? "Mixed" : text;
  };
  const resize = (size: number | undefined): unknown =>
    change((before) => {
      const centre = centreAt(board, before.at, (before.size ?? 0) / board.scale, []);
      return {
        size,
        at: inUnits(
          board,
          standingAt(board, centre, size === undefined ? board.rules.creature.size : size / board.scale),
        ),
      };
    });
  return (
    <>
      {!several && (
        <TextField
          label="Name"
          value={creature.name}
          onChange={(name) => change(() => ({ name: name || undefined }))}
        />
      )}
      <div className="columns">
        <TextField
          label="Side"
          placeholder="Its own"
          suggestions={sides}
          value={common(creatures, ({ data }) => data.side ?? "")}
          onChange={(side) => change(() => ({ side: side ? sideNamed(sides, side) : undefined }))}
        />
        <SizeField value={common(creatures, ({ data }) => data.size)} onChange={resize} />
      </div>
      <States {...props} />
      <Fold title="Colour and picture">
        <Looks {...props} />
      </Fold>
      <Fold title="Speed and height" summary={summary(({ speed }) => describeLength(speed, board.unit))}>
        <Build {...props} />
      </Fold>
      {statistics && (
        <Fold
          title="Defence"
          summary={summary(({ ac, data: { hp } }) => `AC ${ac}${hp === undefined ? "" : `, ${hp} hp`}`)}
        >
          <Defence {...props} />
        </Fold>
      )}
      <Fold title="Senses" summary={summary(({ senses }) => senses.map(({ name }) => name).join(", "))}>
        <SensesForm {...props} />
      </Fold>
      {statistics && saves.length > 0 && (
        <Fold title="Saves" summary={summary(({ skills }) => saves.filter((name) => skills.has(name)).join(", "))}>
          <BonusesForm {...props} field="saves" />
        </Fold>
      )}
      {statistics && (
        <Fold
          title="Skills"
          summary={summary(({ skills }) => [...skills.keys()].filter((name) => !saves.includes(name)).join(", "))}
        >
          <BonusesForm {...props} field="skills" />
        </Fold>
      )}
      {!several && (
        <Fold title="Weapons" summary={creature.weapons.map(({ name }) => name).join(", ")}>
          <WeaponsForm creature={creature.data} change={change} />
          {statistics && attacks && (
            <NumberField
              label="Attacks in an Attack action"
              min={1}
              whole
              placeholder={1}
              {...binder(props)("attacks")}
            />
          )}
          {plainRolls && (
            <Switch
              label="Counts as a shooter"
              hint="Unless set here, it does if it has a ranged or thrown weapon."
              value={creature.ranged}
              onChange={(ranged) => change(() => ({ ranged }))}
            />
          )}
        </Fold>
      )}
      <Fold title="Light" summary={summary(({ light }) => light && describeLength(light.radius, board.unit))}>
        <Carried {...props} />
      </Fold>
      <Fold title="Nature" summary={summary(({ traits, native }) => [...traits, ...native].join(", "))}>
        <NatureForm {...props} />
      </Fold>
    </>
  );
}
