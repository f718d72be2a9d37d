import { UserPlus } from "lucide-react";
import { type ReactElement, useEffect, useState } from "react";
import type { SeatInfo } from "../../server/protocol.ts";
import { useLibrary } from "../scenes/library.ts";
import { Button } from "../ui/buttons.tsx";
import { SeatList } from "./seat-list.tsx";

/** The host of a table with no game master has no socket to it, so the page asks. */
const ASK_EVERY_MS = 1500;

export function HostSeats({ table }: { table: string }): ReactElement {
  const { api, lobby, attempt } = useLibrary();
  const [seats, setSeats] = useState<readonly SeatInfo[]>([]);
  const [invited, setInvited] = useState(false);
  useEffect(() => {
    // While the server is away, the seats stay as they were last told.
    const ask = (): unknown => lobby && api.seats(table).then(setSeats, () => {});
    ask();
    const timer = setInterval(ask, ASK_EVERY_MS);
    return () => clearInterval(timer);
  }, [api, table, lobby]);
  if (invited || lobby?.origins.length) return <SeatList table={table} seats={seats} />;
  const invite = (): unknown => attempt(api.invite).then(() => setInvited(true));
  return <Button icon={UserPlus} label="Invite players" tone="primary" onPress={invite} />;
}
