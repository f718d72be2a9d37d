// What creatures perceive, shaded on the map. It follows a creature that is being dragged.
import { useMemo } from "react";
import { type FieldLayer, fieldOfView } from "../../../referee/sight/field.ts";
import { paintField } from "../../../render/field.ts";
import type { Brush } from "../../../render/surface.ts";
import type { Scene } from "../../../scene/scene.ts";
import { ORDER, useLayer } from "../../stage/layers.ts";
import { preview } from "../../stage/preview.ts";

type Fields = WeakMap<Scene, Map<string, readonly FieldLayer[]>>;

function layersOf(fields: Fields, scene: Scene, who: string): readonly FieldLayer[] {
  const known = fields.get(scene) ?? new Map<string, readonly FieldLayer[]>();
  const layers = known.get(who) ?? fieldOfView(scene, { who }).layers;
  fields.set(scene, known.set(who, layers));
  return layers;
}

/** Leaves clear what any of the observers perceives clearly, stripes what is partly concealed, and darkens the rest. */
export function useVisionLayer(scene: Scene, observers: readonly string[]): void {
  const fields = useMemo<Fields>(() => new WeakMap(), []);
  const paint = ({ surface }: Brush): void => {
    const moved = preview.get() ?? scene;
    const layers = observers.flatMap((who) => {
      const [before, after] = [scene, moved].map(({ creatureById }) => creatureById.get(who));
      return before && after ? layersOf(fields, before === after ? scene : moved, who) : [];
    });
    paintField(surface, scene, { layers });
  };
  const restsOn = [scene, observers.join("\n")];
  useLayer({ order: ORDER.vision, watch: [preview], restsOn }, observers.length > 0 ? paint : undefined);
}
