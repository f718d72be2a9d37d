// Gives the game master's page its `Play`: the whole truth, or while seeing as a creature, that creature's view.
import { type ReactElement, type ReactNode, useEffect, useMemo, useRef } from "react";
import { act, GAME_MASTER, knownScene, sceneOf, type View, viewOf } from "../../play/index.ts";
import { selection, useSelectedCreature } from "../game-master-page/selection.ts";
import { useTable } from "../game-master-page/table.ts";
import { toolInHand } from "../game-master-page/tool.ts";
import { controlOf, type Gameplay, PlayContext } from "../gameplay/play.ts";
import { target } from "../gameplay/sight/ruling.ts";
import { useFollowed } from "../levels/following.ts";
import { selectTool } from "../tools/select/select-tool.tsx";
import { createStore, useStore } from "../ui/store.ts";
import "./running.css";

/** Whether the table is shown as the selected creature knows it. */
export const seeingAs = createStore(false);

const choose = (id: string): void => selection.set({ terrain: [], lights: [], creatures: [id] });

export function Running({ children }: { children: ReactNode }): ReactElement {
  const { game, connection } = useTable();
  const { log, stalled } = useStore({ get: connection.getSnapshot, subscribe: connection.subscribe });
  const selected = useSelectedCreature()?.id;
  const inHand = useStore(toolInHand, (tool) => !tool || tool === selectTool) ? selected : undefined;
  const seer = useStore(seeingAs) ? inHand : undefined;
  const before = useRef<{ seer: string | undefined; view: View }>(undefined);

  const { view, scene } = useMemo(() => {
    const last = before.current?.seer === seer ? before.current?.view : undefined;
    const view = viewOf(game, seer === undefined ? GAME_MASTER : { creatures: [seer] }, last);
    before.current = { seer, view };
    return { view, scene: sceneOf(view, last) };
  }, [game, seer]);
  const play = useMemo((): Gameplay => {
    const who = scene.creatureById.get(inHand ?? "");
    return {
      view,
      scene,
      game: seer === undefined ? game : undefined,
      log,
      master: true,
      who,
      choose,
      stalled,
      send: connection.play,
      plansOn: (creature) => knownScene(game, GAME_MASTER, creature),
      accepts: (action) => act(game, action).status !== "refused",
    };
  }, [view, scene, game, seer, log, stalled, inHand, connection]);

  useFollowed(play.who, [seer, controlOf(play, inHand)?.onTurn]);
  useEffect(() => {
    if (inHand === undefined) seeingAs.set(false);
    if (inHand === undefined || inHand === target.get()) target.set(undefined);
  }, [inHand]);
  return <PlayContext value={play}>{children}</PlayContext>;
}
