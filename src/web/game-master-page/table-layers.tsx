import { onLevel } from "../../scene/index.ts";
import { pictureOn } from "../editing/levels.ts";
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
  const shown = onLevel(scene, level);
  const src = pictureOn(whole, level)?.src;
  const picture = usePictures([src], load).get(src ?? "");
  useMapLayer(shown, {
    picture,
    secrets,
    ...useStore(mapStyle),
  });
  useLightLayer(shown, { picture, secrets, field: useNightEyes(play) });
  useCreatureLayer(scene, useDrawnCreatures(play), {
    selected: new Set(useStore(selection).creatures),
    rings: ringsOf(play),
    pictures: usePortraits(scene.data.creatures, load),
  });
  return null;
}
