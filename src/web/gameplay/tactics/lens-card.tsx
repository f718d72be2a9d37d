import type { ReactElement } from "react";
import { useStore } from "../../ui/store.ts";
import { usePlay } from "../play.ts";
import { Danger } from "./danger.tsx";
import { lens } from "./lens.tsx";
import { Vantage } from "./vantage.tsx";
import "./tactics.css";

/** The overlay that the lens asks for, with its legend. */
export function LensCard(): ReactElement | undefined {
  const { who } = usePlay();
  const shown = useStore(lens);
  if (!who || shown === "sight" || shown === "map") return undefined;
  return shown === "danger" ? <Danger who={who} /> : <Vantage who={who} />;
}
