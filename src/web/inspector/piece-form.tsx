// A piece's settings, made from its type's entry in the pack.
import type { ReactElement } from "react";
import type { Setting, TerrainType } from "../../rules/pack.ts";
import type { SettingValue } from "../../rules/settle.ts";
import { type Board, lengthInUnits } from "../../scene/board.ts";
import type { PieceData } from "../../scene/schema.ts";
import { useTable } from "../table/table.ts";
import { Chips, inWords, NumberField, optionsOf, Segments, Select, Switch } from "../ui/fields.tsx";
import { LengthField } from "./lengths.tsx";

export const nameOfType = ({ rules }: Board, type: string): string => inWords(rules.terrain[type].name ?? type);

/** Two letters are an abbreviation, such as DC. */
export const labelOfSetting = (name: string): string => (name.length <= 2 ? name.toUpperCase() : inWords(name));

interface SettingProps {
  name: string;
  setting: Setting;
  value: SettingValue | undefined;
  onChange: (value: SettingValue | undefined) => void;
}

/** More choices than this do not fit side by side. */
const MOST_SEGMENTS = 3;

function SettingField({ name, setting, value, onChange }: SettingProps): ReactElement {
  const { board } = useTable().scene;
  const shared = { label: labelOfSetting(name), hint: setting.summary, onChange };
  switch (setting.kind) {
    case "flag":
      return <Switch {...shared} value={Boolean(value ?? setting.default)} />;
    case "choice": {
      const options = optionsOf(setting.choices);
      const chosen = String(value ?? setting.default ?? "");
      if (setting.default === undefined) options.unshift({ value: "", label: "None" });
      const Field = options.length > MOST_SEGMENTS ? Select : Segments;
      return <Field {...shared} options={options} value={chosen} onChange={(next) => onChange(next || undefined)} />;
    }
    case "senses":
      return (
        <Chips
          {...shared}
          options={optionsOf(Object.keys(board.rules.senses))}
          value={(value ?? setting.default ?? []) as string[]}
        />
      );
    case "number":
      return (
        <NumberField
          {...shared}
          min={setting.min}
          max={setting.max}
          placeholder={setting.default}
          value={value as number | undefined}
        />
      );
    case "length": {
      const [min, max] = [setting.min, setting.max].map((limit) => limit && lengthInUnits(board, limit));
      return (
        <LengthField
          {...shared}
          {...{ min, max }}
          usual={setting.default}
          placeholder="Not set"
          value={value as number | undefined}
        />
      );
    }
  }
}

/** What a piece's shape lets it have beside its type's settings. */
export interface Drawn {
  readonly area: boolean;
  readonly line: boolean;
}

const ELEVATION: Setting = { kind: "length", summary: "The height of the ground here." };
const WAYS = [
  { value: "", label: "Both sides" },
  { value: "left", label: "Left" },
  { value: "right", label: "Right" },
] as const;

/** In squares: the width that a line of this type has until it is given one. A thin line has none. */
export const usualWidth = ({ form, lineWidth }: TerrainType): number | undefined =>
  lineWidth ?? (form === "area" ? 1 : undefined);

function settingsOf({ settings = {} }: TerrainType, { area }: Drawn): Record<string, Setting> {
  return area ? { ...settings, elevation: settings.elevation ?? ELEVATION } : settings;
}

const hasWidth = ({ form }: TerrainType, { line }: Drawn): boolean => line && form !== "line";

/** The names of what the form would ask for a new piece. */
export function fieldsOf(type: TerrainType, drawn: Drawn): string[] {
  return [...Object.keys(settingsOf(type, drawn)), ...(hasWidth(type, drawn) ? ["width"] : [])];
}

interface PieceFormProps {
  piece: PieceData;
  drawn: Drawn;
  onChange: (change: Partial<PieceData>) => void;
}

export function PieceForm({ piece, drawn, onChange }: PieceFormProps): ReactElement {
  const { board } = useTable().scene;
  const type = board.rules.terrain[piece.type];
  const width = usualWidth(type);
  return (
    <>
      {Object.entries(settingsOf(type, drawn)).map(([name, setting]) => (
        <SettingField
          key={name}
          {...{ name, setting }}
          value={piece[name] as SettingValue}
          onChange={(value) => onChange({ [name]: value })}
        />
      ))}
      {hasWidth(type, drawn) && (
        <LengthField
          label="Width"
          usual={width}
          placeholder="A thin line"
          value={piece.width}
          onChange={(given) => onChange({ width: given || (width && lengthInUnits(board, width)), oneWay: undefined })}
        />
      )}
      {!drawn.area && piece.id !== undefined && (
        <Segments
          label="Acts from"
          options={WAYS}
          value={piece.oneWay ?? ""}
          onChange={(way) => onChange({ oneWay: way || undefined })}
        />
      )}
    </>
  );
}
