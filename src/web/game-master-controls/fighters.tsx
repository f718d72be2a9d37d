// Who takes part in an encounter, and in what order.

import { ArrowDown, ArrowUp, X } from "lucide-react";
import type { ReactElement } from "react";
import { creatureStateOf, type EncounterView } from "../../play/index.ts";
import { sidesOf } from "../../render/index.ts";
import type { Creature } from "../../scene/index.ts";
import { useSelected } from "../game-master-page/selection.ts";
import { useTable } from "../game-master-page/table.ts";
import { perform } from "../gameplay/acting/perform.ts";
import { usePlay } from "../gameplay/play.ts";
import { creatureOption, Token } from "../gameplay/token.tsx";
import { Button, IconButton } from "../ui/buttons.tsx";
import { Chips } from "../ui/fields.tsx";
import { Fold } from "../ui/surfaces.tsx";

const idsOf = (creatures: readonly Creature[]): string[] => creatures.map(({ id }) => id);

interface PickerProps {
  joining: readonly string[];
  onChange(joining: readonly string[]): void;
}

export function FighterPicker({ joining, onChange }: PickerProps): ReactElement {
  const { game, scene } = useTable();
  const { creatures } = scene;
  const selected = useSelected().creatures;
  const perceived = new Set(creatures.flatMap(({ id }) => creatureStateOf(game, id).perceives));
  const inSight = creatures.filter(({ id }) => perceived.has(id) || creatureStateOf(game, id).perceives.length > 0);
  const summary = joining.length === creatures.length ? "Everyone" : `${joining.length} of ${creatures.length}`;
  return (
    <Fold title="Who joins" summary={summary}>
      <div className="chips">
        <Button label="Everyone" onPress={() => onChange(idsOf(creatures))} />
        {inSight.length > 0 && (
          <Button
            label="In sight"
            tip="Those who perceive a foe, or are perceived by one"
            onPress={() => onChange(idsOf(inSight))}
          />
        )}
        {selected.length > 1 && <Button label="Selected" onPress={() => onChange(idsOf(selected))} />}
        <Button label="Nobody" onPress={() => onChange([])} />
      </div>
      {sidesOf(scene).map((side) => {
        const members = creatures.filter((creature) => creature.side === side);
        const isMember = (id: string): boolean => members.some((member) => member.id === id);
        return (
          <Chips
            key={side}
            label={side}
            options={members.map(creatureOption)}
            value={joining.filter(isMember)}
            onChange={(ids) => onChange([...joining.filter((id) => !isMember(id)), ...ids])}
          />
        );
      })}
    </Fold>
  );
}

function Order({ encounter: { order, turns } }: { encounter: EncounterView }): ReactElement {
  const play = usePlay();
  const names = order.map(({ of }) => of);
  const shift = (from: number, to: number): unknown =>
    perform(play, { do: "reorder", order: names.toSpliced(from, 1).toSpliced(to, 0, names[from]) });
  return (
    <ol className="fighters" aria-label="Order of turns">
      {order.map((turn, place) => {
        const { of, name, initiative, current } = turn;
        const creature = turns === "side" ? undefined : play.scene.creatureById.get(of);
        const leave = (): unknown => perform(play, { do: "join", creatures: [of], joined: false });
        return (
          <li key={of} className="row" aria-current={current}>
            <Token of={creature ?? turn} size={26} />
            <span className="grow">{name}</span>
            <span className="hint">{initiative}</span>
            <IconButton
              icon={ArrowUp}
              label={`${name} earlier`}
              isDisabled={place === 0}
              onPress={() => shift(place, place - 1)}
            />
            <IconButton
              icon={ArrowDown}
              label={`${name} later`}
              isDisabled={place === order.length - 1}
              onPress={() => shift(place, place + 1)}
            />
            {creature && <IconButton icon={X} label={`Take ${name} out`} onPress={leave} />}
          </li>
        );
      })}
    </ol>
  );
}

/** The order of a running encounter, and the way to take creatures in and out. */
export function Fighters({ encounter }: { encounter: EncounterView }): ReactElement {
  const play = usePlay();
  const fighting = idsOf(play.scene.creatures).filter((id) => !encounter.bystanders.includes(id));
  const change = async (wanted: readonly string[]): Promise<void> => {
    const coming = wanted.filter((id) => !fighting.includes(id));
    const going = fighting.filter((id) => !wanted.includes(id));
    if (coming.length > 0 && !(await perform(play, { do: "join", creatures: coming }))) return;
    if (going.length > 0) await perform(play, { do: "join", creatures: going, joined: false });
  };
  return (
    <>
      <Order encounter={encounter} />
      <FighterPicker joining={fighting} onChange={change} />
    </>
  );
}
