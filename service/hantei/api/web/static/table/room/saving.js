// @ts-check
// Saving the log and the characters as files.

import { h } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { openDialog } from "../dialog.js";
import { notice } from "../notices.js";
import { button } from "../screen.js";

/** @import { Options, Untyped } from "hantei-client/types" */
/** @import { Table } from "../table.js" */

const FORMATS = [
  { format: "html", ending: "html", label: t("Web page", "ウェブページ") },
  { format: "markdown", ending: "md", label: "Markdown" },
  { format: "text", ending: "txt", label: t("Text", "テキスト") },
];
const DOWNLOAD_MILLISECONDS = 60_000;

/** @param {Table} table */
export function openSaving(table) {
  const { seat } = table.session;
  const name = table.session.title ?? table.ruleset.title;
  const transcripts = (/** @type {string} */ audience, /** @type {string} */ file) =>
    FORMATS.map(({ format, ending, label }) =>
      button(label, () =>
        save(table, `${file}.${ending}`, (options) => seat.transcript({ format, audience }, options)),
      ),
    );
  /** @type {(title: string, about: string, buttons: unknown) => unknown} */
  const part = (title, about, buttons) =>
    h("section.stack", { "aria-label": title }, h("h3", title), h("p.hint", about), h(".row", buttons));
  openDialog(t("Save", "保存"), () => [
    part(
      t("The public log", "公開用のログ"),
      t(
        "Only what a spectator was told, fit to publish.",
        "見学者にも見えていた内容だけなので、そのまま公開できます。",
      ),
      transcripts("public", name),
    ),
    part(
      t("Your own log", "自分用のログ"),
      t("With the secrets that your seat was told.", "この席だけが知っている秘密も含みます。"),
      transcripts("mine", `${name} (${table.name(table.me.id)})`),
    ),
    table.forms.characterFile &&
      part(
        t("Characters", "キャラクター"),
        t(
          "All whose figures you know, with the table's own data, for another table to import.",
          "データが分かる全員と、卓の独自データです。別の卓で読み込めます。",
        ),
        button(t("Save as a file", "ファイルに保存"), () =>
          save(table, `${name}.json`, (options) => seat.tableFile({}, options)),
        ),
      ),
  ]);
}

/** @type {(table: Table, id: string) => unknown} */
export const saveCharacter = (table, id) =>
  save(table, `${table.name(id)}.json`, (options) => table.session.seat.characterFile(id, options));

/** @type {(table: Table, name: string, read: (options: Options) => Promise<Untyped>) => Promise<void>} */
export async function save({ session: { signal } }, name, read) {
  try {
    const content = await read({ signal });
    const isJson = content.constructor === Object;
    // With no type of its own, a browser neither shows the file nor adds to its name.
    const file = new Blob([isJson ? JSON.stringify(content, null, 2) : content], {
      type: "application/octet-stream",
    });
    const href = URL.createObjectURL(file);
    h("a", { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MILLISECONDS);
  } catch (error) {
    if (!signal.aborted) openDialog(t("It could not be saved", "保存できませんでした"), () => notice(error));
  }
}
