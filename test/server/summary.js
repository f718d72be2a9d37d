/** The offers whose being open depends on what a turn has spent. */
const BUDGETED = ["attack", "cast", "charge", "hide", "listen", "move", "opportunity", "run", "stand-up"];

/** How a fight stands for a seat, in a few lines. It reads only what every release has had in a seat's view. */
export function summaryOf({ view: { scene, encounter, controls, marks } }) {
  const words = (...parts) => parts.filter((part) => part !== undefined).join(" ");
  const place = (at) => (typeof at === "string" ? at : at?.join());
  return [
    words("round", encounter?.round, ...(encounter?.order ?? []).map(({ of, current }) => (current ? `[${of}]` : of))),
    words(...new Set(scene.terrain.map(({ type }) => type).sort())),
    ...scene.creatures.map(({ id, at, hp, conditions = [] }) => words(id, place(at), hp, ...conditions)),
    ...marks.map(({ by, kind, squares = [] }) => words(by, kind, ...squares.map(place))),
    ...(encounter?.openings ?? []).map(({ who, target }) => `${who} may strike ${target}`),
    ...controls.map(({ id, onTurn, left, offers }) => {
      const open = BUDGETED.filter((wanted) => offers.some(({ name, unavailable }) => name === wanted && !unavailable));
      const budget = onTurn && left ? [left.movement.walk, left.movement.run, ...open] : [];
      return words(id, ...budget);
    }),
  ];
}
