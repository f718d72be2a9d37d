// Day, night, pitch dark and fog: pieces of terrain that cover the whole map.
import { CloudFog, Eclipse, type LucideIcon, Moon, Sun } from "lucide-react";
import type { ReactElement } from "react";
import type { Scene } from "../../index.ts";
import { SKIES } from "../../rules/index.ts";
import { coversWholeMap, type Piece } from "../../scene/index.ts";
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

function overAll({ terrain }: Scene, skies: readonly Sky[]): Piece[] {
  return terrain.pieces.filter(
    ({ kind, data }) => skies.some(({ type }) => type === kind.type) && coversWholeMap(data),
  );
}

export function SkyButtons(): ReactElement | null {
  const { scene, edit } = useTable();
  const { terrain: types } = scene.board.rules;
  if (!Object.values(SKIES).every((type) => type in types)) return null;
  const hour = HOURS.findLast((sky) => overAll(scene, [sky]).length > 0) ?? HOURS[0];
  const foggy = overAll(scene, [FOG]).length > 0;
  const change = (among: readonly Sky[], type: string | undefined): unknown =>
    edit((now) => {
      const terrain = overAll(now, among);
      if (terrain.map(({ kind }) => kind.type).join() === (type ?? "")) return undefined;
      return { remove: idsOf({ terrain }), add: { terrain: type ? [{ type }] : [] } };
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
