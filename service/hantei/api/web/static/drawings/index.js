// @ts-check
// A drawing is a module that shows one game's view. It holds no rule and no label. See "A drawing" in the manual.

import { withFallback } from "./fallback.js";
import * as generic from "./generic.js";
import { keepOnlyStyleOf, loadModule } from "./loading.js";

/** @import { Action, Untyped } from "hantei-client/types" */
/** @import { Desk } from "../table/desk.js" */
/** @import { Table } from "../table/table.js" */

/**
 * @typedef {object} Drawing
 * @property {(table: Table, desk: Desk) => unknown} stage The scene in the middle of the table.
 * @property {(table: Table, character: Untyped, desk: Desk) => unknown} sheet The body of a character's sheet.
 * @property {(table: Table, character: Untyped) => unknown} [badges] Tags beside a character's name.
 * @property {(table: Table, desk: Desk) => unknown} [forecast] What the open form would come to, above its button.
 * @property {(field: string, value: Untyped, table: Table, action: Action) => unknown} [picture] An option as a picture.
 * @property {(field: string, value: Untyped, picked: Untyped[], table: Table, action: Action) => boolean} [replaces]
 *   Whether a press on an option drops the others.
 * @property {(event: Untyped, table: Table) => unknown} [illustrate] An event's dice or cards, for the log.
 */

/** @param {string} ruleset */
export async function drawingFor(ruleset) {
  keepOnlyStyleOf(ruleset);
  return /** @type {Drawing} */ (withFallback(await loadModule(ruleset, "index.js"), generic));
}
