import type { Sentence } from "../pack.ts";

const crossing = (text: string): Sentence => ({ rule: "skirmish.crossing", text });
const floor = (text: string): Sentence => ({ rule: "height.floor", text });
const stairs = (text: string): Sentence => ({ rule: "height.stairs", text });
const flying = (text: string): Sentence => ({ rule: "height.flying", text });

export const movementSentences = {
  budget: { rule: "pace", text: "At a {pace}, {who} has {budget} to spend." },
  budgetLeft: { rule: "pace", text: "At a {pace}, {who} has {left} left of {budget}." },

  // The phrases of a move's summary.
  gridTotal: { rule: "step", text: "{legs}: {cost} of {budget}" },
  tableTotal: { rule: "path", text: "{legs}: {cost} of {budget}" },
  legOpen: { rule: "step", text: "{length} open" },
  legSlow: { rule: "step", text: "{length} of {terrain} ×{multiplier}" },
  legBlinded: { rule: "blindfight.speed", text: "{leg} (blinded ×{multiplier})" },
  legStanding: { rule: "prone", text: "standing up +{cost}" },
  legObstacle: crossing("{terrain} +{cost}"),
  legUphill: { rule: "hills.uphill", text: "uphill +{cost}" },
  legCliff: { rule: "cliff", text: "cliff +{cost}" },
  legStairs: stairs("{terrain} +{cost}"),
  legFlown: flying("{length} flown"),

  standsUp: { rule: "prone", text: "{who} is prone, and spends {cost} to stand." },
  gropes: { rule: "blindfight.speed", text: "Where {who} is blinded, the way costs ×{multiplier}." },
  cliffUp: { rule: "cliff", text: "A cliff {height} high adds its height to the cost." },
  cliffDown: { rule: "cliff", text: "A drop of {height} is a cliff, and adds its height to the cost." },
  climb: { rule: "cliff", text: "The climb calls for {skill} at DC {dc}." },
  crosses: crossing("{piece} is an obstacle of {height}: crossing it costs {who} {cost}."),
  crossesSlowly: crossing(
    "{piece} is an obstacle of {height}: crossing it takes {who} a whole phase, and adds {cost}.",
  ),
  hopFits: crossing("The move does no more than cross {piece}, so it fits in that phase."),
  hopTooMuch: crossing(
    "To fit, it must be the turn's only move, cross nothing else, start and end within {near} of {piece}, and be at most {longest} long.",
  ),

  tooHigh: crossing("{piece} is an obstacle of {height}: too much for {who} to cross without aids."),
  cutsCorner: { rule: "step", text: "The step from {place} would cut across {piece}." },
  oneWayStep: { rule: "one-way", text: "{piece} acts only on steps from {who}'s side." },
  offTheMap: { rule: "path", text: "{who} must stay on the map." },
  foeInTheWay: { rule: "others", text: "{other} is in the way, and is not on {who}'s side." },
  occupied: { rule: "others", text: "{who} cannot end a move on {other}." },
  tooBlindToHurry: { rule: "blindfight.speed", text: "{who} cannot {pace} from or into a place where it is blinded." },

  takesStairs: stairs("{who} takes {piece} to {place}: {cost}."),
  noWayUpOrDown: stairs("No stairs or ladder leads there from {place}, and {who} cannot fly."),
  noStairs: stairs("{who} can get to no stairs or ladder that leads there."),
  falls: floor("With no floor under it, {who} falls {height} to {place}."),
  wouldFall: floor("Nothing holds {who} up, and it has {height} to fall."),
  noFloor: floor("There is no floor at {place}, and {who} cannot fly."),
  floorEnds: floor("The floor ends at {place}, and a route does not go off its edge."),
  noRoomOver: floor("The floor above leaves {who} no room to climb over {piece}."),
  noRoomUnder: floor("{piece} is too low for {who} to pass under."),
  takesOff: flying("{who} takes off, and in the air pays for no ground."),
  flies: flying("In the air, {who} pays for no ground."),
  lands: flying("{who} lands at {place}."),
  flyingBudget: flying("By its fly speed, {who} has {budget} to spend."),
  flyingBudgetLeft: flying("By its fly speed, {who} has {left} left of {budget}."),
  flyingTakesTurns: flying("By its fly speed, {who} takes {count} turns over the route."),
  slowerInAir: flying("{who} can fly only within the first {budget} of that."),
  cannotFlyAtPace: flying("At a {pace}, {who} cannot fly."),
  barsFlight: flying("From {place}, {who} does not clear {piece}."),
  floorBarsFlight: flying("From {place}, a floor or the ground is in {who}'s way."),
  noOpening: flying("No opening that {who} can fly through leads there."),
  searchTooLong: { rule: "route", text: "There are too many places to search: give a place to pass on the way." },

  noRoute: { rule: "route", text: "No route takes {who} to {place}." },
  routeLimits: { rule: "route", text: "A route takes a cliff only when asked to climb." },
  cliffOnTheWay: { rule: "cliff", text: "There is a way by the cliff at {place}." },
  hazardOnTheWay: { rule: "route", text: "{piece} lies across the way, and a route keeps out of that." },
  wayEnds: { rule: "route", text: "That way ends at {place}." },
  hazardAtGoal: { rule: "route", text: "{place} is in {piece}, and a route keeps out of that." },
  takesTurns: { rule: "pace", text: "At a {pace}, the route takes {count} turns." },
  neverArrives: { rule: "pace", text: "At a {pace}, {who} cannot get past {place} on this route in any one turn." },
  reachesCells: { rule: "route", text: "{who} can end a move in {count} places." },
  reachesArea: { rule: "route", text: "{who} can end a move anywhere in the area, up to {furthest} away." },

  coveredWay: {
    rule: "route",
    text: "The covered route costs {cost}, of which {inSight} is where {who} is perceived by {side}.",
  },
  shortestWay: {
    rule: "route",
    text: "The cheapest route costs {cost}, of which {inSight} is where {who} is perceived by {side}.",
  },
  noBetterWay: { rule: "route", text: "No other way keeps out of sight for long enough to be worth its cost." },
  vantageCount: {
    rule: "route",
    text: "{who} can attack {target} with the {weapon} from {count} of the {all} places in reach.",
  },
  vantageBest: {
    rule: "roll",
    text: "The best is {place}, for {cost}: {chance} to hit, and cover from {target} there is {cover}.",
  },
} satisfies Record<string, Sentence>;
