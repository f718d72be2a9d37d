// What the map shows about the creature in hand: what it perceives, where it would be seen, or where to attack from.
import { Layers } from "lucide-react";
import type { ReactElement } from "react";
import { IconButton } from "../../ui/buttons.tsx";
import { Segments } from "../../ui/fields.tsx";
import { defineShortcut, useShortcut } from "../../ui/shortcuts.ts";
import { createStore, useStore } from "../../ui/store.ts";
import { Flyout } from "../../ui/surfaces.tsx";

const LENSES = [
  { value: "sight", label: "Sight", hint: "What it perceives: clear, striped where partly concealed, dark where not." },
  { value: "danger", label: "Danger", hint: "How many foes would perceive it at each place." },
] as const;

export const lens = createStore<(typeof LENSES)[number]["value"]>("sight");

const DANGER = defineShortcut("Play", "Show where foes would perceive it", "D");

export function LensButton(): ReactElement {
  const shown = useStore(lens);
  useShortcut(DANGER, () => lens.set(shown === "danger" ? "sight" : "danger"));
  const label = "Show on the map";
  const { hint } = LENSES.find(({ value }) => value === shown) ?? {};
  return (
    <Flyout label={label} side="top" button={<IconButton icon={Layers} label={label} tipSide="top" />}>
      <Segments label={label} hint={hint} value={shown} options={LENSES} onChange={lens.set} />
    </Flyout>
  );
}
