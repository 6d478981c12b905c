// @ts-check
// A few of each game's pieces, for the lobby.

import { withFallback } from "./fallback.js";
import { loadModule } from "./loading.js";
import { die } from "./pieces.js";

const PLAIN = { emblem: () => [die(2), die(5)] };
/** @type {Map<string, ReturnType<typeof withFallback>>} */
const loaded = new Map();

/** @param {string} ruleset */
export async function loadEmblem(ruleset) {
  loaded.set(ruleset, withFallback(await loadModule(ruleset, "emblem.js").catch(() => undefined), PLAIN));
}

/** @param {string} ruleset */
export const emblem = (ruleset) => loaded.get(ruleset)?.emblem();
