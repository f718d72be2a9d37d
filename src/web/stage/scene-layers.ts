// The layers that every page has. Each is painted again only when what it shows has changed.
import { type CreatureOptions, paintCreatures } from "../../render/creatures.ts";
import { type LightingOptions, paintLighting } from "../../render/lighting.ts";
import { type MapOptions, paintMap } from "../../render/map.ts";
import type { Scene } from "../../scene/scene.ts";
import { ORDER, useLayer } from "./layers.ts";
import { preview } from "./preview.ts";

/** Where the picture is a function that paints it, `pictureRestsOn` lists what that reads. */
export function useMapLayer(scene: Scene, options: MapOptions = {}, pictureRestsOn?: readonly unknown[]): void {
  const { picture, grid, tracing, secrets } = options;
  const restsOn = [scene.terrain, scene.data.picture, grid, tracing, secrets, ...(pictureRestsOn ?? [picture])];
  useLayer({ order: ORDER.map, still: true, restsOn }, ({ surface }) => paintMap(surface, scene, options));
}

export function useLightLayer(scene: Scene, options: LightingOptions = {}): void {
  const carried = JSON.stringify(scene.creatures.flatMap(({ at, light }) => (light ? [at, light] : [])));
  const restsOn = [
    scene.terrain,
    scene.lights,
    carried,
    options.picture !== undefined,
    options.secrets,
    options.lamps,
    options.field,
  ];
  useLayer({ order: ORDER.light, still: true, restsOn }, ({ surface }) => paintLighting(surface, scene, options));
}

/** `faintIn` is asked again as a drag goes on. */
export function useCreatureLayer(
  scene: Scene,
  { faintIn, ...options }: CreatureOptions & { faintIn?: (scene: Scene) => CreatureOptions["faint"] } = {},
): void {
  useLayer({ order: ORDER.creatures, watch: [preview] }, ({ surface }) => {
    const shown = preview.get() ?? scene;
    paintCreatures(surface, shown, { faint: faintIn?.(shown), ...options });
  });
}
