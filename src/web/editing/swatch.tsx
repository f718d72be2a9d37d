import type { ReactElement } from "react";
import type { PieceData } from "../../index.ts";
import { paintSwatch } from "../../render/index.ts";
import { noting } from "../../rules/index.ts";
import { useTable } from "../game-master-page/table.ts";
import { Sample } from "../stage/sample.tsx";

export function Swatch({ piece, size = 30 }: { piece: PieceData; size?: number }): ReactElement {
  const { board } = useTable().scene;
  const look = JSON.stringify([piece, board.rules.terrain[piece.type]?.look]);
  return (
    <Sample size={size} look={look} paint={(surface) => noting([], [], () => paintSwatch(surface, board, piece))} />
  );
}
