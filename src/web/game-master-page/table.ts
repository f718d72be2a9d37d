// The open table, for every component of the game master's page.
import { createContext, useContext } from "react";
import type { Scene } from "../../index.ts";
import type { Action } from "../../play/index.ts";
import type { Api } from "../connection/api.ts";
import type { GameMasterConnection, GameMasterTable } from "../connection/index.ts";
import { complain } from "../ui/toasts.tsx";

export type Edit = Omit<Action<"edit">, "do">;
export type Entries = NonNullable<Edit["add"]>;

/** One step in the history. Each resolves to whether it was done, and shows the reason if it was refused. */
export interface Editor {
  /** `make` is given the scene as earlier edits leave it, so that quick ones build on each other. */
  edit(make: (scene: Scene) => Edit | undefined): Promise<boolean>;
  undo(): Promise<boolean>;
  redo(): Promise<boolean>;
  /** The scene as it is now, which after an `await` may be newer than a render's. */
  sceneNow(): Scene;
}

export interface OpenTable extends GameMasterTable, Editor {
  readonly id: string;
  readonly api: Api;
  readonly connection: GameMasterConnection;
}

export function editorOf(connection: GameMasterConnection): Editor {
  let queue = Promise.resolve(true);
  const sceneNow = (): Scene => (connection.getSnapshot().table as GameMasterTable).scene;
  const inTurn = (send: () => ReturnType<GameMasterConnection["send"]> | undefined): Promise<boolean> => {
    queue = queue
      .then(send)
      .then((outcome) => {
        if (outcome?.status === "refused") complain(outcome.reason);
        return outcome?.status === "done";
      })
      .catch((error) => {
        complain(error);
        return false;
      });
    return queue;
  };
  return {
    edit: (make) =>
      inTurn(() => {
        const edit = make(sceneNow());
        return edit && connection.send({ do: "edit", ...edit });
      }),
    undo: () => inTurn(connection.undo),
    redo: () => inTurn(connection.redo),
    sceneNow,
  };
}

export const TableContext = createContext<OpenTable | undefined>(undefined);

/** Renders again after every change to the game. */
export function useTable(): OpenTable {
  return useContext(TableContext) as OpenTable;
}
