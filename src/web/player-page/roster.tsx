import { Check } from "lucide-react";
import { type ReactElement, useEffect, useRef } from "react";
import { ToggleButton } from "react-aria-components";
import type { Control } from "../../play/index.ts";
import { usePlay } from "../gameplay/play.ts";
import { Token } from "../gameplay/token.tsx";
import { showLevel } from "../stage/level.ts";

function Member({ control: { id } }: { control: Control }): ReactElement | undefined {
  const { scene, view, who, choose } = usePlay();
  const creature = scene.creatureById.get(id);
  const ref = useRef<HTMLButtonElement>(null);
  const inHand = who?.id === id;
  useEffect(() => {
    if (inHand) ref.current?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [inHand]);
  if (!creature) return undefined;
  const down = view.down.includes(id);
  const done = view.encounter?.finished.includes(id);
  return (
    <ToggleButton
      ref={ref}
      aria-label={[creature.name, down && "down", done && "done"].filter(Boolean).join(", ")}
      data-down={down}
      isSelected={inHand}
      onPress={() => {
        choose(id);
        showLevel(creature.level);
      }}
    >
      <Token of={creature} />
      {done && <Check aria-hidden />}
    </ToggleButton>
  );
}

/** The seat's creatures, when it has several: a press takes one in hand. */
export function Roster(): ReactElement | undefined {
  const { controls } = usePlay().view;
  if (controls.length < 2) return undefined;
  return (
    <nav className="roster floating" aria-label="Your creatures">
      {controls.map((control) => (
        <Member key={control.id} control={control} />
      ))}
    </nav>
  );
}
