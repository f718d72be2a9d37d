import { ImageOff, ImagePlus } from "lucide-react";
import type { ReactElement } from "react";
import { sidesOf } from "../../render/creatures.ts";
import { CONDITIONS } from "../../rules/terms.ts";
import { centreAt, inUnits } from "../../scene/board.ts";
import type { CreatureData } from "../../scene/schema.ts";
import { describeLength } from "../../scene/units.ts";
import { carriedLight } from "../editing/presets.ts";
import { standingAt } from "../editing/snapping.ts";
import { choosePicture } from "../scenes/importing.ts";
import { useTable } from "../table/table.ts";
import { Button, IconButton } from "../ui/buttons.tsx";
import { ColourField } from "../ui/choices.tsx";
import { Chips, NumberField, optionsOf, Switch, TextField } from "../ui/fields.tsx";
import { Fold } from "../ui/surfaces.tsx";
import { type CreatureProps, NatureForm, SensesForm, SkillsForm } from "./abilities-form.tsx";
import { LengthField, SizeField } from "./lengths.tsx";
import { LightForm } from "./light-form.tsx";
import { WeaponsForm } from "./weapons-form.tsx";

type Field<Value> = {
  [Name in keyof CreatureData]-?: CreatureData[Name] extends Value | undefined ? Name : never;
}[keyof CreatureData];

/** Ties a form's field to one of the creature's. */
function binder({ creature, change }: CreatureProps) {
  return (field: Field<number>) => ({
    value: creature.data[field],
    onChange: (value: number | undefined) => change(() => ({ [field]: value })),
  });
}

function Looks({ creature: { data }, change }: CreatureProps): ReactElement {
  const table = useTable();
  const choose = async (): Promise<void> => {
    const stored = await choosePicture(table);
    if (stored) change(() => ({ picture: stored.src }));
  };
  return (
    <>
      <ColourField none="Its side’s" value={data.colour} onChange={(colour) => change(() => ({ colour }))} />
      <div className="row spread">
        <Button icon={ImagePlus} label={data.picture ? "Change the picture" : "Choose a picture"} onPress={choose} />
        {data.picture && (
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
  const bound = binder(props);
  return (
    <div className="pairs">
      <LengthField label="Speed" usual={usual.speed} {...bound("speed")} />
      <LengthField label="Swim speed" usual={0} {...bound("swimSpeed")} />
      <LengthField label="Height" usual={usual.height} {...bound("height")} />
      <LengthField label="Depth under water" usual={0} {...bound("depth")} />
    </div>
  );
}

function Defence(props: CreatureProps): ReactElement {
  const { ac } = useTable().scene.board.rules.creature;
  const bound = binder(props);
  return (
    <div className="pairs thirds">
      <NumberField label="AC" placeholder={ac} {...bound("ac")} />
      <NumberField label="Dex bonus" placeholder={0} {...bound("dexBonus")} />
      <NumberField label="Touch AC" placeholder={ac + props.creature.dexBonus} {...bound("touchAc")} />
      <NumberField label="Hit points" {...bound("hp")} />
      <NumberField label="Stamina" {...bound("stamina")} />
    </div>
  );
}

function Carried({ creature: { data }, change }: CreatureProps): ReactElement {
  const { board } = useTable().scene;
  return (
    <>
      <Switch
        label="Carries a light"
        value={!!data.light}
        onChange={(has) => change(() => ({ light: has ? carriedLight(board) : undefined }))}
      />
      {data.light && (
        <LightForm
          light={data.light}
          change={(make) => change(({ light }) => ({ light: light && { ...light, ...make(light) } }))}
        />
      )}
    </>
  );
}

/** What changes in play, as well as in preparing. */
export function StateFields({ creature, change }: CreatureProps): ReactElement {
  return (
    <>
      <Chips
        label="Conditions"
        options={optionsOf(CONDITIONS)}
        value={creature.conditions}
        onChange={(has) => change(() => ({ conditions: [...has] }))}
      />
      <Switch
        label="Hidden from players"
        value={creature.data.hidden ?? false}
        onChange={(hidden) => change(() => ({ hidden: hidden || undefined }))}
      />
    </>
  );
}

/** Shows the first of the selected creatures, and changes them all. Names and weapons are each one's own. */
export function CreatureForm({ several, ...props }: CreatureProps & { several: boolean }): ReactElement {
  const { creature, change } = props;
  const { scene } = useTable();
  const { board } = scene;
  const { data, senses, skills, weapons, light } = creature;
  const resize = (size: number | undefined): void =>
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
          suggestions={sidesOf(scene)}
          value={data.side ?? ""}
          onChange={(side) => change(() => ({ side: side || undefined }))}
        />
        <SizeField value={data.size} onChange={resize} />
      </div>
      <StateFields {...props} />
      <Fold title="Colour and picture">
        <Looks {...props} />
      </Fold>
      <Fold title="Speed and height" summary={describeLength(creature.speed, board.unit)}>
        <Build {...props} />
      </Fold>
      <Fold title="Defence" summary={`AC ${creature.ac}${data.hp === undefined ? "" : `, ${data.hp} hp`}`}>
        <Defence {...props} />
      </Fold>
      <Fold title="Senses" summary={senses.map(({ name }) => name).join(", ")}>
        <SensesForm {...props} />
      </Fold>
      <Fold title="Skills" summary={[...skills.keys()].join(", ")}>
        <SkillsForm {...props} />
      </Fold>
      {!several && (
        <Fold title="Weapons" summary={weapons.map(({ name }) => name).join(", ")}>
          <WeaponsForm creature={data} change={change} />
          <Switch
            label="Counts as a shooter"
            hint="Unless set here, it does if it has a ranged or thrown weapon."
            value={creature.ranged}
            onChange={(ranged) => change(() => ({ ranged }))}
          />
        </Fold>
      )}
      <Fold title="Light" summary={light && describeLength(light.radius, board.unit)}>
        <Carried {...props} />
      </Fold>
      <Fold title="Nature" summary={[...creature.traits, ...creature.native].join(", ")}>
        <NatureForm {...props} />
      </Fold>
    </>
  );
}
