import { useLatest } from "../../ui/latest.ts";
import { aim } from "../acting/aim.ts";
import { usePlay } from "../play.ts";
import { journey, replan } from "./journey.ts";

/** Closes the card of the planned move while `send` makes a move. If that is not made, the card and its route come back. */
export function useGoing(): (send: () => Promise<boolean>) => Promise<void> {
  const latest = useLatest(usePlay());
  return async (send) => {
    const [planned, aimed] = [journey.get(), aim.get()];
    const sent = send();
    aim.set(undefined);
    if ((await sent) || !planned || !aimed) return;
    if (journey.get() || aim.get() || latest.current.who?.id !== planned.who.id) return;
    journey.set(planned);
    replan(latest.current);
    aim.set(aimed);
  };
}
