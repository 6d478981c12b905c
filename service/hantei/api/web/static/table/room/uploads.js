// @ts-check
// Uploading a work, such as a fighter's book. The server lists no uploads, so this browser remembers its own.

import { h } from "../../lib/dom.js";
import { nameOf, t } from "../../lib/language.js";
import { inBrowser } from "../../lib/storage.js";
import { openDialog } from "../dialog.js";
import { option } from "../forms/fields.js";
import { Form } from "../forms/form.js";
import { standaloneForm } from "../forms/layout.js";
import { placeOf } from "../forms/schema.js";
import { connectAsCreator } from "../lobby/opening.js";
import { button } from "../screen.js";
import { Sender } from "../sender.js";
import { save } from "./saving.js";

/** @import { Choice, FieldError } from "hantei-client/types" */
/** @import { Table } from "../table.js" */

/** @typedef {{id: string, name?: string, nameJa?: string | null}} Work */

const UPLOAD_TIMEOUT = 120_000;
const WORKBOOK = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";

/** @type {(table: Table, shelf: string) => string} */
const slotOf = (table, shelf) => `uploads.${table.ruleset.id}.${shelf}`;

/** @type {(table: Table, shelf: string) => Work[]} */
const uploaded = (table, shelf) => inBrowser.get(slotOf(table, shelf)) ?? [];

/** @type {(table: Table, shelf: string, choice: Choice) => Choice} */
export function withUploads(table, shelf, choice) {
  const own = uploaded(table, shelf).filter(({ id }) => !choice.options.some(({ value }) => value === id));
  return {
    ...choice,
    options: [
      ...choice.options,
      ...own.map(({ id, name = id, nameJa }) => option(id, nameOf({ name, nameJa }))),
    ],
  };
}

/**
 * @param {Table} table
 * @param {string} shelf
 * @param {(id: string) => void} choose
 */
export function uploadButton(table, shelf, choose) {
  return button(
    t("Upload your own…", "自作のものをアップロード…"),
    () => openUpload(table, shelf, choose),
    ".upload.small",
  );
}

/** @type {(table: Table, shelf: string, choose: (id: string) => void) => void} */
export function openUpload(table, shelf, choose) {
  const game = connectAsCreator().game(table.ruleset.id);
  const sender = new Sender(game.resend.bind(game), table.session.signal);
  const form = new Form(table.forms.uploads[shelf]);
  const takesWorkbook = form.fields.some(({ schema }) => schema.contentMediaType === WORKBOOK);
  const saveTemplate = () => save(table, "template.xlsx", (options) => game.bookXlsx("blank", options));

  /** @param {Work & {warnings?: FieldError[]}} work */
  function keep({ id, name, nameJa, warnings = [] }) {
    const others = uploaded(table, shelf).filter((work) => work.id !== id);
    inBrowser.set(slotOf(table, shelf), [...others, { id, name, nameJa }]);
    choose(id);
    if (!warnings.length) return;
    const title = t("Uploaded, with warnings", "アップロードしました（警告あり）");
    const lines = warnings.map(({ field, message }) =>
      h("li", h("b", placeOf(form.schema, field), ": "), message),
    );
    openDialog(title, () => h("ul.stack", lines));
  }

  openDialog(form.schema.title, (close) => [
    h("p.hint", form.schema.description),
    takesWorkbook && button(t("Download a template", "テンプレートをダウンロード"), saveTemplate, ".small"),
    standaloneForm(form, t("Upload", "アップロードする"), sender, (input) =>
      sender.send(
        (options) => game.request("POST", `/${shelf}`, input, { ...options, timeout: UPLOAD_TIMEOUT }),
        (work) => {
          close();
          keep(work);
        },
      ),
    ),
  ]);
}
