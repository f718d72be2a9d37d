// The panel for whatever is selected.
import { CopyPlus, Flame, Pencil, Trash2 } from "lucide-react";
import { type ReactElement, type ReactNode, useEffect } from "react";
import { boxOfShape, lengthOf, type Point } from "../../geometry/index.ts";
import type { LightData } from "../../index.ts";
import type { Board } from "../../scene/index.ts";
import { changeCreatures, deleteSelected, duplicateSelected, editThings } from "../editing/commands.ts";
import { Swatch } from "../editing/swatch.tsx";
import { countOf, idsOf, LISTS, type Things, useSelected } from "../game-master-page/selection.ts";
import { useTable } from "../game-master-page/table.ts";
import { Token } from "../gameplay/token.tsx";
import { toScreen } from "../stage/camera.ts";
import { isPressed } from "../stage/pointer.ts";
import { uncover } from "../stage/uncover.ts";
import { IconButton } from "../ui/buttons.tsx";
import { useLatest } from "../ui/latest.ts";
import { common } from "../ui/mixed.ts";
import { defineShortcut } from "../ui/shortcuts.ts";
import { createStore, useStore } from "../ui/store.ts";
import { Panel } from "../ui/surfaces.tsx";
import { CreatureForm } from "./creature-form.tsx";
import { LengthField } from "./lengths.tsx";
import { type Change, LightForm } from "./light-form.tsx";
import { PieceDetails } from "./piece-details.tsx";
import { nameOfType } from "./piece-form.tsx";
import { LevelField } from "./placement.tsx";
import "../editing/editing.css";

const DETAILS = defineShortcut("Edit", "Edit the creature", "I");
const DUPLICATE = defineShortcut("Edit", "Duplicate", "Mod+D");
const DELETE = defineShortcut("Edit", "Delete", "Delete", "Backspace");

/** Creatures are selected all through a game, so their form keeps out of the way until it is asked for. */
export const creatureFormShown = createStore(false);

export function LightBadge(): ReactElement {
  return (
    <span className="light-sample">
      <Flame aria-hidden />
    </span>
  );
}

function isAlike(things: Things): boolean {
  const { terrain } = things;
  return (
    LISTS.some((list) => things[list].length === countOf(things)) &&
    terrain.every(({ kind }) => kind.type === terrain[0].kind.type)
  );
}

function headingOf(board: Board, things: Things): { title: string; badge?: ReactNode } {
  const count = countOf(things);
  const [[piece], [creature]] = [things.terrain, things.creatures];
  if (!isAlike(things)) return { title: `${count} things` };
  if (piece) {
    const name = nameOfType(board, piece.kind.type);
    return { title: count > 1 ? `${name} × ${count}` : name, badge: <Swatch piece={piece.data} /> };
  }
  if (!creature) return { title: count > 1 ? `${count} lights` : "Light", badge: <LightBadge /> };
  return count > 1 ? { title: `${count} creatures` } : { title: creature.name, badge: <Token of={creature} /> };
}

function Details({ things }: { things: Things }): ReactElement {
  const table = useTable();
  const { terrain, lights, creatures } = things;
  const changeLights: Change<LightData> = (make) =>
    editThings(table, idsOf({ lights }), (now) => ({
      replace: { lights: now.lights.map(({ data }) => ({ ...data, ...make(data) })) },
    }));
  if (terrain.length > 0) return <PieceDetails pieces={terrain} />;
  if (creatures.length > 0)
    return <CreatureForm creatures={creatures} change={(make) => changeCreatures(table, creatures, make)} />;
  return (
    <>
      <LightForm lights={lights.map(({ data }) => data)} change={changeLights} />
      <LengthField
        label="Altitude"
        usual={0}
        value={common(lights, ({ data }) => data.altitude)}
        onChange={(altitude) => changeLights(() => ({ altitude: altitude || undefined }))}
      />
    </>
  );
}

/** In pixels, corner to corner: a larger piece shows past the panel anyway. */
const MOST_COVERED = 300;

function placeToKeepClear({ terrain: [piece], lights, creatures }: Things): Point | undefined {
  if (!piece) return (creatures[0] ?? lights[0])?.at;
  const { left, top, right, bottom } = boxOfShape(piece.shape);
  const [from, to] = [toScreen([left, top]), toScreen([right, bottom])];
  return lengthOf(to[0] - from[0], to[1] - from[1]) < MOST_COVERED
    ? [(left + right) / 2, (top + bottom) / 2]
    : undefined;
}

/** Pans a thing out from under its own form as that opens, unless it is being dragged. */
function useUncovered(things: Things, unfolded: boolean): void {
  const opened = unfolded && countOf(things) === 1 && JSON.stringify(idsOf(things));
  const latest = useLatest(things);
  useEffect(() => {
    const place = opened && !isPressed() && placeToKeepClear(latest.current);
    if (place) uncover(place);
  }, [opened, latest]);
}

export function Inspector(): ReactElement | null {
  const table = useTable();
  const things = useSelected();
  const formShown = useStore(creatureFormShown);
  const ofCreatures = things.creatures.length === countOf(things);
  const unfolded = isAlike(things) && (formShown || !ofCreatures);
  // A creature alone keeps its panel shut in play.
  const hasBody = unfolded || (countOf(things) > 1 && table.scene.board.levels.length > 1);
  useUncovered(things, unfolded);
  if (countOf(things) === 0) return null;
  const actions = (
    <>
      {ofCreatures && (
        <IconButton
          icon={Pencil}
          label={DETAILS.label}
          shortcut={DETAILS}
          isSelected={formShown}
          onPress={() => creatureFormShown.set(!formShown)}
        />
      )}
      <IconButton
        icon={CopyPlus}
        label={DUPLICATE.label}
        shortcut={DUPLICATE}
        onPress={() => duplicateSelected(table)}
      />
      <IconButton icon={Trash2} label={DELETE.label} shortcut={DELETE} onPress={() => deleteSelected(table)} />
    </>
  );
  return (
    <Panel
      {...headingOf(table.scene.board, things)}
      label="Selection"
      className={hasBody ? "" : "folded"}
      actions={actions}
    >
      {hasBody && (
        <>
          <LevelField things={things} />
          {unfolded && <Details key={JSON.stringify(idsOf(things))} things={things} />}
        </>
      )}
    </Panel>
  );
}
