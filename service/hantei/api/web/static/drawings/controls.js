// @ts-check
// Parts of the page that a drawing may put on its stage.

import { openUpload } from "../table/room/uploads.js";
import { button } from "../table/screen.js";

export { countdown } from "../table/room/countdowns.js";

/** @import { Action } from "hantei-client/types" */
/** @import { Desk } from "../table/desk.js" */

/**
 * A button that asks for an upload, and then sends the action with the upload's id in this field.
 * @type {(desk: Desk, action: Action | null, field: string) => unknown}
 */
export function uploadFor(desk, action, field) {
  if (!action) return null;
  const shelf = desk.table.field(`${action.command}:${field}`)["x-upload"] ?? "";
  const send = (/** @type {string} */ id) => {
    desk.open(action, { [field]: id });
    desk.send(action);
  };
  return button(`${action.label}…`, () => openUpload(desk.table, shelf, send), ".small.upload");
}
