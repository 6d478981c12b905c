// A modal dialog.

import { h, show } from "../lib/dom.js";
import { t } from "../lib/language.js";

/** `content(render)` gives what it holds, and can call `render` when that changes. */
export function openDialog(title, content) {
  const dialog = h("dialog", { "aria-label": title, closedby: "any", onclose: () => dialog.remove() });
  const close = () => h("button.quiet.small", { onclick: () => dialog.close() }, t("Close", "閉じる"));
  const render = () => show(dialog, h(".dialog-head", h("h2", title), close()), content(render));
  render();
  document.body.append(dialog);
  dialog.showModal();
  addEventListener("hashchange", () => dialog.close(), { once: true });
}
