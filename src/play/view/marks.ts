import { type Game, sceneOf } from "../game.ts";
import { byContent } from "../records.ts";
import { creatureStateOf, knownCreatures } from "../seats.ts";
import { cached } from "../sharing.ts";
import type { KnownLevels } from "./known-levels.ts";
import { renamed } from "./renaming.ts";
import type { Mark } from "./view.ts";

/** The clues that some sides have on their map. They name levels as the true scene does. */
export function marksOf(game: Game, teams: readonly string[]): readonly Mark[] {
  const { own, others } = knownCreatures(game, sceneOf(game), teams);
  return cached(own, "marks", [], () => {
    const onMap = new Set([...own, ...others].map(({ id }) => id));
    return own.flatMap(({ id: by }) =>
      Object.entries(creatureStateOf(game, by).clues)
        // A pinpoint is shown even on a creature that an ally perceives, since it lets its holder attack there.
        .filter(
          ([id, clue]) => clue.kind === "pinpoint" || !onMap.has(clue.kind === "last-seen" ? clue.creature.id : id),
        )
        .map(([, { time: _time, ...mark }]) => ({ by, ...mark })),
    );
  });
}

/** As a seat is sent them. */
export function marksShown(marks: readonly Mark[], known: KnownLevels): readonly Mark[] {
  return cached(marks, "shown", [known], () =>
    byContent(
      marks.map((mark) =>
        mark.kind === "last-seen" ? { ...mark, creature: renamed(mark.creature, known) } : renamed(mark, known),
      ),
    ),
  );
}
