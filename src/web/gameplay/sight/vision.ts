// What creatures perceive, shaded on the map. It follows a creature that is being dragged.

import { useMemo } from "react";
import { boxAround, cornersOf } from "../../../geometry/index.ts";
import type { FieldLayer, Scene } from "../../../index.ts";
import { memoize } from "../../../memoize.ts";
import { type Fog, previewField, ringsOfFog, sensesInDarkness, unperceivedBy } from "../../../play/index.ts";
import {
  addCircle,
  type Brush,
  type FieldLayers,
  faded,
  fill,
  isOnScreen,
  paintRemembered,
  REMEMBERED,
  shadeField,
  stroke,
  tokenRadius,
  UNSEEN,
  WHITE,
} from "../../../render/index.ts";
import { inUnits } from "../../../scene/index.ts";
import { ORDER, useLayer } from "../../stage/layers.ts";
import { preview } from "../../stage/preview.ts";
import { useStore } from "../../ui/store.ts";
import type { Gameplay } from "../play.ts";
import { lens } from "../tactics/lens.tsx";
import { fogOptionsOf } from "./knowledge.ts";

/** Dims, and rings with dashes, those whom the game master's creature in hand does not perceive. */
export function useUnseenLayer({ scene: settled, game, who }: Gameplay): void {
  const paint = (brush: Brush): void => {
    const { pen, pixel } = brush;
    const scene = preview.get() ?? settled;
    const observer = scene.creatureById.get(who?.id ?? "");
    if (!game || !observer || lens.get() === "map") return;
    const inSight = scene.creatures.filter(({ at, size }) => isOnScreen(brush, boxAround([at]), size));
    pen.beginPath();
    for (const { at, size } of unperceivedBy(game, scene, observer, inSight))
      addCircle(pen, ...at, (tokenRadius(brush, size) + 1) * pixel);
    fill(pen, faded(UNSEEN, 0.5));
    stroke(pen, faded(WHITE, 0.85), 1.5 * pixel, [4 * pixel, 3 * pixel]);
  };
  useLayer({ order: ORDER.creatures + 1, watch: [preview, lens], restsOn: [game, who] }, game && who && paint);
}

/**
 * A `field` for the lighting, which thins the dark while the vision layer shows senses that see through it. It takes
 * in the whole map, so that a drag need not paint the lights again.
 */
export function useNightEyes({ scene, view, who }: Gameplay): FieldLayers | undefined {
  const { board, creatures } = scene;
  const observers = creatures.filter(({ side }) => view.sides.includes(side));
  // The game master must be able to read the map under a creature's view.
  const wanted = view.squares ? observers.some((observer) => sensesInDarkness(scene, observer)) : who !== undefined;
  return useMemo(() => {
    const all = [cornersOf(board.bounds).map((corner) => inUnits(board, corner))];
    return wanted ? { layers: [{ perceived: all, clear: all }] } : undefined;
  }, [board, wanted]);
}

/** The opacity of the shade over what the game master's creature does not perceive. The map stays readable under it. */
const MASTERS_SHADE = 0.42;

/**
 * Leaves clear what any of the observers perceives clearly, stripes what is partly concealed, and shades the rest. A seat
 * is sent that, as its `fog`, and works out only what it would perceive from where a creature is being dragged.
 */
export function useVisionLayer(scene: Scene, observers: readonly string[], fog: Fog | undefined): void {
  const fields = useMemo(() => memoize((_: Scene) => new Map<string, readonly FieldLayer[]>()), []);
  const isPreviewed = useStore(preview, (moved) => moved !== undefined);
  const paintSent =
    fog &&
    ((brush: Brush) =>
      paintRemembered(brush, fogOptionsOf(scene), {
        perceived: ringsOfFog(fog.perceived),
        clear: ringsOfFog(fog.clear),
      }));
  useLayer(
    { order: ORDER.vision, still: true, restsOn: [scene.terrain, fog?.perceived, fog?.clear] },
    isPreviewed ? undefined : paintSent,
  );

  const layersOf = (shown: Scene, who: string): readonly FieldLayer[] => {
    const found = fields(shown).get(who) ?? previewField(shown, who);
    fields(shown).set(who, found);
    return found;
  };
  const paint = (brush: Brush): void => {
    const moved = preview.get() ?? scene;
    const all = observers.flatMap((who) => {
      const [before, after] = [scene, moved].map(({ creatureById }) => creatureById.get(who));
      return before && after ? layersOf(before === after ? scene : moved, who) : [];
    });
    shadeField(brush, { layers: all }, fog ? REMEMBERED : { unseen: MASTERS_SHADE });
  };
  const restsOn = [scene, observers.join("\n")];
  const shown = fog ? isPreviewed : observers.length > 0;
  useLayer({ order: ORDER.vision, watch: [preview], restsOn }, shown ? paint : undefined);
}
