import { Eye } from "lucide-react";
import type { ReactElement } from "react";
import { dragCreature } from "../gameplay/moving/journey.ts";
import { knowsAll, usePlay } from "../gameplay/play.ts";
import { target } from "../gameplay/sight/ruling.ts";
import { CANCEL } from "../stage/keyboard.ts";
import { creatureAt } from "../stage/picking.ts";
import { usePointer } from "../stage/pointer.ts";
import { Button, IconButton } from "../ui/buttons.tsx";
import { defineShortcut, useShortcut } from "../ui/shortcuts.ts";
import { seeingAs } from "./running.tsx";

const SEE_AS = defineShortcut("Play", "See the table as the creature knows it", "E");

export function SeeAsButton(): ReactElement {
  const play = usePlay();
  const seeing = !knowsAll(play);
  return (
    <IconButton
      icon={Eye}
      label={`See as ${play.who?.name}`}
      tipSide="top"
      shortcut={SEE_AS}
      isSelected={seeing}
      onPress={() => seeingAs.set(!seeing)}
    />
  );
}

/** It keeps the pointer from the select tool, which would pick up what is not shown. */
function Seeing(): ReactElement {
  const play = usePlay();
  const { scene, who } = play;
  const stop = (): void => seeingAs.set(false);
  useShortcut(CANCEL, stop, 3);
  usePointer({
    priority: 5,
    grab: (from) => (who && creatureAt(scene.creatures, from) === who ? dragCreature(play, who, from) : "pan"),
    click(at) {
      const creature = creatureAt(scene.creatures, at);
      if (creature && creature.side === who?.side) play.choose(creature.id);
      else target.set(creature?.id);
      return true;
    },
    secondary: () => true,
    cursor: (at) => (creatureAt(scene.creatures, at) === who ? "grab" : "default"),
  });
  return (
    <div className="notice-bar row floating" role="status">
      <Eye aria-hidden />
      <p>
        The table as <strong>{who?.name}</strong> knows it
      </p>
      <Button label="See everything" onPress={stop} />
    </div>
  );
}

export function SeeAsBanner(): ReactElement | undefined {
  return knowsAll(usePlay()) ? undefined : <Seeing />;
}
