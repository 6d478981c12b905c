// @ts-check
// What came back: JSON, other text, a file or a stream. Text is shown as text, whatever its type.

import { code, json } from "../lib/code.js";
import { h } from "../lib/dom.js";
import { language, t } from "../lib/language.js";

const LONGEST_SHOWN = 300_000;
const MESSAGES_KEPT = 50;

export const EVENT_STREAM = "text/event-stream";

/** @type {Record<string, string>} */
const EXTENSIONS = {
  "application/json": ".json",
  "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet": ".xlsx",
  "text/csv": ".csv",
  "text/html": ".html",
  "text/markdown": ".md",
  "text/plain": ".txt",
};

/** @param {string} mediaType */
const isJson = (mediaType) => /[/+]json$/.test(mediaType);

/** @param {string} mediaType */
export const isBinary = (mediaType) => !mediaType.startsWith("text/") && !isJson(mediaType);

export class Answer {
  /** Null until the server has answered. @type {number | null} */
  status = null;
  mediaType = "";
  text = "";
  /** A JSON answer's. @type {any} */
  value;
  /** A stream's, the newest first. @type {string[]} */
  messages = [];
  received = 0;
  /** @type {File | undefined} */
  file;
  /** Why it never came, or broke off. */
  failure = "";

  /** @param {string} name What to call its file, if the server does not say. */
  constructor(name) {
    this.name = name;
  }

  /** @type {(response: Response, onChange: () => void) => Promise<void>} */
  read = async (response, onChange) => {
    this.status = response.status;
    this.mediaType = response.headers.get("Content-Type")?.split(";")[0].trim() ?? "";
    onChange();
    if (this.mediaType === EVENT_STREAM && response.body) return this.#follow(response.body, onChange);
    const blob = await response.blob();
    if (!blob.size) return;
    const name = fileNameOf(response) ?? this.name + (EXTENSIONS[this.mediaType] ?? "");
    // With its own type, an HTML file's address would open as a page of this origin.
    if (response.ok) this.file = new File([blob], name, { type: "application/octet-stream" });
    if (isBinary(this.mediaType)) return;
    this.text = await blob.text();
    if (isJson(this.mediaType)) this.text = json((this.value = JSON.parse(this.text)));
  };

  /**
   * @param {NonNullable<Response["body"]>} body
   * @param {() => void} onChange
   */
  async #follow(body, onChange) {
    const reader = body.pipeThrough(new TextDecoderStream()).getReader();
    let unfinished = "";
    for (let chunk; !(chunk = await reader.read()).done;) {
      const blocks = (unfinished + chunk.value).split("\n\n");
      unfinished = blocks.pop() ?? "";
      const messages = blocks.filter((block) => /^(data|event):/m.test(block));
      this.received += messages.length;
      this.messages = [...messages.reverse(), ...this.messages].slice(0, MESSAGES_KEPT);
      onChange();
    }
  }
}

/** @param {Response} response */
function fileNameOf({ headers }) {
  const disposition = headers.get("Content-Disposition") ?? "";
  const encoded = disposition.match(/filename\*=UTF-8''([^;]+)/i)?.[1];
  return encoded ? decodeURIComponent(encoded) : disposition.match(/filename="?([^";]+)/i)?.[1];
}

/** @param {File} file */
function save(file) {
  const href = URL.createObjectURL(file);
  h("a", { href, download: file.name }).click();
  URL.revokeObjectURL(href);
}

/** @type {(answer: Answer, isOpen: boolean) => HTMLElement} */
export const answerPanel = ({ status, mediaType, text, messages, received, file, failure }, isOpen) => {
  const shown = text.slice(0, LONGEST_SHOWN);
  const count = (/** @type {number} */ number) => number.toLocaleString(language);
  const notes = [
    mediaType,
    file && t(`${count(file.size)} bytes`, `${count(file.size)} バイト`),
    mediaType === EVENT_STREAM && [
      isOpen ? t("Listening…", "受信中…") : t("Ended", "終了"),
      t(`${received} received, newest first`, `${received}件(新しい順)`),
    ],
    shown !== text &&
      t(`the first ${count(shown.length)} characters are shown`, `最初の${count(shown.length)}文字を表示`),
  ];
  return h(
    "output",
    h(
      ".row",
      status && h(`span.tag.${status < 300 ? "good" : "bad"}`, status),
      h("small.hint", notes.flat().filter(Boolean).join(" · ") || (isOpen && "…")),
      file &&
        h(
          "button.small",
          { type: "button", onclick: () => save(file) },
          t(`Save ${file.name}`, `${file.name} を保存`),
        ),
    ),
    failure && h("p.notice", failure),
    shown && (isJson(mediaType) ? code(shown) : h("pre.code", { tabindex: 0 }, shown)),
    messages.length > 0 &&
      h(
        ".messages",
        { tabindex: 0 },
        messages.map((message, age) => h(".message", { key: received - age }, code(message))),
      ),
  );
};
