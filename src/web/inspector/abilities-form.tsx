// A creature's senses, skills and nature. What is on offer comes from the packs.
import type { ReactElement } from "react";
import type { CreatureData } from "../../index.ts";
import { foldName, type Rulebook } from "../../rules/index.ts";
import { biomesAmong, type Creature, lengthInUnits, skillNamed } from "../../scene/index.ts";
import { sensesOffered } from "../../systems/index.ts";
import { useTable } from "../game-master-page/table.ts";
import { inWords, NumberField, optionsOf, SharedChips } from "../ui/fields.tsx";
import { common, toggled } from "../ui/mixed.ts";
import { traitsUnder } from "./fields-in-play.ts";
import { LengthField } from "./lengths.tsx";
import type { Change } from "./light-form.tsx";

export interface CreatureProps {
  /** At least one. A change goes to each, and touches only its own field. */
  creatures: readonly Creature[];
  change: Change<CreatureData>;
}

type Senses = NonNullable<CreatureData["senses"]>;

/** In squares: the range that a sense is given when it is first ticked. */
const FIRST_RANGE = 12;

export function SensesForm({ creatures, change }: CreatureProps): ReactElement {
  const { board, data } = useTable().scene;
  const usual = board.rules.creature.sense;
  const revise = (make: (senses: Senses) => Senses): unknown =>
    change(({ senses = { [usual]: true } }) => ({
      senses: make(Object.fromEntries(Object.entries(senses).map(([name, range]) => [foldName(name), range]))),
    }));
  const first = (name: string): number | true => name === usual || lengthInUnits(board, FIRST_RANGE);
  const toggle = (name: string, wanted: boolean): unknown =>
    revise((senses) => {
      const { [name]: range, ...others } = senses;
      return wanted ? { ...senses, [name]: range || first(name) } : others;
    });
  const held = creatures.flatMap(({ senses }) => senses);
  const rangeOf = (sense: string) =>
    common(
      held.filter(({ name }) => name === sense),
      ({ range }) => (Number.isFinite(range) ? lengthInUnits(board, range) : undefined),
    );
  return (
    <>
      <SharedChips
        label={creatures.length > 1 ? "They have" : "It has"}
        options={optionsOf([...new Set([...sensesOffered(board.rules, data.system), ...held.map(({ name }) => name)])])}
        lists={creatures.map(({ senses }) => senses.map(({ name }) => name))}
        onToggle={toggle}
      />
      <div className="pairs">
        {[...new Set(held.map(({ name }) => name))].map((name) => (
          <LengthField
            key={name}
            label={`${inWords(name)} range`}
            placeholder="Any"
            value={rangeOf(name)}
            onChange={(given) =>
              revise((senses) => ((senses[name] ?? false) !== false ? { ...senses, [name]: given ?? true } : senses))
            }
          />
        ))}
      </div>
    </>
  );
}

/** The rulebook keeps saving throws among its skills. A creature has a field for each sort. */
export function BonusesForm({ creatures, change, field }: CreatureProps & { field: "skills" | "saves" }): ReactElement {
  const { rules } = useTable().scene.board;
  const set = (skill: string, bonus: number | undefined): unknown =>
    change((data) => {
      const without = (bonuses: CreatureData["skills"]) =>
        bonuses && Object.fromEntries(Object.entries(bonuses).filter(([name]) => skillNamed(rules, name) !== skill));
      const others = { skills: without(data.skills), saves: without(data.saves) };
      return bonus === undefined ? others : { ...others, [field]: { ...others[field], [skill]: bonus } };
    });
  const own = creatures.flatMap(({ data }) => Object.keys(data.skills ?? {}).map((name) => skillNamed(rules, name)));
  const all = new Set([...Object.keys(rules.skills).sort(), ...own]);
  const listed = field === "saves" ? savesOf(rules) : [...all].filter((name) => !savesOf(rules).includes(name));
  return (
    <div className="pairs thirds">
      {listed.map((skill) => (
        <NumberField
          key={skill}
          label={inWords(skill)}
          placeholder={0}
          value={common(creatures, ({ skills }) => skills.get(skill))}
          onChange={(bonus) => set(skill, bonus)}
        />
      ))}
    </div>
  );
}

export const savesOf = ({ skills }: Rulebook): string[] => Object.keys(skills).filter((name) => skills[name].save);

export function NatureForm({ creatures, change }: CreatureProps): ReactElement {
  const { rules } = useTable().scene.board;
  const biomes = biomesAmong(rules.terrain);
  const chips = (label: string, field: "traits" | "native", known: string[]): ReactElement => {
    const lists = creatures.map((creature) => creature[field]);
    return (
      <SharedChips
        {...{ label, lists }}
        options={optionsOf([...new Set([...known, ...lists.flat()])].sort())}
        onToggle={(name, wanted) =>
          change((data) => ({ [field]: toggled(data[field]?.map(foldName) ?? [], name, wanted) }))
        }
      />
    );
  };
  return (
    <>
      {chips("Traits", "traits", traitsUnder(rules))}
      {biomes.length > 0 && chips("Native to", "native", biomes)}
    </>
  );
}
