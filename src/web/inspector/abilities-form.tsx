// A creature's senses, skills and nature. What is on offer comes from the packs.
import type { ReactElement } from "react";
import type { CreatureData } from "../../index.ts";
import type { Rulebook } from "../../rules/index.ts";
import { foldName } from "../../rules/index.ts";
import { biomesAmong, type Creature, lengthInUnits, skillNamed } from "../../scene/index.ts";
import { useTable } from "../game-master-page/table.ts";
import { inWords, NumberField, optionsOf, SharedChips } from "../ui/fields.tsx";
import { common, toggled } from "../ui/mixed.ts";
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
  const { board } = useTable().scene;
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
        options={optionsOf(Object.keys(board.rules.senses))}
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

export function SkillsForm({ creatures, change }: CreatureProps): ReactElement {
  const { rules } = useTable().scene.board;
  const set = (skill: string, bonus: number | undefined): unknown =>
    change(({ skills = {} }) => {
      const others = Object.entries(skills).filter(([name]) => skillNamed(rules, name) !== skill);
      return { skills: Object.fromEntries(bonus === undefined ? others : [...others, [skill, bonus]]) };
    });
  return (
    <div className="pairs thirds">
      {[...new Set([...Object.keys(rules.skills), ...creatures.flatMap(({ skills }) => [...skills.keys()])])].map(
        (skill) => (
          <NumberField
            key={skill}
            label={inWords(skill)}
            placeholder={0}
            value={common(creatures, ({ skills }) => skills.get(skill))}
            onChange={(bonus) => set(skill, bonus)}
          />
        ),
      )}
    </div>
  );
}

/** The traits that some rule asks after, and the terrain that treats its natives differently. */
function naturesIn({ terrain, movement }: Rulebook): { traits: string[]; biomes: string[] } {
  const tests = Object.values(terrain).flatMap(({ effects = {} }) =>
    Object.values(effects).flatMap((effect) => ("when" in effect && effect.when ? [effect.when] : [])),
  );
  return {
    traits: [
      ...tests.flatMap(({ trait, lacksTrait }) => [trait ?? [], lacksTrait ?? []].flat()),
      movement.crossing.aids,
    ],
    biomes: biomesAmong(terrain),
  };
}

export function NatureForm({ creatures, change }: CreatureProps): ReactElement {
  const { traits, biomes } = naturesIn(useTable().scene.board.rules);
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
      {chips("Traits", "traits", traits)}
      {chips("Native to", "native", biomes)}
    </>
  );
}
