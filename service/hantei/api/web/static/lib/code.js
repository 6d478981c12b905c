// Showing code: coloured, and ready to copy.

import { h } from "./dom.js";
import { t } from "./language.js";

const TOKENS = new RegExp(
  [
    /(?<comment>#.*)/,
    /(?<name>"(?:[^"\\\n]|\\.)*"(?=:))/,
    /(?<string>"(?:[^"\\\n]|\\.)*")/,
    /(?<variable>\$\w+)/,
    /(?<keyword>\b(?:query|mutation|subscription|fragment|on)\b(?= ))/,
    /(?<literal>-?\b\d[\d.e+-]*|\b(?:true|false|null)\b)/,
    /(?<type>\b[A-Z]\w*)/,
  ]
    .map((pattern) => pattern.source)
    .join("|"),
  "g",
);

/** Beyond this, colouring would stall the page. */
const LONGEST_COLOURED = 100_000;

export const json = (value) => JSON.stringify(value, null, 2);

/** GraphQL or JSON as coloured spans. */
export function coloured(text) {
  if (text.length > LONGEST_COLOURED) return [text];
  const parts = [];
  let done = 0;
  for (const match of text.matchAll(TOKENS)) {
    const kind = Object.keys(match.groups).find((name) => match.groups[name] !== undefined);
    parts.push(text.slice(done, match.index), h(`span.token-${kind}`, match[0]));
    done = match.index + match[0].length;
  }
  return [...parts, text.slice(done)];
}

export const code = (text) => h("pre.code", { tabindex: 0 }, coloured(text));

/** Text with its `backquoted` stretches as code, which is all the Markdown that our descriptions use. */
export const prose = (text) =>
  (text ?? "").split("`").map((part, index) => (index % 2 ? h("code", part) : part));

export function curl({ method = "POST", url, headers = {}, body, flags = [] }) {
  const quoted = (text) => `'${text.replaceAll("'", "'\\''")}'`;
  const implied = body === undefined ? "GET" : "POST";
  return [
    `${["curl", ...flags].join(" ")} ${method === implied ? "" : `-X ${method} `}${quoted(url)}`,
    ...Object.entries(headers).map(([name, value]) => `-H ${quoted(`${name}: ${value}`)}`),
    ...(body === undefined ? [] : ["-H 'Content-Type: application/json'", `--data-raw ${quoted(body)}`]),
  ].join(" \\\n  ");
}

/** A button that copies what `text()` gives when it is pressed, unless that is null. */
export function copyButton(label, text) {
  async function onclick({ currentTarget: button }) {
    const copy = text();
    if (copy === null) return;
    if (navigator.clipboard) await navigator.clipboard.writeText(copy);
    else copyWithoutClipboard(copy, button);
    button.textContent = t("Copied", "コピーしました");
    setTimeout(() => (button.textContent = label), 1500);
  }
  return h("button.small", { type: "button", onclick }, label);
}

/** A page on a plain-HTTP address has no `navigator.clipboard`. */
function copyWithoutClipboard(text, button) {
  const holder = h("textarea.unseen", { value: text });
  button.after(holder);
  holder.select();
  document.execCommand("copy");
  holder.remove();
  button.focus();
}
