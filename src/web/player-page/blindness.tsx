import { EyeOff } from "lucide-react";
import type { ReactElement } from "react";
import { blindersOf } from "../../index.ts";
import { controlOf, usePlay } from "../gameplay/play.ts";
import { namesInWords } from "../ui/wording.ts";

/** Says why the creature in hand perceives nothing, from what its side knows. */
export function Blindness(): ReactElement | undefined {
  const play = usePlay();
  const { scene, view, who } = play;
  if (!who || !controlOf(play, who.id)?.blinded || view.deployment || view.down.includes(who.id)) return undefined;
  const terrain = blindersOf(scene, who.id).map((name) => `the ${name}`);
  const causes = [
    ...who.conditions.filter((name) => scene.board.rules.conditions[name].sightless),
    terrain.length > 0 && `in ${namesInWords(terrain)}`,
  ].filter(Boolean);
  return (
    <section className="blindness row floating" aria-label="Blinded">
      <EyeOff aria-hidden />
      <p>
        <strong>{`${who.name} cannot see.`}</strong> {causes.length > 0 && `${who.name} is ${causes.join(", and ")}.`}
      </p>
    </section>
  );
}
