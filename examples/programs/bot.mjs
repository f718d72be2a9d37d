// Two bots fight out a scene, each knowing only what its side knows: node bot.mjs SCENE [SEED]
import { readFileSync } from "node:fs";
import { reach } from "defilade";
import { openSceneFile } from "defilade/formats";
import { act, eventsFor, GAME_MASTER, sceneOf, startGame, viewOf } from "defilade/play";

const LAST_ROUND = 30;
const [name, seed = 1] = process.argv.slice(2);
const { scene } = await openSceneFile({ name, text: readFileSync(name, "utf8") });
let game = startGame(scene, { seed });

/** Tries an action, and tells what came of it. A refused one changes nothing. */
function attempt(action, actor) {
  const outcome = act(game, action, actor);
  if (outcome.status !== "done") return false;
  game = outcome.game;
  for (const { text } of eventsFor(game, outcome.events, GAME_MASTER)) console.log(text);
  return true;
}

function foesOf(view) {
  return view.scene.creatures.filter(({ id, side }) => !view.sides.includes(side) && !view.down.includes(id));
}

function attackBestTarget(who, seat) {
  const view = viewOf(game, seat);
  const foes = foesOf(view).map(({ id }) => id);
  const [best] = view.sightings
    .filter(({ from, to }) => from === who && foes.includes(to))
    .flatMap(({ to, attacks }) => attacks.filter(({ possible }) => possible).map((odds) => ({ ...odds, target: to })))
    .sort((a, b) => b.expectedDamage - a.expectedDamage);
  return best !== undefined && attempt({ do: "attack", who, target: best.target, weapon: best.weapon }, seat);
}

/** Walks towards a foe that its side perceives, or else the middle of the map. */
function advance(who, seat) {
  const view = viewOf(game, seat);
  const known = sceneOf(view);
  const [foe] = foesOf(view);
  const goal = foe ? foe.at : view.scene.size.map((length) => length / 2);
  const gap = ({ at }) => Math.hypot(at[0] - goal[0], at[1] - goal[1]);
  const [nearest] = reach(known, { who }).cells.toSorted((a, b) => gap(a) - gap(b));
  attempt({ do: "move", who, to: nearest.at }, seat);
}

attempt({ do: "start-encounter" }, GAME_MASTER);
for (;;) {
  const { controls, encounter, down } = viewOf(game, GAME_MASTER);
  const standing = new Set(game.scene.creatures.filter(({ id }) => !down.includes(id)).map(({ side }) => side));
  if (standing.size < 2 || encounter.round > LAST_ROUND) {
    console.log(`Still standing after round ${Math.min(encounter.round, LAST_ROUND)}: ${[...standing].join(", ")}.`);
    break;
  }
  const who = controls.find(({ onTurn }) => onTurn)?.id;
  const seat = { creatures: [who] };
  if (who && !attackBestTarget(who, seat)) {
    advance(who, seat);
    attackBestTarget(who, seat);
  }
  attempt({ do: "end-turn" }, GAME_MASTER);
}
