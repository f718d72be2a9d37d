import { Flag, Monitor, UserPlus, Users } from "lucide-react";
import { type ReactElement, useState } from "react";
import { sidesOf } from "../../render/creatures.ts";
import type { SeatPlan } from "../../server/protocol.ts";
import { useLibrary } from "../scenes/library.ts";
import { useTable } from "../table/table.ts";
import { Button } from "../ui/buttons.tsx";
import { Chips, optionsOf, Select } from "../ui/fields.tsx";

/** Seats for some of a side's creatures, for all of it, or for a screen. */
export function NewSeat(): ReactElement {
  const { id: table, api, scene } = useTable();
  const { attempt } = useLibrary();
  const sides = sidesOf(scene);
  const [picked, setPicked] = useState<string>();
  const [ticked, setTicked] = useState<readonly string[]>([]);
  const side = sides.find((one) => one === picked) ?? sides[0];
  const members = scene.creatures.filter((creature) => creature.side === side);
  const creatures = members.map(({ id }) => id).filter((id) => ticked.includes(id));
  const add = (...plans: SeatPlan[]): Promise<void> =>
    attempt(async () => {
      setTicked([]);
      for (const plan of plans) await api.addSeat(table, plan);
    });
  return (
    <section className="new-seat stack" aria-label="New seat">
      <Select label="Side" value={side} options={optionsOf(sides)} onChange={setPicked} />
      <Chips
        label="Who is played?"
        value={creatures}
        options={members.map(({ id, name }) => ({ value: id, label: name }))}
        onChange={setTicked}
      />
      <Button
        icon={UserPlus}
        label={creatures.length > 1 ? "A seat for each" : "Add a seat"}
        tone="primary"
        isDisabled={creatures.length === 0}
        onPress={() => add(...creatures.map((id) => ({ creatures: [id] })))}
      />
      {creatures.length > 1 && <Button icon={Users} label="One seat for them all" onPress={() => add({ creatures })} />}
      <h3>Or for the whole side</h3>
      <Button icon={Flag} label="One player runs it" onPress={() => add({ side })} />
      <Button icon={Monitor} label="A shared screen" onPress={() => add({ side, screen: true })} />
    </section>
  );
}
