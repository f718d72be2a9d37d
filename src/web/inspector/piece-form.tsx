// A piece's settings, made from its type's entry in the pack.
import type { ReactElement } from "react";
import { isClosed } from "../../geometry/index.ts";
import type { PieceData } from "../../index.ts";
import type { Setting, SettingValue, TerrainType } from "../../rules/index.ts";
import { type Board, lengthInUnits } from "../../scene/index.ts";
import { hasEffect, joinsLevels } from "../editing/on-level.ts";
import { useTable } from "../game-master-page/table.ts";
import { inWords, NumberField, optionsOf, Segments, Select, SharedChips, Switch } from "../ui/fields.tsx";
import { common, toggled } from "../ui/mixed.ts";
import { LengthField } from "./lengths.tsx";
import type { Change } from "./light-form.tsx";

export const nameOfType = ({ rules }: Board, type: string): string => inWords(rules.terrain[type].name ?? type);

/** Two letters are an abbreviation, such as DC. */
export const labelOfSetting = (name: string): string => (name.length <= 2 ? name.toUpperCase() : inWords(name));

interface SettingProps {
  name: string;
  setting: Setting;
  pieces: readonly PieceData[];
  change: Change<PieceData>;
}

/** More choices than this do not fit side by side. */
const MOST_SEGMENTS = 3;

function SettingField({ name, setting, pieces, change }: SettingProps): ReactElement {
  const { board } = useTable().scene;
  const onChange = (value: SettingValue | undefined): unknown => change(() => ({ [name]: value }));
  const settled = (piece: PieceData) => piece[name] ?? setting.default;
  const number = common(pieces, (piece) => piece[name] as number | undefined);
  const shared = { label: labelOfSetting(name), hint: setting.summary, onChange };
  switch (setting.kind) {
    case "flag":
      return <Switch {...shared} value={common(pieces, (piece) => Boolean(settled(piece)))} />;
    case "choice": {
      const options = optionsOf(setting.choices);
      const chosen = common(pieces, (piece) => String(settled(piece) ?? ""));
      if (setting.default === undefined) options.unshift({ value: "", label: "None" });
      const Field = options.length > MOST_SEGMENTS ? Select : Segments;
      return <Field {...shared} options={options} value={chosen} onChange={(next) => onChange(next || undefined)} />;
    }
    case "senses": {
      const sensesOf = (piece: PieceData) => (settled(piece) ?? []) as string[];
      return (
        <SharedChips
          label={shared.label}
          hint={shared.hint}
          options={optionsOf(Object.keys(board.rules.senses))}
          lists={pieces.map(sensesOf)}
          onToggle={(sense, wanted) => change((piece) => ({ [name]: toggled(sensesOf(piece), sense, wanted) }))}
        />
      );
    }
    case "number":
      return (
        <NumberField {...shared} min={setting.min} max={setting.max} placeholder={setting.default} value={number} />
      );
    case "length": {
      const [min, max] = [setting.min, setting.max].map((limit) => limit && lengthInUnits(board, limit));
      return <LengthField {...shared} {...{ min, max }} usual={setting.default} placeholder="Not set" value={number} />;
    }
  }
}

/** What a piece's shape lets it have beside its type's settings. */
export interface Drawn {
  readonly area: boolean;
  readonly line: boolean;
}

const ELEVATION: Setting = { kind: "length", summary: "The height of the ground here." };
const HEIGHT: Setting = { kind: "length", min: 0, summary: "Leave it out to reach the next level." };
const ALTITUDE: Setting = {
  kind: "length",
  min: 0,
  default: 0,
  summary: "How far above its level’s ground it starts.",
};
const WAYS = [
  { value: "", label: "Both sides" },
  { value: "left", label: "Left" },
  { value: "right", label: "Right" },
] as const;

/** In squares: the width that a line of this type has until it is given one. A thin line has none. */
export const usualWidth = ({ form, lineWidth }: TerrainType): number | undefined =>
  lineWidth ?? (form === "area" ? 1 : undefined);

function settingsOf(type: TerrainType, { area }: Drawn): Record<string, Setting> {
  const { settings = {} } = type;
  return {
    ...settings,
    ...(!hasEffect(type, "supports") && !joinsLevels(type) && { height: settings.height ?? HEIGHT }),
    ...(!joinsLevels(type) && { altitude: settings.altitude ?? ALTITUDE }),
    ...(area && { elevation: settings.elevation ?? ELEVATION }),
  };
}

const hasWidth = ({ form }: TerrainType, { line }: Drawn): boolean => line && form !== "line";

/** The names of what the form would ask for a new piece. */
export function fieldsOf(type: TerrainType, drawn: Drawn): string[] {
  return [...Object.keys(settingsOf(type, drawn)), ...(hasWidth(type, drawn) ? ["width"] : [])];
}

interface PieceFormProps {
  /** At least one, all of one type. */
  pieces: readonly PieceData[];
  drawn: Drawn;
  /** Whether they are all thin lines on the map, which may act from one side only. */
  thin?: boolean;
  change: Change<PieceData>;
}

export function PieceForm({ pieces, drawn, thin, change }: PieceFormProps): ReactElement {
  const { board } = useTable().scene;
  const type = board.rules.terrain[pieces[0].type];
  const width = usualWidth(type);
  // Only a thin line acts from one side, and only a wide one has an elevation.
  const widen = (given: number | undefined): Partial<PieceData> =>
    given || width
      ? { width: given || (width && lengthInUnits(board, width)), oneWay: undefined }
      : { width: undefined, elevation: undefined };
  return (
    <>
      {Object.entries(settingsOf(type, drawn)).map(([name, setting]) => (
        <SettingField key={name} {...{ name, setting, pieces, change }} />
      ))}
      {hasWidth(type, drawn) && (
        <LengthField
          label="Width"
          usual={width}
          placeholder="A thin line"
          value={common(pieces, (piece) => piece.width)}
          onChange={(given) => change(() => widen(given))}
        />
      )}
      {thin && pieces.every(({ line }) => line && isClosed(line)) && (
        <Switch
          label="Solid inside"
          hint="A pillar or a statue: a player who sees it is shown all of it."
          value={common(pieces, ({ solidInside }) => solidInside ?? false)}
          onChange={(solid) => change(() => ({ solidInside: solid || undefined }))}
        />
      )}
      {thin && (
        <Segments
          label="Acts from"
          options={WAYS}
          value={common(pieces, ({ oneWay }) => oneWay ?? "")}
          onChange={(way) => change(() => ({ oneWay: way || undefined }))}
        />
      )}
    </>
  );
}
