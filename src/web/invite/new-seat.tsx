import { Flag, Monitor, UserPlus, Users } from "lucide-react";
import { type ReactElement, useEffect, useState } from "react";
import { sidesOf } from "../../render/index.ts";
import { foldName, USUAL_SIDES } from "../../rules/index.ts";
import type { SeatInfo, SeatPlan, TableInfo } from "../../server/protocol.ts";
import { useTable } from "../game-master-page/table.ts";
import { creatureOption } from "../gameplay/token.tsx";
import { useLibrary } from "../scenes/library.ts";
import { Button } from "../ui/buttons.tsx";
import { Chips, optionsOf, Select } from "../ui/fields.tsx";
import { complain } from "../ui/toasts.tsx";
import { namesInWords } from "../ui/wording.ts";

const RECENT_SCENES = 3;

/** The seats at the scenes last played, whose players can be brought here with the links that they have. */
function useSeatsElsewhere(here: string): { table: TableInfo; seat: SeatInfo }[] {
  const { api, lobby } = useLibrary();
  const [found, setFound] = useState<{ table: TableInfo; seat: SeatInfo }[]>([]);
  useEffect(() => {
    const others = (lobby?.tables ?? []).filter(({ id }) => id !== here).slice(0, RECENT_SCENES);
    const asked = others.map(async (table) => (await api.seats(table.id)).map((seat) => ({ table, seat })));
    Promise.all(asked).then((seats) => setFound(seats.flat()), complain);
  }, [api, lobby, here]);
  return found;
}

/** Seats for some of a side's creatures, for all of it, or for a screen. */
export function NewSeat(): ReactElement {
  const { id: table, api, scene } = useTable();
  const { attempt } = useLibrary();
  const sides = sidesOf(scene);
  const [picked, setPicked] = useState<string>();
  const [ticked, setTicked] = useState<readonly string[]>([]);
  const side =
    sides.find((one) => one === picked) ?? sides.find((one) => USUAL_SIDES[0].includes(foldName(one))) ?? sides[0];
  const members = scene.creatures.filter((creature) => creature.side === side);
  const creatures = members.map(({ id }) => id).filter((id) => ticked.includes(id));
  const elsewhere = useSeatsElsewhere(table);
  const [kept, setKept] = useState("");
  const moving = elsewhere.find(({ seat }) => seat.id === kept);
  const add = (...plans: SeatPlan[]): Promise<void> =>
    attempt(async () => {
      setTicked([]);
      setKept("");
      if (moving) await api.changeSeat(moving.table.id, moving.seat.id, { table, plan: plans[0] });
      for (const plan of plans.slice(moving ? 1 : 0)) await api.addSeat(table, plan);
    });
  return (
    <form className="new-seat stack" aria-label="New seat" onSubmit={(event) => event.preventDefault()}>
      {elsewhere.length > 0 && (
        <Select
          label="For"
          hint={moving && "Their page comes to this scene by itself."}
          value={moving ? kept : ""}
          options={[
            { value: "", label: "A new player" },
            ...elsewhere.map(({ seat, table }) => ({ value: seat.id, label: `${seat.name}, from ${table.name}` })),
          ]}
          onChange={setKept}
        />
      )}
      <Select
        label="Side"
        hint={`A seat sees all that is known to ${namesInWords(members.map(({ name }) => name))}.`}
        value={side}
        options={optionsOf(sides)}
        onChange={setPicked}
      />
      <Chips label="Who is played?" value={creatures} options={members.map(creatureOption)} onChange={setTicked} />
      <Button
        icon={UserPlus}
        label={creatures.length > 1 ? "A seat for each" : "Add a seat"}
        tone="primary"
        type="submit"
        isDisabled={creatures.length === 0}
        onPress={() => add(...creatures.map((id) => ({ creatures: [id] })))}
      />
      {creatures.length > 1 && <Button icon={Users} label="One seat for them all" onPress={() => add({ creatures })} />}
      <h3>Or for the whole side</h3>
      <Button icon={Flag} label="One player runs it" onPress={() => add({ side })} />
      <Button icon={Monitor} label="A shared screen" onPress={() => add({ side, screen: true })} />
    </form>
  );
}
