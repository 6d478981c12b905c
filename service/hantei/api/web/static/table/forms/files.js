// @ts-check
// The control for a field that takes files: they are chosen, or if they are JSON, pasted.

import { h } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { button } from "../screen.js";
import { grouped } from "./fields.js";
import { allows } from "./schema.js";
import { Files } from "./values.js";

/** @import { Untyped } from "hantei-client/types" */
/** @import { Control } from "./fields.js" */

/** @type {Control} */
export function files(field, value, set) {
  const { schema, path } = field;
  const { chosen, pasted } =
    value instanceof Files ? value : new Files([], value ? JSON.stringify(value) : "");
  const [isBinary, multiple] = [Boolean(schema.contentEncoding), allows(schema, "array")];

  /** @param {{target: {files: FileList}}} event */
  async function onchange({ target }) {
    const read = async (/** @type {File} */ file) => ({
      name: file.name,
      content: await (isBinary ? base64(file) : file.text()),
    });
    const added = await Promise.all([...target.files].map(read));
    if (added.length) set(new Files(multiple ? [...chosen, ...added] : added, pasted));
  }

  const row = (/** @type {{name: string}} */ { name }, /** @type {number} */ index) =>
    h(
      "li.row",
      h("span", { translate: "no" }, name),
      button(t("Remove", "削除"), () => set(new Files(chosen.toSpliced(index, 1), pasted)), ".small.quiet"),
    );
  const oninput = (/** @type {Untyped} */ event) => set(new Files(chosen, event.target.value));
  return grouped(
    field,
    "file",
    h(
      "label.button.choose-file",
      h("input.unseen", { type: "file", name: path, multiple, onchange }),
      t("Choose a file…", "ファイルを選ぶ…"),
    ),
    h("ul.files", chosen.map(row)),
    !isBinary &&
      h(
        "label.field",
        h("span", t("Or paste it here", "または、ここに貼り付け")),
        h("textarea", { rows: 2, value: pasted, oninput }),
      ),
  );
}

/**
 * @param {File} file
 * @returns {Promise<string>}
 */
function base64(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",").at(-1) ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}
