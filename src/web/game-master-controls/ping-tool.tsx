import { Radio } from "lucide-react";
import type { ReactElement } from "react";
import { useTable } from "../game-master-page/table.ts";
import { type Tool, useHint } from "../game-master-page/tool.ts";
import { Pings, sendPing } from "../gameplay/pings.tsx";
import { usePointer } from "../stage/pointer.ts";
import { defineShortcut } from "../ui/shortcuts.ts";

function Pinging(): null {
  const { scene, connection } = useTable();
  usePointer({
    click({ at }) {
      sendPing(connection, scene.board, at);
      return true;
    },
    cursor: () => "crosshair",
  });
  useHint("Click to show everyone a place.");
  return null;
}

export const pingTool: Tool = { icon: Radio, shortcut: defineShortcut("Tools", "Ping", "P"), Active: Pinging };

export function TablePings(): ReactElement {
  return <Pings listen={useTable().connection.onPing} />;
}
