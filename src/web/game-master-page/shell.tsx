import { CircleHelp, Redo2, Undo2 } from "lucide-react";
import { type ComponentType, createElement, Fragment, type ReactElement, useEffect, useState } from "react";
import { Toolbar } from "react-aria-components";
import { showChange } from "../levels/following.ts";
import { EditLevelsButton } from "../levels/level-list.tsx";
import { LevelSwitcher } from "../levels/switcher.tsx";
import { useLibrary } from "../scenes/library.ts";
import { CANCEL } from "../stage/keyboard.ts";
import { Stage, ZoomButtons } from "../stage/stage.tsx";
import { IconButton } from "../ui/buttons.tsx";
import { ShortcutList } from "../ui/shortcut-list.tsx";
import { defineShortcut, useShortcut } from "../ui/shortcuts.ts";
import { useStore } from "../ui/store.ts";
import { AwayBanner } from "../ui/toasts.tsx";
import { SceneBar } from "./scene-bar.tsx";
import { SkyButtons } from "./sky.tsx";
import { CARDS, ON_STAGE, SIDE_PANELS, TOOLS, TOP_BAR, TOP_MIDDLE } from "./slots.ts";
import { useTable } from "./table.ts";
import { hints, toolInHand } from "./tool.ts";
import "./shell.css";

const UNDO = defineShortcut("Edit", "Undo", "Mod+Z");
const REDO = defineShortcut("Edit", "Redo", "Mod+Shift+Z", "Mod+Y");
const HELP = defineShortcut("View", "Shortcuts", "?");

const filled = (slot: readonly ComponentType[]): ReactElement =>
  createElement(Fragment, null, ...slot.map((part) => createElement(part)));

function Tools(): ReactElement {
  const inHand = useStore(toolInHand) ?? TOOLS[0];
  useShortcut(CANCEL, inHand === TOOLS[0] ? undefined : () => toolInHand.set(undefined), -1);
  return (
    <div className="tools">
      <Toolbar className="bar floating" aria-label="Tools" orientation="vertical">
        {TOOLS.map((tool) => (
          <Fragment key={tool.shortcut.label}>
            {tool.startsGroup && <hr />}
            <IconButton
              icon={tool.icon}
              label={tool.shortcut.label}
              shortcut={tool.shortcut}
              tipSide="right"
              isSelected={tool === inHand}
              onPress={() => toolInHand.set(tool)}
            />
          </Fragment>
        ))}
      </Toolbar>
      <inHand.Active />
    </div>
  );
}

function History(): ReactElement {
  const { game, undo, redo, canUndo, canRedo, sceneNow } = useTable();
  const { justDeleted, restore, forgetDeletion } = useLibrary();
  const [opened] = useState(game);
  useEffect(() => {
    if (game !== opened) forgetDeletion();
  }, [game, opened, forgetDeletion]);
  const shown = (step: () => Promise<boolean>) => async (): Promise<void> => {
    const before = sceneNow();
    if (await step()) showChange(before, sceneNow());
  };
  return (
    <div className="bar floating">
      <IconButton
        icon={Undo2}
        label={UNDO.label}
        shortcut={UNDO}
        isDisabled={!canUndo && !justDeleted}
        repeats
        onPress={justDeleted ? () => restore(justDeleted) : shown(undo)}
      />
      <IconButton icon={Redo2} label={REDO.label} shortcut={REDO} isDisabled={!canRedo} repeats onPress={shown(redo)} />
    </div>
  );
}

function Hint(): ReactElement {
  return (
    <p className="tool-hint" aria-live="polite">
      {useStore(hints).at(-1)?.text}
    </p>
  );
}

function Help(): ReactElement {
  const [shown, setShown] = useState(false);
  return (
    <>
      <IconButton icon={CircleHelp} label={HELP.label} shortcut={HELP} onPress={() => setShown(true)} />
      {shown && <ShortcutList onClose={() => setShown(false)} />}
    </>
  );
}

export function Shell({ away, stalled }: { away: boolean; stalled: boolean }): ReactElement {
  const { board } = useTable().scene;
  return (
    <main>
      <Stage board={board} />
      {filled(ON_STAGE)}
      <div className="shell">
        <div className="top">
          <SceneBar />
          <SkyButtons />
          {filled(TOP_MIDDLE)}
          <div className="bar floating">{filled(TOP_BAR)}</div>
        </div>
        <Tools />
        <LevelSwitcher>
          <EditLevelsButton />
        </LevelSwitcher>
        <div className="side">{filled(SIDE_PANELS)}</div>
        <div className="foot">
          <History />
          <div className="cards">
            {(away || stalled) && <AwayBanner unsent={stalled} />}
            <Hint />
            {filled(CARDS)}
          </div>
          <div className="bar floating">
            <ZoomButtons board={board} />
            <hr />
            <Help />
          </div>
        </div>
      </div>
    </main>
  );
}
