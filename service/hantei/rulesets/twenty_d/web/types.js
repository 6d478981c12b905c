// @ts-check
// The types that the drawing's modules share.

/** @typedef {import("../../table/table.js").Table<import("hantei-client/types").TwentyDTypes>} Table */
/** @typedef {import("../../table/desk.js").Desk} Desk */
/** @typedef {import("hantei-client/types").TwentyDPcView} Pc */
/** @typedef {import("hantei-client/types").TwentyDEnemyView} Enemy */

export {};
