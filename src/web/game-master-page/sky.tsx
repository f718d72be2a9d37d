// Day, night, pitch dark and fog: pieces of terrain that cover the whole map.
import { CloudFog, Eclipse, type LucideIcon, Moon, Sun } from "lucide-react";
import type { ReactElement } from "react";
import type { Scene } from "../../index.ts";
import { SKIES } from "../../rules/index.ts";
import { coversWholeMap, type Level, type Piece } from "../../scene/index.ts";
import { thingsOn } from "../editing/on-level.ts";
import { useShownLevel } from "../stage/level.ts";
import { IconButton } from "../ui/buttons.tsx";
import { idsOf } from "./selection.ts";
import { useTable } from "./table.ts";

interface Sky {
  readonly label: string;
  readonly icon: LucideIcon;
  readonly type?: string;
}

const HOURS: readonly Sky[] = [
  { label: "Day", icon: Sun },
  { label: "Night", icon: Moon, type: SKIES.night },
  { label: "Pitch dark", icon: Eclipse, type: SKIES.dark },
];
const FOG: Sky = { label: "Fog", icon: CloudFog, type: SKIES.fog };

function overAll(scene: Scene, level: Level, skies: readonly Sky[]): Piece[] {
  return thingsOn(scene, level).terrain.filter(
    ({ kind, data }) => skies.some(({ type }) => type === kind.type) && coversWholeMap(data) && !data.altitude,
  );
}

/** They act on every level, unless the one shown has a sky of its own, as a dark cellar does. */
export function SkyButtons(): ReactElement | null {
  const { scene, edit } = useTable();
  const level = useShownLevel(scene.board);
  const { terrain: types } = scene.board.rules;
  if (!Object.values(SKIES).every((type) => type in types)) return null;
  const hour = HOURS.findLast((sky) => overAll(scene, level, [sky]).length > 0) ?? HOURS[0];
  const foggy = overAll(scene, level, [FOG]).length > 0;
  const change = (among: readonly Sky[], type: string | undefined): unknown =>
    edit((now) => {
      const all = overAll(now, level, among);
      const own = all.filter(({ kind }) => kind.level);
      const terrain = own.length > 0 ? own : all;
      if (terrain.map(({ kind }) => kind.type).join() === (type ?? "")) return undefined;
      return { remove: idsOf({ terrain }), add: { terrain: type ? [{ type, level: own[0]?.data.level }] : [] } };
    });
  const button = (sky: Sky, isSelected: boolean, onPress: () => void): ReactElement => (
    <IconButton
      key={sky.label}
      icon={sky.icon}
      label={sky.label}
      tip={sky.type && `${sky.label}. ${types[sky.type].summary}`}
      {...{ isSelected, onPress }}
    />
  );
  return (
    <div className="bar floating sky">
      {HOURS.map((sky) => button(sky, sky === hour, () => change(HOURS, sky.type)))}
      <hr />
      {button(FOG, foggy, () => change([FOG], foggy ? undefined : FOG.type))}
    </div>
  );
}
