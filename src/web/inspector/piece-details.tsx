import { ArrowLeftRight } from "lucide-react";
import { type ReactElement, useMemo } from "react";
import type { PieceData } from "../../index.ts";
import { noting, OPEN_DOOR, WINDOW } from "../../rules/index.ts";
import { type Board, compilePiece, type Piece, pieceSchema } from "../../scene/index.ts";
import { editThings } from "../editing/commands.ts";
import { joinsLevels } from "../editing/on-level.ts";
import { idsOf } from "../game-master-page/selection.ts";
import { useTable } from "../game-master-page/table.ts";
import { Button } from "../ui/buttons.tsx";
import { Select } from "../ui/fields.tsx";
import { common } from "../ui/mixed.ts";
import { BarrierForm } from "./barrier-form.tsx";
import type { Change } from "./light-form.tsx";
import { nameOfType, PieceForm } from "./piece-form.tsx";
import { LeadsToField } from "./placement.tsx";

/** Any piece may give these, but they are said of its type. */
const OF_ITS_TYPE = ["height", "realHeight", "stops", "clearWithin", "clearBeyond", "to"];

/** The same shape and place as another type, without the settings of the old one. Stairs still lead where they did. */
function retyped({ rules }: Board, data: PieceData, as: PieceData): PieceData {
  const isKept = (field: string): boolean =>
    field in pieceSchema.shape &&
    (!OF_ITS_TYPE.includes(field) || (field === "to" && joinsLevels(rules.terrain[as.type])));
  return { ...Object.fromEntries(Object.entries(data).filter(([field]) => isKept(field))), ...as };
}

function typesThatFit(board: Board, pieces: readonly Piece[]): string[] {
  // Whether a type fits depends on which fields a piece has, so one of each sort is tried.
  const sorts = [...new Map(pieces.map((piece) => [`${Object.keys(piece.data)}`, piece])).values()];
  const fits = (type: string, { data, shape }: Piece): boolean => {
    const piece = noting([], [], () => compilePiece(board, retyped(board, data, { type })));
    return piece !== undefined && !piece.shape.area === !shape.area;
  };
  return Object.keys(board.rules.terrain).filter((type) => sorts.every((piece) => fits(type, piece)));
}

/** For some pieces of one type. */
export function PieceDetails({ pieces }: { pieces: readonly Piece[] }): ReactElement {
  const table = useTable();
  const { board } = table.scene;
  const [first] = pieces;
  const { type, definition } = first.kind;
  const rewrite = (make: (data: PieceData) => PieceData): unknown =>
    editThings(table, idsOf({ terrain: pieces }), ({ terrain }) => ({
      replace: { terrain: terrain.map(({ data }) => make(data)) },
    }));
  const change: Change<PieceData> = (make) => rewrite((data) => ({ ...data, ...make(data) }));
  const types = useMemo(() => typesThatFit(board, pieces), [board, pieces]);
  const options = types
    .map((value) => ({ value, label: nameOfType(board, value) }))
    .sort((a, b) => a.label.localeCompare(b.label));
  const drawn = { area: pieces.every(({ shape }) => shape.area), line: pieces.every(({ data }) => data.line) };
  const [swap, other] = type === WINDOW.type ? ["Make it an open door", OPEN_DOOR] : ["Make it a window", WINDOW];
  return (
    <>
      <Select
        label="Type"
        hint={definition.summary}
        options={options}
        value={type}
        onChange={(type) => rewrite((data) => retyped(board, data, { type }))}
      />
      {[WINDOW.type, OPEN_DOOR.type].includes(type) && (
        <Button icon={ArrowLeftRight} label={swap} onPress={() => rewrite((data) => retyped(board, data, other))} />
      )}
      {joinsLevels(definition) && (
        <LeadsToField
          from={pieces.map(({ kind }) => kind.level)}
          value={common(pieces, ({ kind }) => kind.to?.id ?? "")}
          onChange={(to) => rewrite((data) => ({ ...data, to }))}
        />
      )}
      <PieceForm
        key={type}
        pieces={pieces.map(({ data }) => data)}
        thin={pieces.every(({ shape }) => !shape.area)}
        drawn={drawn}
        change={change}
      />
      {first.kind.hasEdges && <BarrierForm pieces={pieces} change={change} />}
    </>
  );
}
