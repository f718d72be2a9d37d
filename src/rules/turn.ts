/** The fields of a rulebook that say what a turn holds. */
export const turnFields = {};
