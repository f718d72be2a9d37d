import { usePictures, usePortraits } from "../stage/pictures.ts";
import { useCreatureLayer, useLightLayer, useMapLayer } from "../stage/scene-layers.ts";
import { useStore } from "../ui/store.ts";
import { mapStyle } from "./map-style.ts";
import { selection } from "./selection.ts";
import { useTable } from "./table.ts";

/** The whole scene, as the game master sees it. */
export function TableLayers(): null {
  const { id, api, scene } = useTable();
  const load = (src: string): Promise<ImageBitmap> => api.loadPicture(id, src);
  const src = scene.data.picture?.src;
  const picture = usePictures([src], load).get(src ?? "");
  useMapLayer(scene, { picture, ...useStore(mapStyle) });
  useLightLayer(scene, { picture });
  useCreatureLayer(scene, { selected: new Set(useStore(selection).creatures), pictures: usePortraits(scene, load) });
  return null;
}
