// Pointing at a creature, by mouse, finger or keys, and the sight line to it.
import { useEffect } from "react";
import { distanceBetween } from "../../../geometry/index.ts";
import { paintOverlays, sightLineOf } from "../../../render/index.ts";
import type { Creature } from "../../../scene/index.ts";
import { CANCEL, stepRound } from "../../stage/keyboard.ts";
import { ORDER, useLayer } from "../../stage/layers.ts";
import { creatureAt } from "../../stage/picking.ts";
import { isPressed, type Pointer, pointer, usePointer } from "../../stage/pointer.ts";
import { preview } from "../../stage/preview.ts";
import { uncover } from "../../stage/uncover.ts";
import { defineShortcut, useShortcut } from "../../ui/shortcuts.ts";
import { useStore } from "../../ui/store.ts";
import { usePlay } from "../play.ts";
import { target, useRuling } from "./ruling.ts";

const NEXT_TARGET = defineShortcut("Play", "Ruling on the next creature", "R");
const PREVIOUS_TARGET = defineShortcut("Play", "Ruling on the one before", "Shift+R");

/** A pointer that only crosses a creature, on its way to the card, leaves the ruling alone. */
const LINGER_MS = 70;

/** A finger cannot hover, so its first tap on a creature asks for the ruling, and only a second goes on to the tool. */
export function usePointing(): void {
  const { scene, who } = usePlay();
  const otherAt = (at: Pointer): string | undefined => {
    const found = who && creatureAt(scene.creatures, at);
    return found === who ? undefined : found?.id;
  };
  const hovered = useStore(pointer, (at) => (at && at.kind !== "touch" && !isPressed() ? otherAt(at) : undefined));
  useEffect(() => {
    if (hovered === undefined) return;
    const timer = setTimeout(() => target.set(hovered), LINGER_MS);
    return () => clearTimeout(timer);
  }, [hovered]);
  usePointer({
    priority: 10,
    click(at) {
      const tapped = at.kind === "touch" ? otherAt(at) : undefined;
      if (tapped === undefined || tapped === target.get()) return false;
      target.set(tapped);
      return true;
    },
  });

  const cycle = (from: Creature, by: number): void => {
    const away = ({ at }: Creature): number => distanceBetween(at, from.at);
    const others = scene.creatures.filter((other) => other !== from).sort((a, b) => away(a) - away(b));
    const position = others.findIndex(({ id }) => id === target.get());
    const next = stepRound(others, position, by);
    target.set(next?.id);
    if (next) uncover(next.at);
  };
  useShortcut(NEXT_TARGET, who && (() => cycle(who, 1)));
  useShortcut(PREVIOUS_TARGET, who && (() => cycle(who, -1)));

  const ruling = useRuling();
  useShortcut(CANCEL, ruling && (() => target.set(undefined)), 5);
  useLayer(
    { order: ORDER.lines, restsOn: [ruling] },
    ruling
      ? ({ surface }) => paintOverlays(surface, preview.get() ?? scene, [sightLineOf(scene.board, ruling.look)])
      : undefined,
  );
}
