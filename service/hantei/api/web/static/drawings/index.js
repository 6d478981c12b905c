// A drawing is a module that shows one ruleset's view. It holds no rule, and every export is optional:
//
//   stage(table, desk)                      the scene in the middle of the table
//   sheets(table, desk)                     the characters
//   forecast(table, desk)                   odds for the open form
//   picture(field, value, table, action)    an option as a picture
//   illustrate(event)                       an event's dice or cards, from the fields that FACTS selects
//   TERMS                                   the ruleset's names in Japanese

import { withFallback } from "./fallback.js";
import * as generic from "./generic.js";
import { keepOnlyStyleOf, loadModule } from "./loading.js";

export async function drawingFor(ruleset) {
  keepOnlyStyleOf(ruleset);
  return withFallback(await loadModule(ruleset, "index.js"), generic);
}
