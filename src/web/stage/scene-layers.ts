// The layers that every page has. Each is painted again only when what it shows has changed.

import type { Scene } from "../../index.ts";
import {
  type CreatureOptions,
  type LightingOptions,
  type MapOptions,
  type MapPicture,
  paintCreatures,
  paintLighting,
  paintMap,
  showsOn,
} from "../../render/index.ts";
import type { Creature, Level } from "../../scene/index.ts";
import { useStore } from "../ui/store.ts";
import { ORDER, type Paint, useLayer } from "./layers.ts";
import { useShownLevel } from "./level.ts";
import { gliding, preview } from "./preview.ts";

/** Gives each level's picture. */
type Pictures = (level: Level) => MapPicture | undefined;

/** The options that say which level is painted, and over what. */
function useLevelOptions({ board }: Scene, pictureOf: Pictures): MapOptions {
  const level = useShownLevel(board);
  return { level, picture: pictureOf(level), picturesBelow: pictureOf };
}

/** `picturesRestOn` lists what `pictureOf`, and any function that it gives, read. */
export function useMapLayer(
  scene: Scene,
  pictureOf: Pictures,
  picturesRestOn: readonly unknown[],
  style: MapOptions,
): void {
  const options = { ...style, ...useLevelOptions(scene, pictureOf) };
  const { level, grid, tracing, secrets } = options;
  const restsOn = [scene.terrain, scene.data.picture, level, grid, tracing, secrets, ...picturesRestOn];
  useLayer({ order: ORDER.map, still: true, restsOn }, ({ surface }) => paintMap(surface, scene, options));
}

export function useLightLayer(scene: Scene, pictureOf: Pictures, style: LightingOptions): void {
  const options = { ...style, ...useLevelOptions(scene, pictureOf), fieldsBelow: () => style.field };
  const carried = scene.creatures.flatMap(({ at, level, altitude, light }) =>
    light ? [at, level.id, altitude, light] : [],
  );
  const restsOn = [
    scene.terrain,
    scene.lights,
    JSON.stringify([carried, scene.board.levels.map((level) => pictureOf(level) !== undefined)]),
    options.level,
    options.secrets,
    options.lamps,
    options.field,
  ];
  useLayer({ order: ORDER.light, still: true, restsOn }, ({ surface }) => paintLighting(surface, scene, options));
}

/** Those who are dragged or glide have layers of their own, so that a crowd is not painted again at every step. */
export function useCreatureLayer(scene: Scene, drawn: readonly Creature[], style: Omit<CreatureOptions, "only">): void {
  const options = { ...style, level: useShownLevel(scene.board) };
  const movedIn = (shown: Scene | undefined): string[] =>
    shown
      ? drawn.filter((creature) => creature !== (shown.creatureById.get(creature.id) ?? creature)).map(({ id }) => id)
      : [];
  const moved = new Set<string>(JSON.parse(useStore(preview, (shown) => JSON.stringify(movedIn(shown)))));
  const onTheWay = new Set<string>(JSON.parse(useStore(gliding, (tokens) => JSON.stringify([...tokens.keys()]))));
  const resting = new Set(drawn.map(({ id }) => id).filter((id) => !moved.has(id) && !onTheWay.has(id)));
  const glide: Paint = ({ surface }) => {
    const creatures = [...gliding.get().values()].flatMap((token) => (token && !moved.has(token.id) ? token : []));
    // A token is seen to come and go where it is on the level shown, or was drawn anyway.
    const only = new Set(
      creatures
        .filter((token) => showsOn(scene, options.level, token) || drawn.some(({ id }) => id === token.id))
        .map(({ id }) => id),
    );
    paintCreatures(surface, { ...scene, creatures }, { ...options, only });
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
