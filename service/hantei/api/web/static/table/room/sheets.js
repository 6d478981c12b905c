// @ts-check
// Each character's sheet. The game's drawing fills it in, and the rest is the same in every game.

import { statuses, tag } from "../../drawings/pieces.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { button, disclosure } from "../screen.js";
import { details } from "./details.js";
import { saveCharacter } from "./saving.js";

/** @import { Drawing } from "../../drawings/index.js" */
/** @import { Desk } from "../desk.js" */
/** @import { Character, Table } from "../table.js" */

/** The commands of the kernel that are begun from a sheet. */
const SHORTCUTS = ["reveal-character", "add-status", "remove-status"];

/** @type {(table: Table, desk: Desk, drawing: Drawing) => unknown} */
export function sheets(table, desk, drawing) {
  const { cast, hidden, me } = table;
  const isOwn = (/** @type {Character} */ each) => each.seat === me.id && me.role !== "GM";

  /** @param {Character} character */
  function sheet(character) {
    const { id, seat } = character;
    const [path, name, unseen] = [table.pathOf(character), table.name(id), hidden.includes(character)];
    const awaited = table.common.waitingFor.some((wait) => wait.character === id && !wait.optional);
    const player = seat === me.id ? t("you", "あなた") : table.name(seat);
    const shortcuts = SHORTCUTS.flatMap((command) => desk.offered(command, id) ?? []).map((action) =>
      button(action.label, () => desk.open(action), ".small"),
    );
    const maySave = table.forms.characterFile && (seat === me.id || me.role === "GM");
    return h(
      "article.sheet.panel",
      { key: id, is: { own: isOwn(character), awaited, staged: unseen }, "aria-label": name },
      h(
        "header",
        h("h2", name),
        unseen && tag(t("Hidden", "非公開"), "warn"),
        drawing.badges?.(table, character),
        player !== name && h("small.hint", player),
      ),
      statuses(table, character),
      drawing.sheet(table, character, desk),
      shortcuts.length > 0 && h(".row.shortcuts", shortcuts),
      disclosure(`details ${id}`, t("All details", "すべての情報"), () => [
        details(table, table.field(path), character),
        maySave && button(t("Save as a file", "ファイルに保存"), () => saveCharacter(table, id), ".small"),
      ]),
    );
  }

  return h(".cast", [...cast.filter(isOwn), ...cast.filter((each) => !isOwn(each)), ...hidden].map(sheet));
}
