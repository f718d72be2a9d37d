import { type ReactElement, useState } from "react";
import type { SeatInfo } from "../../server/protocol.ts";
import { useLibrary } from "../scenes/library.ts";
import { Select } from "../ui/fields.tsx";
import { SeatCard } from "./seat-card.tsx";
import "./invite.css";

/** A card for each seat, with its link at the address where other devices reach the server. */
export function SeatList({ table, seats }: { table: string; seats: readonly SeatInfo[] }): ReactElement {
  const origins = useLibrary().lobby?.origins ?? [];
  const [picked, setPicked] = useState<string>();
  const origin = origins.find((one) => one === picked) ?? origins[0] ?? location.origin;
  return (
    <div className="stack">
      <p className="hint">
        {origins.length === 0
          ? "This computer is on no home network, so these links work only here."
          : `${origin.startsWith("https:") ? "" : "Players join the same Wi-Fi, and scan their own code. "}Whoever has a link has that seat.`}
      </p>
      <ul className="seat-cards" aria-label="Seats">
        {seats.map((seat) => (
          <SeatCard key={seat.id} table={table} seat={seat} origin={origin} />
        ))}
      </ul>
      {origins.length > 1 && (
        <Select
          label="This computer’s address"
          hint="If a phone cannot connect, try another."
          value={origin}
          options={origins.map((value) => ({ value, label: value }))}
          onChange={setPicked}
        />
      )}
    </div>
  );
}
