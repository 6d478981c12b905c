// @ts-check
// A fault in a ruleset's drawing costs that part of the picture, and not the table.

/**
 * A module's exports, with the fallback's in place of any that is missing or that throws.
 * @param {Record<string, any> | undefined} module
 * @param {Record<string, any>} fallback
 * @returns {Record<string, any>}
 */
export function withFallback(module, fallback) {
  const exports = { ...fallback, ...module };
  for (const [name, draw] of Object.entries(module ?? {})) {
    if (typeof draw !== "function") continue;
    exports[name] = (/** @type {unknown[]} */ ...given) => {
      try {
        return draw(...given);
      } catch (error) {
        console.error(`The drawing's ${name}() failed.`, error);
        return fallback[name]?.(...given);
      }
    };
  }
  return exports;
}
