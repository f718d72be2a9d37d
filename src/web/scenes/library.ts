// The scenes that the server keeps, which of them is open, and the dialogs about them.
import { createContext, useCallback, useContext, useEffect, useMemo, useState } from "react";
import type { Level } from "../../formats/index.ts";
import type { Lobby, TableInfo } from "../../server/protocol.ts";
import type { Api } from "../connection/api.ts";
import type { ServerError } from "../connection/http.ts";
import { complain, toast } from "../ui/toasts.tsx";
import type { GridData } from "./grid-fields.tsx";

export type LibraryDialog =
  | { readonly dialog: "scenes" }
  | { readonly dialog: "blank"; readonly grid: GridData }
  | { readonly dialog: "reading"; readonly name: string }
  | {
      readonly dialog: "levels";
      readonly about: string;
      readonly levels: readonly Level[];
      choose(id: string): unknown;
    }
  | {
      readonly dialog: "report";
      readonly title: string;
      readonly lines: readonly string[];
      readonly offer?: { readonly label: string; onPress(): void } | undefined;
    };

export interface Deletion {
  readonly id: string;
  readonly wasOpen: boolean;
}

export interface Library {
  readonly api: Api;
  readonly lobby: Lobby | undefined;
  /** Why there is no lobby. */
  readonly failure: ServerError | undefined;
  readonly current: TableInfo | undefined;
  readonly shown: LibraryDialog | undefined;
  show(shown?: LibraryDialog): void;
  refresh(): Promise<void>;
  /** Does something on the server and reads the list again, or says why it failed. */
  attempt(work: () => Promise<unknown>): Promise<void>;
  open(id: string): Promise<void>;
  /** The scene that was deleted, until something else is done: Undo brings it back. */
  readonly justDeleted: Deletion | undefined;
  remove(table: TableInfo): Promise<void>;
  restore(deletion: Deletion): Promise<void>;
  forgetDeletion(): void;
}

export const LibraryContext = createContext<Library | undefined>(undefined);

export function useLibrary(): Library {
  return useContext(LibraryContext) as Library;
}

/** The open scene is in the address, so that each tab keeps its own through a reload. */
const PARAMETER = "scene";

export function useNewLibrary(api: Api): Library {
  const [lobby, setLobby] = useState<Lobby>();
  const [failure, setFailure] = useState<ServerError>();
  const [wanted, setWanted] = useState(new URLSearchParams(location.search).get(PARAMETER));
  const [shown, show] = useState<LibraryDialog>();
  const current = lobby?.tables.find(({ id }) => id === wanted) ?? lobby?.tables[0];
  const [justDeleted, setDeleted] = useState<Deletion>();
  const forgetDeletion = useCallback(() => setDeleted(undefined), []);
  const refresh = useCallback(() => api.lobby().then(setLobby, setFailure), [api]);

  useEffect(() => void refresh(), [refresh]);
  useEffect(() => {
    if (!current) return;
    setWanted(current.id);
    history.replaceState(null, "", `?${PARAMETER}=${current.id}${location.hash}`);
  }, [current]);

  return useMemo(() => {
    const attempt: Library["attempt"] = (work) => work().then(refresh, complain);
    const turnTo = async (id: string | undefined): Promise<void> => {
      setLobby(await api.lobby());
      if (id !== undefined) setWanted(id);
      forgetDeletion();
    };
    const restore: Library["restore"] = ({ id, wasOpen }) =>
      attempt(async () => {
        await api.changeTable(id, { deleted: false });
        await turnTo(wasOpen ? id : undefined);
      });
    return {
      ...{ api, lobby, failure, current, shown, show, refresh, attempt, justDeleted, restore, forgetDeletion },
      open: (id) => turnTo(id).then(() => show(undefined)),
      remove: ({ id, name }) =>
        attempt(async () => {
          const deletion = { id, wasOpen: id === current?.id };
          await api.changeTable(id, { deleted: true });
          setDeleted(deletion);
          toast(`“${name}” is deleted.`, { action: { label: "Undo", run: () => restore(deletion) } });
        }),
    };
  }, [api, lobby, failure, current, shown, refresh, justDeleted, forgetDeletion]);
}
