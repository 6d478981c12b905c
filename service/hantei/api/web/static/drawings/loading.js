// @ts-check
// Fetching a ruleset's own modules and style sheet, as `drawings.json` lists them.

import { HanteiError } from "../table/server.js";

/** @type {Promise<Map<string, string[]>> | undefined} */
let listing;

/** The style sheets in the page, by ruleset. @type {Map<string, {link: Element, loaded: Promise<unknown>}>} */
const styles = new Map();

/**
 * One of a ruleset's modules, once its style sheet applies; or undefined if there is none or it is broken.
 * @param {string} ruleset
 * @param {string} file
 * @returns {Promise<Record<string, any> | undefined>}
 */
export async function loadModule(ruleset, file) {
  const files = await filesOf(ruleset);
  if (!files.includes(file)) return undefined;
  const styled = files.includes("style.css") && addStyle(ruleset);
  try {
    const [module] = await Promise.all([import(addressOf(ruleset, file)), styled]);
    return module;
  } catch (error) {
    console.error(`${addressOf(ruleset, file)} could not be loaded.`, error);
    return undefined;
  }
}

/**
 * Take out every other ruleset's style sheet, since two may use one class name.
 * @param {string} ruleset
 */
export function keepOnlyStyleOf(ruleset) {
  for (const [other, { link }] of styles) {
    if (other === ruleset) continue;
    link.remove();
    link.dispatchEvent(new Event("error")); // If it was still on its way, nothing else would end the wait.
    styles.delete(other);
  }
}

/** @param {string} ruleset */
async function filesOf(ruleset) {
  listing ??= fetch("drawings.json")
    .then((response) => (response.ok ? response.json() : Promise.reject(response)))
    .then((files) => new Map(Object.entries(files)))
    .catch(() => {
      listing = undefined;
      throw new HanteiError("The list of drawings could not be read.");
    });
  return (await listing).get(ruleset) ?? [];
}

/** @param {string} ruleset */
function addStyle(ruleset) {
  if (!styles.has(ruleset)) {
    const link = document.createElement("link");
    Object.assign(link, { rel: "stylesheet", href: addressOf(ruleset, "style.css") });
    const loaded = new Promise((resolve) => (link.onload = link.onerror = resolve));
    styles.set(ruleset, { link, loaded });
    document.head.append(link);
  }
  return styles.get(ruleset)?.loaded;
}

/** @type {(ruleset: string, file: string) => string} */
const addressOf = (ruleset, file) => new URL(`${ruleset}/${file}`, import.meta.url).href;
