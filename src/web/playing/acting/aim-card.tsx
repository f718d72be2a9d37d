// Choosing, on the map or from a list, what an action is aimed at.
import { X } from "lucide-react";
import { type ReactElement, useEffect, useState } from "react";
import { boxAround, boxHolds, distanceBetween, type Point } from "../../../geometry/point.ts";
import type { Offer } from "../../../play/index.ts";
import { fightingGrid } from "../../../referee/combat/wild.ts";
import { percent } from "../../../referee/reasons.ts";
import { HINT_COLOUR, highlight } from "../../../render/overlays/areas.ts";
import { traceCircle } from "../../../render/pen.ts";
import type { Brush } from "../../../render/surface.ts";
import { type Board, describePlace, inUnits } from "../../../scene/board.ts";
import type { Creature } from "../../../scene/creatures.ts";
import { blockAt, centreOf } from "../../../scene/grid.ts";
import type { Scene } from "../../../scene/scene.ts";
import { ORDER, useLayer } from "../../stage/layers.ts";
import { creatureAt, nearest } from "../../stage/picking.ts";
import { type Pointer, pointer, usePointer } from "../../stage/pointer.ts";
import { uncover } from "../../stage/uncover.ts";
import { Button, IconButton } from "../../ui/buttons.tsx";
import { inWords, NumberField, Segments } from "../../ui/fields.tsx";
import { useStore } from "../../ui/store.ts";
import { type Play, usePlay } from "../play.ts";
import { chanceOf, rulingBetween } from "../sight/ruling.ts";
import { Token } from "../token.tsx";
import { AIMINGS, type Aiming, actionOf, aim, type Choice, chosenWeapon, weaponsFor } from "./aim.ts";
import { perform } from "./perform.ts";

/** Something that can be chosen. Lengths are in squares. */
interface Candidate {
  readonly id: string;
  readonly label: string;
  readonly at: Point;
  readonly radius: number;
}

function candidateOf(scene: Scene, picks: Aiming["picks"], id: string): Candidate | undefined {
  const creature = picks === "door" ? undefined : scene.creatureById.get(id);
  if (creature) {
    const label = picks === "light" ? "The carried light" : creature.name;
    return { id, label, at: creature.at, radius: creature.size / 2 };
  }
  const door = picks === "door" ? scene.terrain.pieces.find((piece) => piece.id === id) : undefined;
  const { left, top, right, bottom } = boxAround(door?.shape.lines?.flat() ?? []);
  const at = door
    ? ([(left + right) / 2, (top + bottom) / 2] as const)
    : scene.lights.find((light) => light.id === id)?.at;
  return at && { id, label: `${inWords(picks ?? "")} at ${describePlace(scene.board, at)}`, at, radius: 0.5 };
}

/** The chance that a weapon has of hitting a creature, or -1 if it cannot. */
function chanceOn(play: Play, who: Creature, id: string, weapon: string): number {
  const other = play.scene.creatureById.get(id);
  return chanceOf(other && rulingBetween(play, who, other).attacks.find((made) => made.weapon === weapon));
}

function squareUnder(board: Board, { at }: Pointer): Point | undefined {
  const grid = fightingGrid(board);
  return boxHolds(board.bounds, ...at) ? centreOf(grid, blockAt(grid, at, 0)) : undefined;
}

function paintChoices(brush: Brush, candidates: readonly Candidate[], squares: readonly Point[]): void {
  const { pen, pixel, board } = brush;
  const { cell } = fightingGrid(board);
  for (const { at, radius } of candidates) {
    traceCircle(pen, ...at, Math.max(radius, 6 * pixel) + 7 * pixel);
    highlight(pen, HINT_COLOUR, pixel, true);
  }
  for (const [x, y] of squares) {
    pen.beginPath();
    pen.rect(x - cell / 2, y - cell / 2, cell, cell);
    highlight(pen, HINT_COLOUR, pixel);
  }
}

export function AimCard({ offer, who }: { offer: Offer; who: Creature }): ReactElement {
  const play = usePlay();
  const { scene } = play;
  const { board } = scene;
  const { prompt, picks, squares: squaresWanted } = AIMINGS[offer.name] as Aiming;
  const [squares, setSquares] = useState<readonly Point[]>([]);
  const [depth, setDepth] = useState<number | undefined>(board.scale);
  const weapons = weaponsFor(who, offer.name).map(({ name }) => name);
  const picked = useStore(chosenWeapon);
  // The fallen can still be chosen on the map.
  const standing = (offer.choices ?? []).filter((id) => picks !== "creature" || !play.view.down.includes(id));
  const all = standing.flatMap((id) => candidateOf(scene, picks, id) ?? []);
  // The odds from where it stands say nothing of a charge, or of a foe that has moved on.
  const foes = offer.name === "attack" ? all : [];
  const bestWith = (weapon: string): number => Math.max(-1, ...foes.map(({ id }) => chanceOn(play, who, id, weapon)));
  const weapon = weapons.find((name) => name === picked) ?? weapons.toSorted((a, b) => bestWith(b) - bestWith(a))[0];
  const rated = all.map((one) => ({
    ...one,
    chance: foes.length > 0 && weapon ? chanceOn(play, who, one.id, weapon) : undefined,
  }));
  const candidates = rated.filter(({ chance = 0 }) => chance >= 0).sort((a, b) => (b.chance ?? 0) - (a.chance ?? 0));
  const outOfReach = all.length > 0 && candidates.length === 0 && `Nobody can be hit with the ${weapon} from here.`;

  const finish = (choice: Choice): void => {
    aim.set(undefined);
    perform(play, actionOf(offer.name, who.id, { weapon, ...choice }));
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
    if (chosen.length === squaresWanted) finish({ squares: chosen.map((centre) => inUnits(board, centre)) });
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
  const { at: stands } = who;
  useEffect(() => uncover(stands), [stands]);
  useLayer({ order: ORDER.creatures - 2, watch: [pointer] }, (brush) => {
    const at = pointer.get();
    const hovered = squaresWanted && at && at.kind !== "touch" && squareUnder(board, at);
    paintChoices(brush, candidates, hovered ? [...squares, hovered] : squares);
  });

  const options = weapons.map((value) => ({ value, label: inWords(value) }));
  const goesAtAPress = picks === "depth" || (!picks && !squaresWanted);
  return (
    <section className="aim-card floating" aria-label={offer.label}>
      <div className="row">
        <Token of={who} />
        <p aria-live="polite">
          <strong>{offer.label}</strong>
          <span className="hint">{outOfReach || prompt}</span>
        </p>
        {weapons.length > 1 && <Segments label="With" value={weapon} options={options} onChange={chosenWeapon.set} />}
        <IconButton icon={X} label="Cancel" onPress={() => aim.set(undefined)} />
      </div>
      {picks === "depth" && <NumberField label="Depth" unit={board.unit} min={0} value={depth} onChange={setDepth} />}
      {goesAtAPress && <Button label={offer.label} tone="primary" onPress={() => finish({ depth })} />}
      {candidates.length > 0 && (
        <div className="chips">
          {candidates.map(({ id, label, chance }) => (
            <Button
              key={id}
              label={chance === undefined ? label : `${label} ${percent(chance)}`}
              onPress={() => finish({ id })}
            />
          ))}
        </div>
      )}
    </section>
  );
}
