// @ts-check
// Sword World PBC: who is there, whatever is being decided, the hands and the decks.

import { heading } from "../../drawings/pieces.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { decks, hands } from "./cards.js";
import { lineUp } from "./line-up.js";
import { scenes } from "./scenes.js";

/** @import { Desk, Table } from "./types.js" */

export { illustrate, picture, replaces } from "./cards.js";
export { forecast } from "./odds.js";
export { badges, sheet } from "./sheet.js";

/** @type {(table: Table, desk: Desk) => unknown} */
export const stage = (table, desk) => [
  heading(title(table)),
  lineUp(table, desk),
  scenes(table, desk),
  h(".baize", hands(table, desk), decks(table)),
];

/** @param {Table} table */
function title({ view: { scenario, running, combat } }) {
  if (!running) return scenario ? t("Between scenarios", "シナリオの合間") : t("Preparing", "準備中");
  const round = combat ? t(` · Round ${combat.round}`, ` · ラウンド${combat.round}`) : "";
  return t(`Scenario ${scenario}`, `シナリオ${scenario}`) + round;
}
