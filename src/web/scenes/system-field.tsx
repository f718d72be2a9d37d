// Which game a scene is for.
import type { ReactElement } from "react";
import { SYSTEM_NAMES, type SystemName } from "../../systems/index.ts";
import { Select } from "../ui/fields.tsx";
import { remember, remembered } from "../ui/storage.ts";

const TITLES: Readonly<Record<SystemName, string>> = {
  d20: "d20, and wargames",
  "5e": "D&D 5e (2024)",
  "5e-2014": "D&D 5e (2014)",
  pf2e: "Pathfinder 2e",
};

/** That of a scene which names none. */
export const [USUAL_SYSTEM] = SYSTEM_NAMES;

/** A scene's `system`, which leaves the usual one unsaid. */
export const systemField = (system: SystemName): SystemName | undefined =>
  system === USUAL_SYSTEM ? undefined : system;

export const lastSystem = (): SystemName => SYSTEM_NAMES.find((name) => name === remembered("system")) ?? USUAL_SYSTEM;

interface SystemProps {
  value: SystemName;
  onChange: (value: SystemName) => unknown;
}

export function SystemField({ value, onChange }: SystemProps): ReactElement {
  const choose = (system: SystemName): void => {
    remember("system", system);
    onChange(system);
  };
  const options = SYSTEM_NAMES.map((name) => ({ value: name, label: TITLES[name] }));
  return <Select label="Game" options={options} value={value} onChange={choose} />;
}
