// A creature's senses, skills and nature. What is on offer comes from the packs.
import type { ReactElement } from "react";
import type { Rulebook } from "../../rules/pack.ts";
import { lengthInUnits } from "../../scene/board.ts";
import { biomesAmong, type Creature, skillNamed } from "../../scene/creatures.ts";
import type { CreatureData } from "../../scene/schema.ts";
import { useTable } from "../table/table.ts";
import { Chips, inWords, NumberField, optionsOf } from "../ui/fields.tsx";
import { LengthField } from "./lengths.tsx";
import type { Change } from "./light-form.tsx";

export interface CreatureProps {
  creature: Creature;
  change: Change<CreatureData>;
}

type Senses = NonNullable<CreatureData["senses"]>;

/** In squares: the range that a sense is given when it is first ticked. */
const FIRST_RANGE = 12;

export function SensesForm({ creature, change }: CreatureProps): ReactElement {
  const { board } = useTable().scene;
  const usual = board.rules.creature.sense;
  const revise = (make: (senses: Senses) => Senses): void =>
    change(({ senses = { [usual]: true } }) => ({
      senses: make(Object.fromEntries(Object.entries(senses).map(([name, range]) => [name.toLowerCase(), range]))),
    }));
  const first = (name: string): number | true => name === usual || lengthInUnits(board, FIRST_RANGE);
  return (
    <>
      <Chips
        label="It has"
        options={optionsOf(Object.keys(board.rules.senses))}
        value={creature.senses.map(({ name }) => name)}
        onChange={(names) =>
          revise((senses) => Object.fromEntries(names.map((name) => [name, senses[name] || first(name)])))
        }
      />
      <div className="pairs">
        {creature.senses.map(({ name, range }) => (
          <LengthField
            key={name}
            label={`${inWords(name)} range`}
            placeholder="Any"
            value={Number.isFinite(range) ? lengthInUnits(board, range) : undefined}
            onChange={(given) => revise((senses) => ({ ...senses, [name]: given ?? true }))}
          />
        ))}
      </div>
    </>
  );
}

export function SkillsForm({ creature, change }: CreatureProps): ReactElement {
  const { rules } = useTable().scene.board;
  const set = (skill: string, bonus: number | undefined): void =>
    change(({ skills = {} }) => {
      const others = Object.entries(skills).filter(([name]) => skillNamed(rules, name) !== skill);
      return { skills: Object.fromEntries(bonus === undefined ? others : [...others, [skill, bonus]]) };
    });
  return (
    <div className="pairs thirds">
      {[...new Set([...Object.keys(rules.skills), ...creature.skills.keys()])].map((skill) => (
        <NumberField
          key={skill}
          label={inWords(skill)}
          placeholder={0}
          value={creature.skills.get(skill)}
          onChange={(bonus) => set(skill, bonus)}
        />
      ))}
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

export function NatureForm({ creature, change }: CreatureProps): ReactElement {
  const { traits, biomes } = naturesIn(useTable().scene.board.rules);
  const offered = (known: string[], own: readonly string[]) => optionsOf([...new Set([...known, ...own])].sort());
  return (
    <>
      <Chips
        label="Traits"
        options={offered(traits, creature.traits)}
        value={creature.traits}
        onChange={(has) => change(() => ({ traits: [...has] }))}
      />
      <Chips
        label="Native to"
        options={offered(biomes, creature.native)}
        value={creature.native}
        onChange={(has) => change(() => ({ native: [...has] }))}
      />
    </>
  );
}
