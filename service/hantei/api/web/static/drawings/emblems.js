// A few of each game's pieces, for the lobby.

import { withFallback } from "./fallback.js";
import { loadModule } from "./loading.js";
import { die } from "./pieces.js";

const PLAIN = { emblem: () => [die(2), die(5)] };
const EMBLEMS = new Map();

export async function loadEmblem(ruleset) {
  EMBLEMS.set(ruleset, withFallback(await loadModule(ruleset, "emblem.js").catch(() => {}), PLAIN));
}

export const emblem = (ruleset) => EMBLEMS.get(ruleset)?.emblem();
