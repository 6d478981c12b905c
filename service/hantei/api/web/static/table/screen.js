// @ts-check
// The page is a function of its state. Whatever changes the state calls `redraw`.

import { h, show } from "../lib/dom.js";

/** Each part of the page, and what gives its content. @type {Map<Element, () => unknown>} */
const parts = new Map();
/** The keys of the disclosures that are open. @type {Set<string>} */
const opened = new Set();
let isDue = false;

/**
 * @param {() => unknown} content
 * @param {Element} [root] By default, the page's main part.
 */
export function mount(content, root = /** @type {Element} */ (document.querySelector("main"))) {
  parts.set(root, content);
  redraw();
}

/** @param {Element} root */
export const unmount = (root) => parts.delete(root);

/** Any number of calls in one task draw once. */
export function redraw() {
  if (isDue) return;
  isDue = true;
  queueMicrotask(() => {
    isDue = false;
    for (const [root, content] of parts) show(root, content());
  });
}

/**
 * Draws, and then moves the focus to the first element that matches.
 * @param {string} selector
 * @param {FocusOptions} [options]
 */
export function focusOn(selector, options) {
  redraw();
  queueMicrotask(() => /** @type {HTMLElement | null} */ (document.querySelector(selector))?.focus(options));
}

/**
 * A `details` element whose content is built only while it is open.
 * @param {string} key Tells it from every other on the page.
 * @param {unknown} summary
 * @param {() => unknown} content
 */
export function disclosure(key, summary, content) {
  const open = opened.has(key);
  const ontoggle = onToggle(open, (isOpen) => (isOpen ? opened.add(key) : opened.delete(key)));
  return h("details.disclosure", { key, open, ontoggle }, h("summary", summary), open && content());
}

/**
 * The `ontoggle` of a `details` element. The event also fires on one that is built open, which is no change.
 * @param {boolean} wasOpen
 * @param {(isOpen: boolean) => unknown} change
 * @returns {(event: {target: HTMLDetailsElement}) => void}
 */
export const onToggle =
  (wasOpen, change) =>
  ({ target }) => {
    if (target.open === wasOpen) return;
    change(target.open);
    redraw();
  };

/**
 * A button that never submits a form.
 * @param {unknown} label
 * @param {() => unknown} onclick
 * @param {string} [classes] Such as `.small.quiet`.
 */
export const button = (label, onclick, classes = "") =>
  h(`button${classes}`, { type: "button", onclick }, label);
