// @ts-check
// The editor's tabs. A sample opens in one of its own, so that it never replaces what the reader wrote.

import { h } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { inTab } from "../lib/storage.js";
import { operationAt } from "./reading.js";
import { WELCOME } from "./samples.js";

/**
 * @typedef {object} Tab
 * @property {string} query
 * @property {string} variables
 * @property {string} headers
 * @property {string} [sample] The root field that it is a sample of, until the reader edits it.
 */

const MOST_TABS = 30;
const BLANK = { query: "", variables: "{}", headers: "{}" };

/** @type {{tabs: Tab[], current: number}} */
const state = inTab.get("explorerTabs") ?? { tabs: [{ ...BLANK, query: WELCOME }], current: 0 };

const store = () => inTab.set("explorerTabs", state);

export const currentTab = () => state.tabs[state.current];

/** @param {Partial<Tab>} changes */
export function editTab(changes) {
  Object.assign(currentTab(), changes);
  store();
}

/**
 * It takes the place of an unedited sample of the same field, or at the limit of the oldest.
 * @param {Tab} tab
 */
export function openTab(tab) {
  const { tabs } = state;
  const same = tabs.findIndex(({ sample }) => sample && sample === tab.sample);
  if (same < 0 && tabs.length >= MOST_TABS) {
    const oldest = tabs.findIndex(({ sample }) => sample);
    if (oldest < 0)
      throw new Error(
        t(
          `${MOST_TABS} tabs is the limit. Close one first.`,
          `タブは${MOST_TABS}個までです。どれかを閉じてください。`,
        ),
      );
    tabs.splice(oldest, 1);
  }
  state.current = same < 0 ? tabs.length : same;
  tabs[state.current] = tab;
  store();
}

export const openBlankTab = () => openTab({ ...BLANK, headers: currentTab().headers });

/** @param {Map<string, string>} successors */
export function replaceTokens(successors) {
  for (const [old, fresh] of successors)
    for (const tab of state.tabs) if (fresh) tab.headers = tab.headers.replaceAll(old, fresh);
  store();
}

/** @param {Tab} tab */
const titleOf = ({ query }) => operationAt(query, 0)?.name ?? t("Untitled", "無題");

/** @type {(onSwitch: () => void, onNew: () => void) => HTMLElement} */
export const tabBar = (onSwitch, onNew) => {
  /** @param {number} index */
  const go = (index) => {
    state.current = index;
    store();
    onSwitch();
  };
  /** @param {MouseEvent} event */
  const close = ({ detail }) => {
    if (detail > 1) return;
    state.tabs.splice(state.current, 1);
    go(Math.max(state.current - 1, 0));
  };
  /** @type {(sign: string, label: string, onclick: (event: MouseEvent) => void) => HTMLElement} */
  const tool = (sign, label, onclick) =>
    h("button.quiet.small", { key: sign, onclick, title: label, "aria-label": label }, sign);
  return h(
    ".tab-bar",
    h(
      ".tabs",
      state.tabs.map((tab, index) =>
        h("button.tab", { onclick: () => go(index), "aria-pressed": index === state.current }, titleOf(tab)),
      ),
    ),
    tool("+", t("New tab", "新しいタブ"), onNew),
    state.tabs.length > 1 && tool("×", t("Close this tab", "このタブを閉じる"), close),
  );
};
