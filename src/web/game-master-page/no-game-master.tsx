import type { ReactElement } from "react";
import type { TableInfo } from "../../server/protocol.ts";
import { HostSeats } from "../invite/host-seats.tsx";
import { useLibrary } from "../scenes/library.ts";
import { Button } from "../ui/buttons.tsx";
import { Notice } from "../ui/surfaces.tsx";

/** In place of a table that is being played with no game master. */
export function NoGameMaster({ table }: { table: TableInfo }): ReactElement {
  const { api, attempt, show } = useLibrary();
  return (
    <Notice title={`${table.name} has no game master`}>
      <p>Each side sees only what its own creatures know. Take your own seat by its link, like the others.</p>
      <HostSeats table={table.id} />
      <div className="row">
        <Button label="Scenes" onPress={() => show({ dialog: "scenes" })} />
        <Button label="Take the chair" onPress={() => attempt(() => api.changeTable(table.id, { sealed: false }))} />
      </div>
    </Notice>
  );
}
