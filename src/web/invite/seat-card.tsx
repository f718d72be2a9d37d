import { Copy, Ellipsis, ExternalLink, RefreshCw, Trash2 } from "lucide-react";
import { type ReactElement, useRef } from "react";
import type { SeatInfo } from "../../server/protocol.ts";
import { useLibrary } from "../scenes/library.ts";
import { Button, IconButton } from "../ui/buttons.tsx";
import { Menu, MenuItem } from "../ui/surfaces.tsx";
import { toast } from "../ui/toasts.tsx";
import { QrCode } from "./qr-code.tsx";

function holdingOf({ plan: { screen, side, creatures = [] } }: SeatInfo): string {
  if (screen) return `Watches for ${side}`;
  if (side !== undefined) return "The whole side";
  return creatures.length === 1 ? "One creature" : `${creatures.length} creatures`;
}

interface SeatCardProps {
  table: string;
  seat: SeatInfo;
  origin: string;
}

export function SeatCard({ table, seat, origin }: SeatCardProps): ReactElement {
  const { api, attempt } = useLibrary();
  const { id, name, path, connected } = seat;
  const field = useRef<HTMLInputElement>(null);
  const copy = (): void => {
    field.current?.select();
    // `navigator.clipboard` is missing over plain HTTP.
    toast(document.execCommand("copy") ? `Copied the link for ${name}.` : "The link is selected: copy it.");
  };
  const renew = async (): Promise<void> => {
    await api.changeSeat(table, id, { newLink: true });
    toast(`${name} has a new link. The old one no longer works.`);
  };
  return (
    <li className="seat-card" aria-label={name}>
      <QrCode text={origin + path} label={`QR code for ${name}`} />
      <div className="about">
        <p>
          <strong>{name}</strong>
          <span className="hint">{holdingOf(seat)}</span>
        </p>
        <p className="presence" data-connected={connected} role="status">
          {connected ? "Connected" : "Not connected"}
        </p>
        <div className="input">
          <input
            ref={field}
            readOnly
            aria-label="Link"
            value={origin + path}
            onFocus={({ target }) => target.select()}
          />
        </div>
        <div className="row">
          <Button icon={Copy} label="Copy link" onPress={copy} />
          <Menu button={<IconButton icon={Ellipsis} label="More" />}>
            <MenuItem icon={ExternalLink} label="Open in a new tab" onAction={() => open(path, "_blank", "noopener")} />
            <MenuItem icon={RefreshCw} label="Replace the link" onAction={() => attempt(renew)} />
            <MenuItem icon={Trash2} label="Revoke" danger onAction={() => attempt(() => api.revokeSeat(table, id))} />
          </Menu>
        </div>
      </div>
    </li>
  );
}
