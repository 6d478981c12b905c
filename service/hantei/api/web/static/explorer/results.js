// @ts-check
// The latest query's or mutation's result, and beside it the subscriptions, which go on whatever else is run.

import { code, json } from "../lib/code.js";
import { h } from "../lib/dom.js";
import { post } from "../lib/graphql.js";
import { t } from "../lib/language.js";
import { subscribe } from "../lib/socket.js";

/** @typedef {{query: string, operationName?: string, variables: object, headers: object}} Request */
/** @typedef {{title: string, asked: string, frames: string[], received: number, open: AbortController | null}} Feed */

const FRAMES_KEPT = 50;
const MOST_FEEDS = 4;

let latest = { title: "", status: "", text: "" };
/** @type {Feed[]} */
let feeds = [];

/** @param {any} error */
const asResult = ({ message, code }) => ({ errors: [{ message, extensions: code && { code } }] });

/** @param {unknown} error */
export function showFailure(error) {
  latest = { title: "", status: "", text: json(asResult(error)) };
}

/** Resolves to the response. @type {(title: string, request: Request, render: () => void) => Promise<any>} */
export const send = async (title, request, render) => {
  const own = (latest = { title, status: "…", text: "" });
  const started = performance.now();
  render();
  const response = await post(request).catch(asResult);
  Object.assign(own, { status: `${Math.round(performance.now() - started)} ms`, text: json(response) });
  return response;
};

/**
 * The same subscription begins afresh, and those that have ended go.
 * @type {(title: string, request: Request, render: () => void) => void}
 */
export const follow = (title, request, render) => {
  const asked = JSON.stringify(request);
  const others = feeds.filter((feed) => feed.open && feed.asked !== asked);
  if (others.length >= MOST_FEEDS)
    throw new Error(
      t(
        `${MOST_FEEDS} subscriptions is the limit. Stop one first.`,
        `サブスクリプションは${MOST_FEEDS}個までです。どれかを停止してください。`,
      ),
    );
  feeds.find((feed) => feed.asked === asked)?.open?.abort();
  const open = new AbortController();
  /** @type {Feed} */
  const feed = { title, asked, frames: [], received: 0, open };
  /** @param {unknown} result */
  const add = (result) => {
    feed.frames = [json(result), ...feed.frames].slice(0, FRAMES_KEPT);
    feed.received++;
    render();
  };
  feeds = [...others, feed];
  if (!latest.status) latest = { title: "", status: "", text: "" }; // A failure to run is now out of date.
  subscribe(request, add, open.signal)
    .catch((error) => add(asResult(error)))
    .finally(() => ((feed.open = null), render()));
};

/** @type {(heading: string, status: string, ...more: unknown[]) => HTMLElement} */
const head = (heading, status, ...more) =>
  h(".row", h("h2", heading), h("small.hint", { role: "status" }, status), more);

/** @param {() => void} render */
export function resultPanels(render) {
  /** @param {Feed} feed */
  const panel = (feed) => {
    const { title, frames, received, open } = feed;
    const close = () => ((feeds = feeds.filter((each) => each !== feed)), render());
    return h(
      "section.feed",
      { key: title },
      head(
        title,
        open ? t("Listening…", "受信中…") : t("Ended", "終了"),
        h("small.hint", t(`${received} received, newest first`, `${received}件(新しい順)`)),
        h(
          "button.small",
          { onclick: open ? () => open.abort() : close },
          open ? t("Stop", "停止") : t("Close", "閉じる"),
        ),
      ),
      h(
        ".messages",
        { tabindex: 0 },
        frames.map((frame, age) => h(".message", { key: received - age }, code(frame))),
      ),
    );
  };
  const { title, status, text } = latest;
  return [
    (text || status || !feeds.length) &&
      h("section.result", head(t("Result", "結果"), [title, status].filter(Boolean).join(" · ")), code(text)),
    feeds.map(panel),
  ];
}
