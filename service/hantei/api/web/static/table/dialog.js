// @ts-check
// Modal dialogs, which are drawn again with the rest of the page.

import { h } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { button, mount, unmount } from "./screen.js";

/**
 * @param {string} title
 * @param {(close: () => void) => unknown} content
 * @param {() => unknown} [onClose]
 */
export function openDialog(title, content, onClose) {
  const close = () => dialog.close();
  function onclose() {
    removeEventListener("hashchange", close);
    unmount(dialog);
    dialog.remove();
    onClose?.();
  }
  /** @type {HTMLDialogElement} */
  const dialog = h("dialog", { "aria-label": title, onclose });
  addEventListener("hashchange", close);
  document.body.append(dialog);
  mount(
    () => [h(".dialog-head", h("h2", title), button(t("Close", "閉じる"), close, ".quiet")), content(close)],
    dialog,
  );
  queueMicrotask(() => dialog.showModal());
}

/**
 * Asks before something that cannot be undone.
 * @param {string} verb The title, and the button that goes ahead.
 * @param {() => unknown} warning
 * @param {() => unknown} proceed
 */
export function confirmFirst(verb, warning, proceed) {
  openDialog(verb, (close) => {
    const goAhead = () => {
      close();
      proceed();
    };
    return [
      warning(),
      h(".row", button(verb, goAhead, ".primary"), button(t("Cancel", "やめる"), close, ".quiet")),
    ];
  });
}
