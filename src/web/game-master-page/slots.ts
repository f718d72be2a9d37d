// What the shell shows, and where. A feature joins the page by a line here.
import type { ComponentType } from "react";
import { CreatureBar, OverruleBanner } from "../game-master-controls/creature-bar.tsx";
import { EncounterButtons, LogPanel, PausedBanner, Turns } from "../game-master-controls/encounter.tsx";
import { pingTool, TablePings } from "../game-master-controls/ping-tool.tsx";
import { revealTool } from "../game-master-controls/reveal-tool.tsx";
import { SeeAsBanner } from "../game-master-controls/see-as.tsx";
import { Welcome } from "../game-master-controls/welcome.ts";
import { Opportunities } from "../gameplay/acting/opportunities.tsx";
import { PlayStage } from "../gameplay/play-stage.tsx";
import { rulerTool } from "../gameplay/ruler.ts";
import { RulingCard } from "../gameplay/sight/ruling-card.tsx";
import { LensCard } from "../gameplay/tactics/lens-card.tsx";
import { Inspector } from "../inspector/inspector.tsx";
import { InviteButton } from "../invite/invite.tsx";
import { LevelList } from "../levels/level-list.tsx";
import { LayoutQuestion } from "../scenes/layout-change.tsx";
import { StartRulingsOnly } from "../scenes/rulings-only.tsx";
import { AlignNewPicture } from "../tools/align/align-tool.tsx";
import { creatureTool } from "../tools/creature/creature-tool.tsx";
import { floorTool, terrainTool, wallTool } from "../tools/draw/drawing-tools.tsx";
import { eraseTool } from "../tools/erase/erase-tool.ts";
import { lightTool } from "../tools/light/light-tool.tsx";
import { selectSeveralTool, selectTool } from "../tools/select/select-tool.tsx";
import { SelectionMarks } from "../tools/select/selection-marks.tsx";
import { TableLayers } from "./table-layers.tsx";
import type { Tool } from "./tool.ts";

/** Down the left edge. The first is in hand to begin with. */
export const TOOLS: readonly Tool[] = [
  selectTool,
  selectSeveralTool,
  terrainTool,
  wallTool,
  floorTool,
  lightTool,
  creatureTool,
  eraseTool,
  rulerTool,
  pingTool,
  revealTool,
];

/** Bars along the top. */
export const TOP_MIDDLE: readonly ComponentType[] = [Turns];

/** Buttons at the top right. */
export const TOP_BAR: readonly ComponentType[] = [InviteButton, EncounterButtons];

/** `Panel`s down the right edge. Each shows nothing until it is wanted. */
export const SIDE_PANELS: readonly ComponentType[] = [Inspector, LensCard, RulingCard, LogPanel];

/** Cards and banners at the foot of the screen, between the bars. */
export const CARDS: readonly ComponentType[] = [PausedBanner, SeeAsBanner, OverruleBanner, Opportunities, CreatureBar];

/** Layers, pointer handlers and shortcuts that are there whichever tool is in hand. */
export const ON_STAGE: readonly ComponentType[] = [
  TableLayers,
  SelectionMarks,
  AlignNewPicture,
  LevelList,
  LayoutQuestion,
  StartRulingsOnly,
  PlayStage,
  TablePings,
  Welcome,
];
