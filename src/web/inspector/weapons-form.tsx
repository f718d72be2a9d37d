import { Plus, Trash2 } from "lucide-react";
import type { ReactElement } from "react";
import type { CreatureData, WeaponData } from "../../index.ts";
import { damageTypeNames, WEAPON_KINDS } from "../../rules/index.ts";
import { DICE, FURTHEST, lengthInUnits } from "../../scene/index.ts";
import { useTable } from "../game-master-page/table.ts";
import { Button, IconButton } from "../ui/buttons.tsx";
import { NumberField, optionsOf, Select, SharedChips, TextField } from "../ui/fields.tsx";
import { unusedName } from "../ui/wording.ts";
import { useFieldsInPlay } from "./fields-in-play.ts";
import { LengthField } from "./lengths.tsx";
import type { Change } from "./light-form.tsx";
import { nameOfType } from "./piece-form.tsx";

const NONE = { value: "", label: "None" } as const;
const USUAL_DAMAGE = "1d6";
const QUALITIES = [
  { value: "natural", label: "Natural" },
  { value: "underwater", label: "Works underwater" },
  { value: "agile", label: "Agile" },
] as const;

interface WeaponProps {
  weapon: WeaponData;
  set: (fields: Partial<WeaponData>) => void;
}

/** The terrain that a spell leaves behind. */
function LaysFields({ weapon: { lays, damage }, set }: WeaponProps): ReactElement {
  const { board } = useTable().scene;
  const types = Object.keys(board.rules.terrain).filter((type) => board.rules.terrain[type].form === "area");
  const radius = lays?.radius ?? lengthInUnits(board, 2);
  // With damage the spell would attack as well, so a new weapon's does not stay.
  const harm = !lays && damage === USUAL_DAMAGE ? { damage: undefined } : {};
  return (
    <>
      <Select
        label="Lays terrain"
        options={[NONE, ...types.map((value) => ({ value, label: nameOfType(board, value) }))]}
        value={lays?.type ?? ""}
        onChange={(type) => set(type ? { ...harm, lays: { ...lays, type, radius } } : { lays: undefined })}
      />
      {lays && (
        <div className="columns">
          <LengthField
            label="Radius"
            value={radius}
            onChange={(given) => set({ lays: { ...lays, radius: given || radius } })}
          />
          <NumberField
            label="Rounds"
            min={1}
            whole
            placeholder="All"
            value={lays.rounds}
            onChange={(rounds) => set({ lays: { ...lays, rounds } })}
          />
        </div>
      )}
    </>
  );
}

function WeaponFields({
  weapon,
  set,
  others,
  remove,
}: WeaponProps & { others: string[]; remove: () => unknown }): ReactElement {
  const { rules } = useTable().scene.board;
  const { statistics, plainRolls, longRange, rangeIncrement, agile } = useFieldsInPlay();
  const qualities = QUALITIES.filter(({ value }) => value !== "agile" || agile);
  const damageTypes = [...new Set([...damageTypeNames(rules), weapon.damageType ?? []].flat())];
  const misnamed = (name: string): string | undefined =>
    name === "" || others.includes(name) ? "Give it a name of its own." : undefined;
  return (
    <fieldset className="entry stack" aria-label={weapon.name}>
      <div className="row ends">
        <TextField label="Weapon" value={weapon.name} fault={misnamed} onChange={(name) => set({ name })} />
        <IconButton icon={Trash2} label={`Remove the ${weapon.name}`} onPress={remove} />
      </div>
      <div className="pairs">
        <Select label="Kind" options={optionsOf(WEAPON_KINDS)} value={weapon.kind} onChange={(kind) => set({ kind })} />
        {weapon.kind === "melee" ? (
          <LengthField
            label="Reach"
            usual={rules.creature.reach}
            value={weapon.reach}
            onChange={(reach) => set({ reach })}
          />
        ) : (
          <LengthField
            label={rangeIncrement ? "Range increment" : "Range"}
            placeholder="Any"
            value={weapon.range}
            onChange={(range) => set({ range })}
          />
        )}
        {longRange && weapon.kind !== "melee" && (
          <LengthField
            label="Long range"
            placeholder={weapon.range ?? "Any"}
            value={weapon.longRange}
            onChange={(longRange) => set({ longRange })}
          />
        )}
        {statistics && (
          <>
            <NumberField
              label="Attack bonus"
              placeholder={0}
              value={weapon.bonus}
              onChange={(bonus) => set({ bonus })}
            />
            <TextField
              label="Damage"
              placeholder="None"
              value={String(weapon.damage ?? "")}
              fault={(dice) => (dice === "" || DICE.test(dice) ? undefined : "Give dice, such as 2d6+1.")}
              onChange={(dice) => set({ damage: dice || undefined })}
            />
          </>
        )}
        <Select
          label="Damage type"
          options={[NONE, ...optionsOf(damageTypes)]}
          value={weapon.damageType ?? ""}
          onChange={(type) => set({ damageType: type || undefined })}
        />
        {statistics && plainRolls && (
          <NumberField
            label="Stamina cost"
            min={0}
            max={FURTHEST}
            placeholder={0}
            value={weapon.stamina}
            onChange={(stamina) => set({ stamina })}
          />
        )}
      </div>
      <SharedChips
        label="Qualities"
        options={qualities}
        lists={[qualities.map(({ value }) => value).filter((quality) => weapon[quality])]}
        onToggle={(quality, wanted) => set({ [quality]: wanted || undefined })}
      />
      {weapon.kind === "spell" && <LaysFields weapon={weapon} set={set} />}
    </fieldset>
  );
}

function newWeapon(weapons: readonly WeaponData[]): WeaponData {
  return {
    name: unusedName(new Set(weapons.map(({ name }) => name)), "weapon", " "),
    kind: "melee",
    damage: USUAL_DAMAGE,
  };
}

export function WeaponsForm({
  creature,
  change,
}: {
  creature: CreatureData;
  change: Change<CreatureData>;
}): ReactElement {
  const { weapons = [] } = creature;
  const revise = (make: (weapons: WeaponData[]) => WeaponData[]): unknown =>
    change(({ weapons = [] }) => ({ weapons: make(weapons) }));
  return (
    <>
      {[...weapons.keys()].map((position) => (
        <WeaponFields
          key={position}
          weapon={weapons[position]}
          others={weapons.toSpliced(position, 1).map(({ name }) => name)}
          set={(fields) =>
            revise((all) => all.map((weapon, i) => (i === position ? { ...weapon, ...fields } : weapon)))
          }
          remove={() =>
            revise((all) => (all[position]?.name === weapons[position].name ? all.toSpliced(position, 1) : all))
          }
        />
      ))}
      <Button icon={Plus} label="Add a weapon" onPress={() => revise((all) => [...all, newWeapon(all)])} />
    </>
  );
}
