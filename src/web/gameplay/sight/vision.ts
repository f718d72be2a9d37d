// What creatures perceive, shaded on the map. It follows a creature that is being dragged.

import { useMemo } from "react";
import { boxAround, cornersOf } from "../../../geometry/index.ts";
import type { FieldLayer, Scene } from "../../../index.ts";
import { memoize } from "../../../memoize.ts";
import {
  exploredOn,
  previewField,
  ringsOfFog,
  sensesInDarkness,
  unperceivedBy,
  type View,
} from "../../../play/index.ts";
import {
  addCircle,
  type Brush,
  eachLevelInView,
  type FieldLayers,
  faded,
  fill,
  isOnScreen,
  paintRemembered,
  REMEMBERED,
  shadeField,
  stroke,
  UNSEEN,
  WHITE,
} from "../../../render/index.ts";
import { inUnits, type Level } from "../../../scene/index.ts";
import { ORDER, useLayer } from "../../stage/layers.ts";
import { chosenLevel, useShownLevel } from "../../stage/level.ts";
import { drawnFromElsewhere, tokensShown } from "../../stage/picking.ts";
import { preview } from "../../stage/preview.ts";
import { useStore } from "../../ui/store.ts";
import type { Gameplay } from "../play.ts";
import { lens } from "../tactics/lens.tsx";
import { fogOptionsOf, fogsOf } from "./knowledge.ts";

/** Dims, and rings with dashes, those whom the game master's creature in hand does not perceive. */
export function useUnseenLayer({ scene: settled, game, who }: Gameplay): void {
  const paint = (brush: Brush): void => {
    const { pen, pixel } = brush;
    const scene = preview.get() ?? settled;
    const observer = scene.creatureById.get(who?.id ?? "");
    if (!game || !observer || lens.get() === "map") return;
    const tokens = tokensShown(brush, scene.creatures).filter(({ at, creature }) =>
      isOnScreen(brush, boxAround([at]), creature.size),
    );
    const missed = new Set(
      unperceivedBy(
        game,
        scene,
        observer,
        tokens.map(({ creature }) => creature),
      ),
    );
    pen.beginPath();
    for (const { creature, at, radius } of tokens)
      if (missed.has(creature)) addCircle(pen, ...at, (radius + 1) * pixel);
    fill(pen, faded(UNSEEN, 0.5));
    stroke(pen, faded(WHITE, 0.85), 1.5 * pixel, [4 * pixel, 3 * pixel]);
  };
  useLayer(
    { order: ORDER.creatures + 1, watch: [preview, lens, chosenLevel, drawnFromElsewhere], restsOn: [game, who] },
    game && who && paint,
  );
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
export function useVisionLayer(scene: Scene, observers: readonly string[], view: View): void {
  const fields = useMemo(() => memoize((_: Scene) => new Map<string, readonly FieldLayer[]>()), []);
  const isPreviewed = useStore(preview, (moved) => moved !== undefined);
  const shown = useShownLevel(scene.board);
  const isSent = view.fog !== undefined;
  const paintSent = (brush: Brush): void =>
    eachLevelInView(brush, scene, shown, (level) => {
      const { perceived = {}, clear = {} } = exploredOn(view, level.id)?.fog ?? {};
      paintRemembered(brush, fogOptionsOf(scene, level), {
        perceived: ringsOfFog(perceived),
        clear: ringsOfFog(clear),
      });
    });
  const sent = fogsOf(view).flatMap(({ perceived, clear }) => [perceived, clear]);
  useLayer(
    { order: ORDER.vision, still: true, restsOn: [scene.terrain, shown, ...sent] },
    isSent && !isPreviewed ? paintSent : undefined,
  );

  const layersOf = (tried: Scene, who: string, { id }: Level): readonly FieldLayer[] => {
    const key = JSON.stringify([who, id]);
    const found = fields(tried).get(key) ?? previewField(tried, who, id);
    fields(tried).set(key, found);
    return found;
  };
  const paint = (brush: Brush): void => {
    // A move that is shown until it is answered may have brought news of a level, which its own scene lacks.
    const tried = preview.get();
    const moved = tried?.board === scene.board ? tried : scene;
    eachLevelInView(brush, scene, shown, (level) => {
      const all = observers.flatMap((who) => {
        const [before, after] = [scene, moved].map(({ creatureById }) => creatureById.get(who));
        return before && after ? layersOf(before === after ? scene : moved, who, level) : [];
      });
      shadeField(brush, { layers: all }, isSent ? REMEMBERED : { unseen: MASTERS_SHADE });
    });
  };
  const restsOn = [scene, shown, observers.join("\n")];
  const wanted = isSent ? isPreviewed : observers.length > 0;
  useLayer({ order: ORDER.vision, watch: [preview], restsOn }, wanted ? paint : undefined);
}
