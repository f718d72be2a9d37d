export const coreTurn = {};
export const blindTurn = {};
