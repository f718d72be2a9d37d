import { useMemo } from "react";
import { exploredOn, lastSeenIn } from "../../play/index.ts";
import type { MapPicture } from "../../render/index.ts";
import type { Level } from "../../scene/index.ts";
import { loadCreaturePicture, TiledPicture } from "../connection/index.ts";
import { usePlay } from "../gameplay/play.ts";
import { ringsOf } from "../gameplay/sight/knowledge.ts";
import { useNightEyes } from "../gameplay/sight/vision.ts";
import { useDrawnCreatures } from "../levels/tokens.ts";
import { usePortraits } from "../stage/pictures.ts";
import { useCreatureLayer, useLightLayer, useMapLayer } from "../stage/scene-layers.ts";
import { useStore } from "../ui/store.ts";
import { useSeat } from "./seat.tsx";

/** The scene as the seat knows it, over the explored part of its picture. */
export function SeatLayers(): null {
  const seat = useSeat();
  const { connection, pictures, view } = seat;
  const play = usePlay();
  const { scene, who } = play;
  const { link } = connection;
  const tiles = useMemo(() => new TiledPicture(link), [link]);
  const arrivals = useStore(tiles);
  const pictureOf = (level: Level): MapPicture | undefined => tiles.painter(seat, level.id);
  const explored = pictures.map(({ level }) => exploredOn(view, level)?.fog.explored);
  useMapLayer(scene, pictureOf, [pictures, arrivals, ...explored], { secrets: false });
  useLightLayer(scene, pictureOf, { secrets: false, field: useNightEyes(play) });
  useCreatureLayer(scene, useDrawnCreatures(play), {
    selected: new Set(who && view.controls.length > 1 ? [who.id] : []),
    rings: ringsOf(play),
    pictures: usePortraits([...scene.data.creatures, ...lastSeenIn(view)], (src) => loadCreaturePicture(link, src)),
  });
  return null;
}
