// @ts-check
// A fighter's moves, in the colours of their sheet.

import { h } from "../../lib/dom.js";
import { nameOf, t } from "../../lib/language.js";
import { pickable, signed } from "../../drawings/pieces.js";

/** @import * as T from "hantei-client/types" */
/** @import { Desk } from "../../table/desk.js" */
/** @import { Fighter, Table } from "./index.js" */
/** @typedef {T.LostWorldsMoveView} Move */

const OUT_OF_RANGE = "WRONG_RANGE";

/** @param {Move} move */
const classesOf = ({ colour }) => `.move.colour-${colour.toLowerCase()}`;

/** @param {Move} move */
export const moveName = (move) => h(`span${classesOf(move)}.named`, nameOf(move));

/**
 * Those of the present range fill in the action's form. The rest are folded away.
 * @type {(table: Table, desk: Desk, fighter: Fighter, action: T.Action | null) => unknown}
 */
export function moveSheet(table, desk, fighter, action) {
  const { moves, sealedMove } = fighter;
  const tile = (/** @type {Move} */ move) => {
    const sealed = sealedMove?.move === move.number;
    return pickable(
      classesOf(move),
      !move.bar && desk.option(action, "move", move.number),
      { key: move.number, is: { barred: move.bar, sealed, passed: sealedMove && !sealed } },
      h("span.move-name", nameOf(move)),
      h("small", move.number),
      h("small.mod", `${table.label("characters.moves.mod")} ${move.mod === null ? "S" : signed(move.mod)}`),
      sealed && h("b.stamp", t("Sealed", "決定済み")),
    );
  };
  const { near = [], far } = Object.groupBy(moves, ({ bar }) => (bar === OUT_OF_RANGE ? "far" : "near"));
  return h(
    ".move-sheet",
    h("p.hint", h("b", table.name(fighter.id)), " ", guidance(fighter, action)),
    h(".moves", near.map(tile)),
    reasons(table, near),
    far &&
      h(
        "details",
        h("summary", table.say("characters.moves.bar", OUT_OF_RANGE), h("span.count", far.length)),
        h(".moves", far.map(tile)),
      ),
  );
}

/** @type {(fighter: Fighter, action: T.Action | null) => string | undefined} */
function guidance({ sealedMove }, action) {
  if (sealedMove) return t("Nobody else sees what you sealed.", "決めた行動は、ほかの席には見えません。");
  if (action)
    return t(`Pick a move, then press “${action.label}”.`, `行動を選び、「${action.label}」を押します。`);
}

/**
 * Why the grey moves are grey, in words, since a finger cannot hover.
 * @type {(table: Table, moves: Move[]) => unknown}
 */
function reasons(table, moves) {
  const barred = Map.groupBy(
    moves.filter(({ bar }) => bar),
    ({ bar }) => bar,
  );
  const lines = [...barred].map(([bar, alike]) => {
    const numbers = alike.map(({ number }) => number).join(", ");
    return h("small.hint.why-barred", `${numbers}: ${table.say("characters.moves.bar", bar)}`);
  });
  return h(".pieces.reasons", lines);
}

/** What an opponent may be about to do. @param {Fighter} fighter */
export function openMoves({ moves }) {
  const open = moves.filter(({ allowed }) => allowed);
  if (!open.length) return null;
  return h(".pieces.open-moves", h("small.hint", t("Can choose", "選べる行動")), open.map(moveName));
}
