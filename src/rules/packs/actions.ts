// What a turn holds, and what each action takes of it. Those that name no `procedure` are the procedures.
const standard = { cost: { standard: 1 } };

export const coreTurn = {
  turn: { standard: 1, opportunity: 1, hide: 1, "move-silently": 1 },
  actions: {
    move: {},
    run: { procedure: "move", ...standard },
    "take-back": {},
    charge: standard,
    attack: standard,
    opportunity: { cost: { opportunity: 1 } },
    cast: standard,
    search: standard,
    check: {},
    hide: { cost: { hide: 1 } },
    "move-silently": { cost: { "move-silently": 1 } },
    "stand-still": standard,
    "drop-prone": {},
    "stand-up": {},
    bury: standard,
    dive: {},
    surface: {},
    door: {},
    light: {},
  },
};

/** Those that no d20 pack lists. */
export const FURTHER_PROCEDURES = ["dash", "spend", "seek", "point-out"];

export const unseenFoeTurn = { turn: { listen: 1 }, actions: { listen: { cost: { listen: 1 } }, grope: standard } };
