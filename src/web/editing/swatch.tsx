import type { ReactElement } from "react";
import { paintSwatch } from "../../render/index.ts";
import { noting } from "../../rules/faults.ts";
import type { PieceData } from "../../scene/schema.ts";
import { useTable } from "../game-master-page/table.ts";
import { Sample } from "../stage/sample.tsx";

export function Swatch({ piece, size = 30 }: { piece: PieceData; size?: number }): ReactElement {
  const { board } = useTable().scene;
  const look = JSON.stringify([piece, board.rules.terrain[piece.type]?.look]);
  return (
    <Sample size={size} look={look} paint={(surface) => noting([], [], () => paintSwatch(surface, board, piece))} />
  );
}
