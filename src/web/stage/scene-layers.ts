// The layers that every page has. Each is painted again only when what it shows has changed.

import type { Scene } from "../../index.ts";
import {
  type CreatureOptions,
  type LightingOptions,
  type MapOptions,
  paintCreatures,
  paintLighting,
  paintMap,
} from "../../render/index.ts";
import type { Creature } from "../../scene/index.ts";
import { useStore } from "../ui/store.ts";
import { ORDER, type Paint, useLayer } from "./layers.ts";
import { gliding, preview } from "./preview.ts";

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

/** Those who are dragged or glide have layers of their own, so that a crowd is not painted again at every step. */
export function useCreatureLayer(
  scene: Scene,
  drawn: readonly Creature[],
  options: Omit<CreatureOptions, "only"> = {},
): void {
  const movedIn = (shown: Scene | undefined): string[] =>
    (shown?.creatures ?? []).filter((creature) => creature !== scene.creatureById.get(creature.id)).map(({ id }) => id);
  const moved = new Set<string>(JSON.parse(useStore(preview, (shown) => JSON.stringify(movedIn(shown)))));
  const onTheWay = new Set<string>(JSON.parse(useStore(gliding, (tokens) => JSON.stringify([...tokens.keys()]))));
  const resting = new Set(drawn.map(({ id }) => id).filter((id) => !moved.has(id) && !onTheWay.has(id)));
  const glide: Paint = ({ surface }) => {
    const creatures = [...gliding.get().values()].flatMap((token) => (token && !moved.has(token.id) ? token : []));
    paintCreatures(surface, { ...scene, creatures }, options);
  };
  useLayer({ order: ORDER.creatures + 2, watch: [gliding] }, onTheWay.size > 0 ? glide : undefined);
  useLayer({ order: ORDER.creatures }, ({ surface }) => paintCreatures(surface, scene, { ...options, only: resting }));
  useLayer(
    { order: ORDER.creatures + 2, watch: [preview] },
    moved.size > 0
      ? ({ surface }) => paintCreatures(surface, preview.get() ?? scene, { ...options, only: moved })
      : undefined,
  );
}
