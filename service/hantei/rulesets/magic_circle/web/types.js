// @ts-check
// Short names for the types that this drawing's modules share.

/** @import * as T from "hantei-client/types" */

/** @typedef {import("../../table/table.js").Table<T.MagicCircleTypes>} Table */
/** @typedef {import("../../table/desk.js").Desk} Desk */
/** @typedef {T.MagicCircleTypes["event"]} Event */
/** @typedef {T.MagicCircleCheckView} Check */
/** @typedef {T.MagicCirclePersonaView} Character */

export {};
