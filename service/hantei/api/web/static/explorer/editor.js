// A plain textarea over a coloured copy of its text, so that typing, undo and input methods stay the browser's.

import { coloured } from "../lib/code.js";
import { h, show } from "../lib/dom.js";

const MOST_SUGGESTIONS = 12;

/** `suggest(text, caret)` gives `{begun, names}`: the word so far, and what it could become. */
export function editor({ name, label, value, set, suggest, onCaret }) {
  function offer({ currentTarget: area }) {
    onCaret?.(area.selectionStart);
    if (!suggest) return;
    const { begun, names } = suggest(area.value, area.selectionStart);
    const button = (word) =>
      h(
        "button.small",
        {
          tabindex: -1,
          onpointerdown: (event) => event.preventDefault(),
          onclick: () => complete(area, begun, word),
        },
        word,
      );
    show(area.closest(".editor").querySelector(".suggestions"), names.slice(0, MOST_SUGGESTIONS).map(button));
  }

  function onkeydown(event) {
    const area = event.currentTarget;
    if (event.isComposing || event.ctrlKey || event.metaKey || event.shiftKey) return;
    if (event.key === "Enter") {
      event.preventDefault();
      const line = area.value.slice(0, area.selectionStart).split("\n").at(-1);
      insert(`\n${line.match(/^ */)[0]}${/[{[]$/.test(line) ? "  " : ""}`);
    }
    // With nothing to complete, Tab leaves the editor, as it does any field.
    const { begun, names } = (event.key === "Tab" && suggest?.(area.value, area.selectionStart)) || {};
    if (begun && names.length && !names.includes(begun)) {
      event.preventDefault();
      complete(area, begun, names[0]);
    }
  }

  const oninput = (event) => (set(event.currentTarget.value), offer(event));
  const typing = { spellcheck: "false", autocapitalize: "off", autocomplete: "off" };
  return h(
    `.editor.${name}`,
    { key: name },
    h("label", { for: name }, label),
    h(
      ".page",
      h("pre.code", { "aria-hidden": true }, coloured(value), "\n"),
      h("textarea.code", {
        id: name,
        name,
        value,
        ...typing,
        oninput,
        onkeydown,
        onkeyup: offer,
        onclick: offer,
      }),
    ),
    suggest && h(".suggestions"),
  );
}

function complete(area, begun, word) {
  area.focus();
  area.setSelectionRange(area.selectionStart - begun.length, area.selectionStart);
  insert(word);
}

/** The only way to type into a textarea that its undo knows of. */
const insert = (text) => document.execCommand("insertText", false, text);
