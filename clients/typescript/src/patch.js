// @ts-check
// The part of JSON Patch (RFC 6902) that Hantei sends: add, remove and replace.

/** @import { PatchOperation, Untyped } from "./types.js" */

/**
 * A patched copy. Throws if the patch does not fit.
 * @template View
 * @param {View} view
 * @param {PatchOperation[]} patch
 * @returns {View}
 */
export function applyPatch(view, patch) {
  const root = { view: structuredClone(view) };
  for (const { op, path, value } of patch) {
    const names = `view${path}`.split("/").map((name) => name.replaceAll("~1", "/").replaceAll("~0", "~"));
    const last = names.pop() ?? "";
    /** @type {Untyped} */
    const parent = names.reduce((/** @type {Untyped} */ at, name) => (Object.hasOwn(at, name) ? at[name] : null), root);
    const isList = Array.isArray(parent);
    const index = last === "-" ? parent.length : /^\d+$/.test(last) ? Number(last) : NaN;
    const present = isList ? index < parent.length : Object.hasOwn(parent, last);
    const fits = op === "add" ? !isList || index <= parent.length : present && ["remove", "replace"].includes(op);
    if (!fits || last === "__proto__") throw new RangeError(`The patch cannot ${op} ${path}.`);

    if (isList) parent.splice(index, op === "add" ? 0 : 1, ...(op === "remove" ? [] : [value]));
    else if (op === "remove") delete parent[last];
    else parent[last] = value;
  }
  return root.view;
}
