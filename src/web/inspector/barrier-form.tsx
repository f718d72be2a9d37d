// What one wall or door stops, where that is not what its type does.
import type { ReactElement } from "react";
import type { PieceData } from "../../index.ts";
import { CHANNELS, type Channel } from "../../rules/index.ts";
import { type Board, compilePiece, type Piece, stops } from "../../scene/index.ts";
import { useTable } from "../game-master-page/table.ts";
import { optionsOf, SharedChips } from "../ui/fields.tsx";
import { common, MIXED, toggled } from "../ui/mixed.ts";
import { Fold } from "../ui/surfaces.tsx";
import { LengthField } from "./lengths.tsx";
import type { Change } from "./light-form.tsx";

/** What it stops while it is shut. What must be climbed over counts as stopping movement. */
function channelsOf(board: Board, data: PieceData): Channel[] {
  const open = board.rules.terrain[data.type].opens?.open;
  const { kind } = compilePiece(board, open ? { ...data, [open]: false } : data);
  const isClimbed = kind.effects.some(({ does }) => does === "obstructs");
  return CHANNELS.filter((channel) => stops(kind, channel) || (channel === "movement" && isClimbed));
}

/** `stops` is left out where it would say only what the type does. */
function stopping(board: Board, data: PieceData, channel: Channel, wanted: boolean): Partial<PieceData> {
  const chosen = toggled(channelsOf(board, data), channel, wanted);
  const stops = CHANNELS.filter((each) => chosen.includes(each));
  return { stops: `${stops}` === `${channelsOf(board, { ...data, stops: undefined })}` ? undefined : stops };
}

function Channels({ pieces, change }: BarrierProps): ReactElement {
  const { board } = useTable().scene;
  // Pieces of one kind stop the same.
  const sorts = [...new Map(pieces.map(({ kind, data }) => [kind, data])).values()];
  const proximity = (label: string, field: "clearWithin" | "clearBeyond"): ReactElement => (
    <LengthField
      label={label}
      placeholder="Never"
      value={common(sorts, (data) => data[field])}
      onChange={(length) => change(() => ({ [field]: length || undefined }))}
    />
  );
  return (
    <>
      <SharedChips
        label="Stops"
        options={optionsOf(CHANNELS)}
        lists={sorts.map((data) => channelsOf(board, data))}
        onToggle={(channel, wanted) => change((data) => stopping(board, data, channel, wanted))}
      />
      <div className="columns">
        {proximity("Clear within", "clearWithin")}
        {proximity("Clear beyond", "clearBeyond")}
      </div>
      <p className="hint">It stops no sight or light from an eye or a lamp that near to it, or that far.</p>
    </>
  );
}

interface BarrierProps {
  pieces: readonly Piece[];
  change: Change<PieceData>;
}

export function BarrierForm(props: BarrierProps): ReactElement {
  const own = common(props.pieces, ({ data, kind }) =>
    [data.stops && (data.stops.join(", ") || "nothing"), kind.proximity && "by distance"].filter(Boolean).join("; "),
  );
  return (
    <Fold title="What it stops" summary={own === MIXED ? "Mixed" : own}>
      <Channels {...props} />
    </Fold>
  );
}
