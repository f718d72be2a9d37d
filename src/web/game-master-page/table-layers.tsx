import type { Picture } from "../../render/index.ts";
import type { Level } from "../../scene/index.ts";
import { pictureOn } from "../../scene/index.ts";
import { knowsAll, usePlay } from "../gameplay/play.ts";
import { ringsOf } from "../gameplay/sight/knowledge.ts";
import { useNightEyes } from "../gameplay/sight/vision.ts";
import { useDrawnCreatures } from "../levels/tokens.ts";
import { useShownLevel } from "../stage/level.ts";
import { usePictures, usePortraits } from "../stage/pictures.ts";
import { useCreatureLayer, useLightLayer, useMapLayer } from "../stage/scene-layers.ts";
import { useStore } from "../ui/store.ts";
import { mapStyle } from "./map-style.ts";
import { selection } from "./selection.ts";
import { useTable } from "./table.ts";

/** The whole scene, or the part of it that a creature knows. */
export function TableLayers(): null {
  const { id, api, scene: whole } = useTable();
  const play = usePlay();
  const { scene } = play;
  const secrets = knowsAll(play);
  const load = (src: string): Promise<ImageBitmap> => api.loadPicture(id, src);
  const level = useShownLevel(scene.board);
  // Seen as a creature knows it, the scene has stand-ins for its pictures, and none for a level that is unseen.
  const srcOf = (each: Level): string | undefined => pictureOn(scene, each) && pictureOn(whole, each)?.src;
  const pictures = usePictures(
    scene.board.levels
      .filter(({ elevation }) => elevation <= level.elevation)
      .reverse()
      .map(srcOf),
    load,
  );
  const pictureOf = (each: Level): Picture | undefined => pictures.get(srcOf(each) ?? "");
  useMapLayer(scene, pictureOf, [pictures, whole.data.picture, whole.data.levels], { secrets, ...useStore(mapStyle) });
  useLightLayer(scene, pictureOf, { secrets, field: useNightEyes(play) });
  useCreatureLayer(scene, useDrawnCreatures(play), {
    selected: new Set(useStore(selection).creatures),
    rings: ringsOf(play),
    pictures: usePortraits(scene.data.creatures, load),
  });
  return null;
}
