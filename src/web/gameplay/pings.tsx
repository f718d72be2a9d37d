import { type ReactElement, useEffect, useState } from "react";
import { clamp } from "../../geometry/index.ts";
import { inSquares } from "../../scene/index.ts";
import type { Ping } from "../../server/protocol.ts";
import { camera, toScreen } from "../stage/camera.ts";
import { useStore } from "../ui/store.ts";
import { usePlay } from "./play.ts";

const SHOWN_MS = 3000;

function Ripple({ ping: { at, from = "Game master" } }: { ping: Ping }): ReactElement {
  const { width, height } = useStore(camera);
  const [x, y] = toScreen(inSquares(usePlay().scene.board, at));
  // One that is off the screen shows at the nearest edge.
  const style = { left: clamp(x, 0, width), top: clamp(y, 0, height) };
  return (
    <div className="ping" role="status" aria-label={`Ping from ${from}`} style={style}>
      <span>{from}</span>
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
