// What the map shows about the creature in hand: what it perceives, where it would be seen, or where to attack from.
import { Layers, Map as MapIcon, ScanEye, ShieldAlert, Target } from "lucide-react";
import type { ReactElement } from "react";
import { IconButton } from "../../ui/buttons.tsx";
import { defineShortcut, useShortcut } from "../../ui/shortcuts.ts";
import { createStore } from "../../ui/store.ts";
import { Menu, MenuItem } from "../../ui/surfaces.tsx";
import { knowsAll, usePlay } from "../play.ts";

type MapOverlay = "sight" | "danger" | "vantage" | "map";

export const lens = createStore<MapOverlay>("sight");

/** While danger is shown, whether a route trades distance against time in sight. */
export const keepingCover = createStore(true);

const DANGER = defineShortcut("Play", "Danger: where foes would perceive it", "D");
const VANTAGE = defineShortcut("Play", "Vantage: where to attack from", "Shift+A");

export function LensButton(): ReactElement {
  const master = knowsAll(usePlay());
  const toggle = (wanted: MapOverlay): void => lens.set(lens.get() === wanted ? "sight" : wanted);
  useShortcut(DANGER, () => toggle("danger"));
  useShortcut(VANTAGE, () => toggle("vantage"));
  return (
    <Menu button={<IconButton icon={Layers} label="Show on the map" tipSide="top" />}>
      <MenuItem icon={ScanEye} label="Sight: what it perceives" onAction={() => lens.set("sight")} />
      <MenuItem icon={ShieldAlert} label={DANGER.label} shortcut={DANGER} onAction={() => lens.set("danger")} />
      <MenuItem icon={Target} label={VANTAGE.label} shortcut={VANTAGE} onAction={() => lens.set("vantage")} />
      {master && <MenuItem icon={MapIcon} label="Only the map" onAction={() => lens.set("map")} />}
    </Menu>
  );
}
