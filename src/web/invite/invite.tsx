import { UserPlus } from "lucide-react";
import { type ReactElement, useState } from "react";
import { sidesOf } from "../../render/index.ts";
import { useTable } from "../game-master-page/table.ts";
import { useLibrary } from "../scenes/library.ts";
import { Button } from "../ui/buttons.tsx";
import { Dialog } from "../ui/surfaces.tsx";
import { NewSeat } from "./new-seat.tsx";
import { SeatList } from "./seat-list.tsx";

function HandOver({ onClose }: { onClose: () => void }): ReactElement {
  const { id, api, game } = useTable();
  const { attempt } = useLibrary();
  const handOver = (): unknown => attempt(() => api.changeTable(id, { sealed: true }));
  return (
    <Dialog
      title="Play with no game master"
      footer={<Button label="Cancel" onPress={onClose} />}
      submit={{ label: "Hand over", autoFocus: true, onPress: handOver }}
      onClose={onClose}
    >
      <p>
        Every side gets a seat, yours among them, and nobody sees the whole table.{" "}
        {game.encounter ? "The encounter goes on." : "The sides deploy unseen, and play starts when all are ready."}
      </p>
      <p className="hint">You can take the chair again. Every seat’s log will say so.</p>
    </Dialog>
  );
}

function Invitations({ onClose }: { onClose: () => void }): ReactElement {
  const { id, scene, seats } = useTable();
  const [handing, setHanding] = useState(false);
  const sides = sidesOf(scene);
  if (handing) return <HandOver onClose={() => setHanding(false)} />;
  if (sides.length + seats.length === 0) {
    return (
      <Dialog title="Invite players" onClose={onClose}>
        <p>Put some creatures on the map first: a seat sees what its creatures know.</p>
      </Dialog>
    );
  }
  const footer = (
    <>
      {sides.length > 1 && <Button label="Play with no game master" onPress={() => setHanding(true)} />}
      <Button label="Done" onPress={onClose} />
    </>
  );
  return (
    <Dialog title="Invite players" className="wide invite" footer={footer} onClose={onClose}>
      {sides.length > 0 && <NewSeat />}
      {seats.length > 0 ? (
        <SeatList table={id} seats={seats} />
      ) : (
        <p className="no-seats">
          <strong>No seats yet</strong>
          Choose who is played. Each seat gets a link and a QR code, and its phone is sent only what its side knows.
        </p>
      )}
    </Dialog>
  );
}

/** Pressing it is what opens the server to the home network. */
export function InviteButton(): ReactElement {
  const { api, seats } = useTable();
  const { attempt } = useLibrary();
  const [shown, setShown] = useState(false);
  const here = seats.filter(({ connected }) => connected).length;
  return (
    <span className="invite-button" data-count={seats.length > 0 ? `${here}/${seats.length}` : undefined}>
      <Button
        icon={UserPlus}
        label="Invite players"
        tip={seats.length > 0 ? `${here} of ${seats.length} seats connected` : "Invite players"}
        tone="quiet"
        onPress={() => attempt(api.invite).then(() => setShown(true))}
      />
      {shown && <Invitations onClose={() => setShown(false)} />}
    </span>
  );
}
