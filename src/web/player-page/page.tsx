// A seat's page. A shared screen is the same page, with nothing to press.
import { type ReactElement, useEffect, useState, useSyncExternalStore } from "react";
import { connectSeat, type Link, type SeatConnection, type Status } from "../connection/index.ts";
import { Button } from "../ui/buttons.tsx";
import { Notice } from "../ui/surfaces.tsx";
import { Toasts } from "../ui/toasts.tsx";
import { Seated } from "./seat.tsx";
import { Shell } from "./shell.tsx";

const ENDINGS: Partial<Record<Status, readonly [title: string, advice: string]>> = {
  denied: ["This link does not open a seat", "It has been revoked, or cut short. Ask your host for a new one."],
  gone: ["This table has been put away", "Your link will work again if your host brings the scene back."],
  unloaded: ["The rules of this game did not arrive", "Check that you are on your host’s network."],
  replaced: ["This seat is open on too many pages", "Newer ones have taken over from this one."],
};

function Connected({ connection }: { connection: SeatConnection }): ReactElement {
  const snapshot = useSyncExternalStore(connection.subscribe, connection.getSnapshot);
  const { status, table } = snapshot;
  const ending = ENDINGS[status];
  if (ending) {
    return (
      <Notice title={ending[0]}>
        <p>{ending[1]}</p>
        {status !== "denied" && <Button label="Try again" tone="primary" onPress={() => location.reload()} />}
      </Notice>
    );
  }
  if (!table) {
    return (
      <Notice title="Joining the table…">
        {status === "away" && <p>The host does not answer yet. Check that you are on the same network.</p>}
      </Notice>
    );
  }
  return (
    <Seated connection={connection} snapshot={{ ...snapshot, table }}>
      <Shell />
    </Seated>
  );
}

export function Page({ link }: { link: Link }): ReactElement {
  const [connection, setConnection] = useState<SeatConnection>();
  useEffect(() => {
    const opened = connectSeat(link);
    setConnection(opened);
    return () => opened.close();
  }, [link]);
  return (
    <>
      {connection && <Connected connection={connection} />}
      <Toasts />
    </>
  );
}
