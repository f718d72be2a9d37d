// Choosing, on the map or from a list, what an action is aimed at.

import { Ear, X } from "lucide-react";
import { type ReactElement, useEffect, useState } from "react";
import { boxHolds, boxOfShape, distanceBetween, type Point } from "../../../geometry/index.ts";
import { percent, type Scene } from "../../../index.ts";
import {
  type AimChoice,
  aimedAction,
  choicesFor,
  type Offer,
  type OfferAim,
  previewTarget,
  weaponsFor,
} from "../../../play/index.ts";
import { type Brush, HINT_COLOUR, highlight, traceCircle } from "../../../render/index.ts";
import { type Board, type Creature, describePlace, inUnits, ringOf, type Weapon } from "../../../scene/index.ts";
import { ORDER, useLayer } from "../../stage/layers.ts";
import { useShownLevel } from "../../stage/level.ts";
import { creatureAt, drawnFromElsewhere, nearest } from "../../stage/picking.ts";
import { type Pointer, pointer, usePointer } from "../../stage/pointer.ts";
import { uncover } from "../../stage/uncover.ts";
import { Button, IconButton } from "../../ui/buttons.tsx";
import { inWords, NumberField, Segments } from "../../ui/fields.tsx";
import { useLatest } from "../../ui/latest.ts";
import { useStore } from "../../ui/store.ts";
import { knowsAll, previewingOf, usePlay } from "../play.ts";
import { markedCells } from "../sight/knowledge.ts";
import { rulingBetween } from "../sight/ruling.ts";
import { assumedAcOf } from "../spoken.ts";
import { Portrait, Token } from "../token.tsx";
import { aim, chosenWeapon, placeAimedAt } from "./aim.ts";
import { overruling, perform } from "./perform.ts";

/** Something that can be chosen. Lengths are in squares. */
interface Candidate {
  readonly id: string;
  readonly label: string;
  readonly at: Point;
  readonly radius: number;
}

function candidateOf(scene: Scene, picks: OfferAim["picks"], id: string): Candidate | undefined {
  const creature = picks === "door" ? undefined : scene.creatureById.get(id);
  if (creature) {
    const label = picks === "light" ? "The carried light" : creature.name;
    return { id, label, at: creature.at, radius: creature.size / 2 };
  }
  const door = picks === "door" ? scene.terrain.pieces.find((piece) => piece.id === id) : undefined;
  const box = door && boxOfShape(door.shape);
  const at = box
    ? ([(box.left + box.right) / 2, (box.top + box.bottom) / 2] as const)
    : scene.lights.find((light) => light.id === id)?.at;
  const name = inWords(door?.kind.type ?? picks ?? "");
  return at && { id, label: `${name} at ${describePlace(scene.board, at)}`, at, radius: 0.5 };
}

function squareUnder(board: Board, { at }: Pointer): Point | undefined {
  const cells = board.space.cells;
  return boxHolds(board.bounds, ...at) ? cells.centreOf(cells.blockAt(at, 0)) : undefined;
}

function paintChoices(brush: Brush, candidates: readonly Candidate[], squares: readonly Point[]): void {
  const { pen, pixel, board } = brush;
  const { cells } = board.space;
  for (const { at, radius } of candidates) {
    traceCircle(pen, ...at, Math.max(radius, 6 * pixel) + 7 * pixel);
    highlight(pen, HINT_COLOUR, pixel, true);
  }
  for (const centre of squares) {
    pen.beginPath();
    for (const corner of ringOf(cells, cells.cellAt(centre))) pen.lineTo(...corner);
    pen.closePath();
    highlight(pen, HINT_COLOUR, pixel);
  }
}

export function AimCard({ offer, who }: { offer: Offer; who: Creature }): ReactElement {
  const play = usePlay();
  const { scene } = play;
  const { board } = scene;
  const how = play.view.aims[offer.name];
  const { prompt = "", picks, cells: squaresWanted, final } = how;
  const [squares, setSquares] = useState<readonly Point[]>([]);
  const [depth, setDepth] = useState<number | undefined>(board.scale);
  const picked = useStore(chosenWeapon);
  const weapons = weaponsFor(board, who, how);
  // The fallen can still be chosen on the map.
  const standing = choicesFor(scene, who, offer, how).filter(
    (id) => picks !== "creature" || !play.view.down.includes(id),
  );
  const all = standing.flatMap((id) => candidateOf(scene, picks, id) ?? []);
  const previewing = previewingOf(play, who, overruling.get().overrule);
  const ratedWith = (weapon: Weapon | undefined) => {
    const rated = all.flatMap((one) => {
      const target = scene.creatureById.get(one.id);
      const preview =
        target && weapon ? previewTarget(previewing, how, weapon, target, (to) => rulingBetween(play, who, to)) : {};
      if (!preview) return [];
      const odds = preview.chance !== undefined && !play.view.rulingsOnly && percent(preview.chance);
      return { ...one, chance: preview.chance ?? 0, odds };
    });
    return { weapon: weapon?.name, candidates: rated.sort((a, b) => b.chance - a.chance) };
  };
  const named = weapons.filter(({ name }) => name === picked);
  const bestOf = ({ candidates }: ReturnType<typeof ratedWith>): number => candidates[0]?.chance ?? -1;
  const { weapon, candidates } =
    (named.length > 0 ? named : weapons).map(ratedWith).sort((a, b) => bestOf(b) - bestOf(a))[0] ??
    ratedWith(undefined);
  const nobody = how.rated === "approach" ? "Nobody can be charged" : `Nobody can be hit with the ${weapon}`;
  const outOfReach = all.length > 0 && candidates.length === 0 && !squaresWanted && `${nobody} from here.`;
  const assumed = !knowsAll(play) && candidates.some(({ odds }) => odds) && ` ${assumedAcOf(board)}`;

  const finish = (choice: AimChoice): void => {
    aim.set(undefined);
    perform(play, aimedAction(how, who.id, { weapon, ...choice }));
  };
  const idAt = (at: Pointer): string | undefined =>
    picks === "creature"
      ? creatureAt(
          scene.creatures.filter((other) => other !== who),
          at,
        )?.id
      : nearest(candidates, at, (candidate) => distanceBetween(candidate.at, at.at) - candidate.radius)?.id;
  const addSquare = (square: Point): void => {
    const others = squares.filter((other) => distanceBetween(other, square) > 0);
    const chosen = others.length < squares.length ? others : [...squares, square];
    if (chosen.length === squaresWanted)
      finish({ cells: chosen.map((centre) => (how.reach ? inUnits(board, centre) : placeAimedAt(play, centre))) });
    else setSquares(chosen);
  };
  usePointer({
    priority: 20,
    grab: () => "pan",
    click(at) {
      const [id, square] = [idAt(at), squareUnder(board, at)];
      if (id !== undefined) finish({ id });
      else if (squaresWanted && square) addSquare(square);
      return true;
    },
    cursor: (at) => (idAt(at) === undefined ? "crosshair" : "pointer"),
  });
  const [level, visitors] = [useShownLevel(board), useStore(drawnFromElsewhere)];
  const isDrawn = ({ id }: Candidate): boolean =>
    picks === "creature" ? scene.creatureById.get(id)?.level === level || visitors.has(id) : who.level === level;
  const [stands, likeliest] = [who.at, candidates[0]?.at];
  const toShow = useLatest(likeliest ? [stands, likeliest] : [stands]);
  useEffect(() => uncover(...toShow.current), [toShow]);
  useLayer({ order: ORDER.creatures - 2, watch: [pointer] }, (brush) => {
    const at = pointer.get();
    const hovered = squaresWanted && at && at.kind !== "touch" && squareUnder(board, at);
    paintChoices(brush, candidates.filter(isDrawn), hovered ? [...squares, hovered] : squares);
  });

  const options = weapons.map(({ name }) => ({ value: name, label: inWords(name) }));
  const marked = squaresWanted === 1 && !how.reach && board.rules.stealth ? markedCells(play) : [];
  const goesAtAPress = picks === "depth" || (!picks && !squaresWanted);
  return (
    <section className="aim-card floating" aria-label={offer.label}>
      <div className="row">
        <Token of={who} />
        <p aria-live="polite">
          <strong>{offer.label}</strong>
          <span className="hint">{outOfReach || prompt + (assumed || "")}</span>
        </p>
        <div className="row">
          {weapons.length > 1 && (
            <Segments label="With" value={weapon ?? ""} options={options} onChange={chosenWeapon.set} />
          )}
          <IconButton icon={X} label="Cancel" onPress={() => aim.set(undefined)} />
        </div>
      </div>
      {picks === "depth" && <NumberField label="Depth" unit={board.unit} min={0} value={depth} onChange={setDepth} />}
      {goesAtAPress && (
        <Button
          label={final ? `${offer.label} ${who.name}` : offer.label}
          tone={final ? "danger" : "primary"}
          onPress={() => finish({ depth })}
        />
      )}
      {candidates.length + marked.length > 0 && (
        <div className="chips">
          {candidates.map(({ id, label, odds }) => (
            <Button
              key={id}
              badge={picks === "creature" && <Portrait of={scene.creatureById.get(id)} />}
              label={odds ? `${label} · ${odds}` : label}
              onPress={() => finish({ id })}
            />
          ))}
          {marked.map((cell) => (
            <Button
              key={String(cell)}
              icon={Ear}
              label={`Hidden at ${describePlace(board, cell)}`}
              onPress={() => addSquare(cell)}
            />
          ))}
        </div>
      )}
    </section>
  );
}
