// The game master's page: one open table, and the way to the others.
import { type ReactElement, useEffect, useMemo, useState, useSyncExternalStore } from "react";
import { apiOf } from "../connection/api.ts";
import { connectGameMaster, type GameMasterConnection } from "../connection/index.ts";
import type { Link } from "../connection/link.ts";
import { Running } from "../game-master-controls/running.tsx";
import { FileDrop } from "../scenes/file-drop.tsx";
import { LibraryContext, useLibrary, useNewLibrary } from "../scenes/library.ts";
import { SceneDialogs, SceneList } from "../scenes/scene-list.tsx";
import { chosenLevel } from "../stage/level.ts";
import { Button } from "../ui/buttons.tsx";
import { Notice } from "../ui/surfaces.tsx";
import { Toasts } from "../ui/toasts.tsx";
import { NoGameMaster } from "./no-game-master.tsx";
import { select } from "./selection.ts";
import { Shell } from "./shell.tsx";
import { editorOf, TableContext } from "./table.ts";
import { toolInHand } from "./tool.ts";

function Denied(): ReactElement {
  return (
    <Notice title="This page needs the game master’s link">
      <p>Open the whole link that Defilade printed when it started. Players each have a link of their own.</p>
    </Notice>
  );
}

function ConnectedTable({ id, connection }: { id: string; connection: GameMasterConnection }): ReactElement | null {
  const { api, refresh } = useLibrary();
  const { status, stalled, table: state } = useSyncExternalStore(connection.subscribe, connection.getSnapshot);
  const editor = useMemo(() => editorOf(connection), [connection]);
  const table = useMemo(
    () => state && { ...state, ...editor, id, api, connection },
    [state, editor, id, api, connection],
  );
  useEffect(() => {
    if (status === "gone" || status === "sealed") refresh();
  }, [status, refresh]);

  if (status === "denied") return <Denied />;
  if (status === "unloaded") {
    return (
      <Notice title="The rules of this game did not arrive">
        <p>Check that Defilade is still running.</p>
        <Button label="Try again" tone="primary" onPress={() => location.reload()} />
      </Notice>
    );
  }
  if (!table) return status === "away" ? <Notice title="Waiting for the server…" /> : null;
  return (
    <TableContext value={table}>
      <Running>
        <Shell away={status === "away"} stalled={stalled} />
      </Running>
      <FileDrop />
    </TableContext>
  );
}

function OpenTable({ link, id }: { link: Link; id: string }): ReactElement | undefined {
  const [connection, setConnection] = useState<GameMasterConnection>();
  useEffect(() => {
    const opened = connectGameMaster(link, id);
    setConnection(opened);
    return () => {
      opened.leave();
      select({});
      toolInHand.set(undefined);
      chosenLevel.set(undefined);
    };
  }, [link, id]);
  return connection && <ConnectedTable id={id} connection={connection} />;
}

function Contents({ link }: { link: Link }): ReactElement | null {
  const { lobby, failure, current, refresh } = useLibrary();
  if (failure?.status === 401) return <Denied />;
  if (current?.sealed) return <NoGameMaster table={current} />;
  if (current) return <OpenTable key={current.id} link={link} id={current.id} />;
  if (lobby) {
    return (
      <main className="welcome">
        <h1>
          <img src="/icon.svg" alt="" /> Defilade
        </h1>
        <SceneList />
        <FileDrop />
      </main>
    );
  }
  if (!failure) return null;
  return (
    <Notice title="The table cannot be opened">
      <p>{failure.message}</p>
      <Button label="Try again" tone="primary" onPress={refresh} />
    </Notice>
  );
}

export function Page({ link }: { link: Link }): ReactElement {
  const library = useNewLibrary(useMemo(() => apiOf(link), [link]));
  return (
    <LibraryContext value={library}>
      <Contents link={link} />
      <SceneDialogs />
      <Toasts />
    </LibraryContext>
  );
}
