import { ArrowLeftRight } from "lucide-react";
import { type ReactElement, useMemo } from "react";
import type { PieceData } from "../../index.ts";
import { noting, OPEN_DOOR, WINDOW } from "../../rules/index.ts";
import { type Board, compilePiece, type Piece, pieceSchema } from "../../scene/index.ts";
import { editThings } from "../editing/commands.ts";
import { idsOf } from "../game-master-page/selection.ts";
import { useTable } from "../game-master-page/table.ts";
import { Button } from "../ui/buttons.tsx";
import { Select } from "../ui/fields.tsx";
import { nameOfType, PieceForm } from "./piece-form.tsx";

/** The same shape as another type, without the settings of the old one. */
function retyped(data: PieceData, as: PieceData): PieceData {
  return { ...Object.fromEntries(Object.entries(data).filter(([field]) => field in pieceSchema.shape)), ...as };
}

function typesThatFit(board: Board, pieces: readonly Piece[]): string[] {
  // Whether a type fits depends on which fields a piece has, so one of each sort is tried.
  const sorts = [...new Map(pieces.map((piece) => [`${Object.keys(piece.data)}`, piece])).values()];
  const fits = (type: string, { data, shape }: Piece): boolean => {
    const piece = noting([], [], () => compilePiece(board, retyped(data, { type })));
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
        onChange={(type) => rewrite((data) => retyped(data, { type }))}
      />
      {[WINDOW.type, OPEN_DOOR.type].includes(type) && (
        <Button icon={ArrowLeftRight} label={swap} onPress={() => rewrite((data) => retyped(data, other))} />
      )}
      <PieceForm
        key={type}
        pieces={pieces.map(({ data }) => data)}
        thin={pieces.every(({ shape }) => !shape.area)}
        drawn={drawn}
        change={(make) => rewrite((data) => ({ ...data, ...make(data) }))}
      />
    </>
  );
}
