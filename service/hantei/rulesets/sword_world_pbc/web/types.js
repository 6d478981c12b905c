// @ts-check
// Short names for the types that this drawing's modules share.

/** @import * as T from "hantei-client/types" */

/** @typedef {import("../../table/table.js").Table<T.PbcTypes>} Table */
/** @typedef {import("../../table/desk.js").Desk} Desk */
/** @typedef {T.PbcPersonView} Person */

export {};
