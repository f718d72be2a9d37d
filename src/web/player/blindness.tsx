import { EyeOff } from "lucide-react";
import type { ReactElement } from "react";
import { isBlinded } from "../../referee/sight/blinded.ts";
import { takeNotes } from "../../referee/sight/pair.ts";
import { stanceNamed } from "../../referee/stance.ts";
import { controlOf, usePlay } from "../playing/play.ts";

/** Says why the creature in hand perceives nothing, from what its side knows. */
export function Blindness(): ReactElement | undefined {
  const play = usePlay();
  const { scene, view, who } = play;
  if (!who || !controlOf(play, who.id)?.blinded || view.deployment || view.down.includes(who.id)) return undefined;
  const stance = stanceNamed(scene, who.id, []);
  const notes = takeNotes(scene, stance, stance);
  const causes = isBlinded(scene, stance, notes) ? new Set(notes.reasons.map(({ text }) => text)) : [];
  return (
    <section className="blindness row floating" aria-label="Blinded">
      <EyeOff aria-hidden />
      <p>
        <strong>{`${who.name} cannot see.`}</strong> {[...causes].join(" ")}
      </p>
    </section>
  );
}
