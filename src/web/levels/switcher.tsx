import { type ReactElement, type ReactNode, useEffect, useRef } from "react";
import { ToggleButton } from "react-aria-components";
import { type Creature, describeLength, type Level } from "../../scene/index.ts";
import { usePlay } from "../gameplay/play.ts";
import { Token } from "../gameplay/token.tsx";
import { showLevel, useShownLevel } from "../stage/level.ts";
import { focusStage } from "../stage/stage.tsx";
import { defineShortcut, useShortcut } from "../ui/shortcuts.ts";
import { nameOfLevel, namesInWords } from "../ui/wording.ts";
import { levelsOffered } from "./following.ts";
import "./levels.css";

const UP = defineShortcut("View", "Show the level above", "PageUp", ">");
const DOWN = defineShortcut("View", "Show the level below", "PageDown", "<");

const MOST_TOKENS = 3;

function LevelButton({ level, isShown }: { level: Level; isShown: boolean }): ReactElement {
  const { scene, view, who } = usePlay();
  const ref = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (isShown) ref.current?.scrollIntoView({ block: "nearest", inline: "center" });
  }, [isShown]);
  // The creature in hand, then the page's own, then the rest.
  const rank = (creature: Creature): number => (creature === who ? 0 : view.sides.includes(creature.side) ? 1 : 2);
  const here = scene.creatures
    .filter((creature) => creature.level === level && !view.down.includes(creature.id))
    .sort((a, b) => rank(a) - rank(b));
  const names = namesInWords(here.map(({ name }) => name));
  const name = nameOfLevel(level);
  const press = (): void => {
    showLevel(level);
    focusStage();
  };
  return (
    <ToggleButton ref={ref} aria-label={names ? `${name}: ${names}` : name} isSelected={isShown} onPress={press}>
      <span className="name">{name}</span>
      <span className="who" title={names}>
        {here.slice(0, MOST_TOKENS).map((creature) => (
          <Token key={creature.id} of={creature} size={20} />
        ))}
        {here.length > MOST_TOKENS && <small>+{here.length - MOST_TOKENS}</small>}
      </span>
      <small className="elevation">{describeLength(level.elevation, scene.board.unit)}</small>
    </ToggleButton>
  );
}

/** The levels that the page knows, and who is on each. With only one, it shows nothing. `children` come at its end. */
export function LevelSwitcher({ children }: { children?: ReactNode }): ReactElement | false {
  const play = usePlay();
  const shown = useShownLevel(play.scene.board);
  const levels = levelsOffered(play);
  const step = (by: number): boolean => {
    const next = levels[levels.indexOf(shown) + by];
    if (next) showLevel(next);
    return levels.length > 1;
  };
  useShortcut(UP, () => step(1));
  useShortcut(DOWN, () => step(-1));
  return (
    levels.length > 1 && (
      <nav className="levels floating" aria-label="Levels">
        <div>
          {levels.toReversed().map((level) => (
            <LevelButton key={level.id} level={level} isShown={level === shown} />
          ))}
        </div>
        {children}
      </nav>
    )
  );
}
