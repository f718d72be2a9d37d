import { type ReactElement, useEffect, useState } from "react";
import { clamp, type Point } from "../../geometry/index.ts";
import { type Board, inSquares, inUnits, lengthInUnits } from "../../scene/index.ts";
import type { Ping } from "../../server/protocol.ts";
import type { SeatConnection } from "../connection/index.ts";
import { camera, toScreen } from "../stage/camera.ts";
import { shownLevel, useShownLevel } from "../stage/level.ts";
import { useStore } from "../ui/store.ts";
import { usePlay } from "./play.ts";

const SHOWN_MS = 3000;

/** On the level that is shown. `at` is in squares. */
export function sendPing(connection: Pick<SeatConnection, "ping">, board: Board, at: Point): void {
  connection.ping(inUnits(board, at), lengthInUnits(board, shownLevel(board).elevation));
}

function Ripple({ ping: { at, elevation = 0, from = "Game master" } }: { ping: Ping }): ReactElement {
  const { board } = usePlay().scene;
  const shown = useShownLevel(board);
  const level = board.levels.find((each) => Math.abs(each.elevation - elevation / board.scale) < 1e-6) ?? shown;
  const label = level === shown ? from : `${from} (${level.name})`;
  const { width, height } = useStore(camera);
  const [x, y] = toScreen(inSquares(board, at));
  // One that is off the screen shows at the nearest edge.
  const style = { left: clamp(x, 0, width), top: clamp(y, 0, height) };
  return (
    <div className="ping" role="status" aria-label={`Ping from ${label}`} style={style}>
      <span>{label}</span>
    </div>
  );
}

/** Shows each ping for a moment. `listen` is a connection's `onPing`. */
export function Pings({ listen }: { listen: (hear: (ping: Ping) => void) => () => void }): ReactElement[] {
  const [pings, setPings] = useState<readonly { ping: Ping; number: number }[]>([]);
  useEffect(() => {
    let count = 0;
    return listen((ping) => {
      const number = ++count;
      setPings((shown) => [...shown.filter((other) => other.ping.from !== ping.from), { ping, number }]);
      setTimeout(() => setPings((shown) => shown.filter((other) => other.number !== number)), SHOWN_MS);
    });
  }, [listen]);
  return pings.map(({ ping, number }) => <Ripple key={number} ping={ping} />);
}
