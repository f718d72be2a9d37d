import { useEffect } from "react";
import { look, type Scene } from "../../index.ts";
import { useTable } from "../game-master-page/table.ts";
import { useHint } from "../game-master-page/tool.ts";
import { usePlay } from "../gameplay/play.ts";
import { target } from "../gameplay/sight/ruling.ts";
import { lens } from "../gameplay/tactics/lens.tsx";
import { useLibrary } from "../scenes/library.ts";
import { camera, centreOn, fitTo } from "../stage/camera.ts";
import { useLatest } from "../ui/latest.ts";
import { useStore } from "../ui/store.ts";

const TOUCH = matchMedia("(pointer: coarse)").matches;
/** In pixels: the map opens this much narrower, to leave room for the ruling. */
const CARD_WIDTH = TOUCH ? 340 : 290;
/** As in `shell.css`. */
const PHONE_WIDTH = 740;

/** Of the foes that the first creature perceives, the one about whom there is most to say. */
function mostTelling(scene: Scene): string | undefined {
  const [from] = scene.creatures;
  const rulings = scene.creatures
    .filter(({ side }) => side !== from.side)
    .map(({ id }) => ({ id, ...look(scene, { from: from.id, to: id }) }));
  const interest = ({ perceives, reasons }: (typeof rulings)[number]): number =>
    Number(perceives) * 100 + reasons.length;
  return rulings.sort((a, b) => interest(b) - interest(a))[0]?.id;
}

/** The ruling comes beside the map on a wide screen, and below it on a phone. */
function leaveRoomForRuling({ board: { bounds } }: Scene): void {
  const { width, height } = camera.get();
  const tools = document.querySelector(".tools > .bar")?.getBoundingClientRect();
  if (width > height) fitTo({ ...bounds, right: bounds.right / (1 - CARD_WIDTH / width) });
  else if (width < PHONE_WIDTH && tools) {
    const left = tools.right + tools.left;
    const zoom = (width - left - tools.left) / bounds.right;
    const top = document.querySelector(".levels")?.getBoundingClientRect().bottom ?? tools.top;
    centreOn([(width / 2 - left) / zoom, (height / 2 - top) / zoom], zoom);
  }
}

/** An example that has not been touched opens on a ruling. */
export function Welcome(): null {
  const { scene, canUndo, canRedo } = useTable();
  const { choose, who, game } = usePlay();
  const plain = useStore(lens) === "sight" && game !== undefined;
  const { name, description } = scene.data;
  const isExample = useLibrary().lobby?.examples.some((one) => one.name === name && one.description === description);
  const fresh = !!isExample && !canUndo && !canRedo && scene.creatures.length > 0;
  const opened = useLatest({ fresh, scene, choose });
  useEffect(() => {
    const { fresh, scene, choose } = opened.current;
    if (!fresh) return;
    choose(scene.creatures[0].id);
    leaveRoomForRuling(scene);
    // After the page has taken the selection in, which clears the target.
    const frame = requestAnimationFrame(() => target.set(mostTelling(scene)));
    return () => cancelAnimationFrame(frame);
  }, [opened]);
  useHint(
    fresh && plain && who
      ? `${who.name}’s view. ${TOUCH ? "Tap" : "Point at"} anyone for a ruling, or drag to move.`
      : undefined,
  );
  return null;
}
