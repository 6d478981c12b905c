// The form that tries an operation.

import { code, copyButton, curl } from "../lib/code.js";
import { h, submitting } from "../lib/dom.js";
import { t } from "../lib/language.js";

const MOST_BODY_ROWS = 14;

export function tryIt(trial) {
  const { operation, values, answer } = trial;
  const bound = (name) => ({
    name,
    value: values[name] ?? "",
    autocomplete: "off",
    spellcheck: "false",
    oninput: (event) => trial.set({ [name]: event.target.value }),
  });
  const field = (name, label = name, type = "text") =>
    h("label.field", { key: name }, h("span", label), h("input", { ...bound(name), type }));
  const fieldsIn = (...places) =>
    operation.parameters.filter((each) => places.includes(each.in)).map(({ name }) => field(name));
  const takes = (scheme) => operation.security?.some((each) => scheme in each);
  const rows = Math.min(values.body?.split("\n").length + 1, MOST_BODY_ROWS);
  return h(
    "form.try-it.panel",
    { onsubmit: submitting(() => trial.send()) },
    h("h2", t("Try it", "試す")),
    trial.isAboutSession && seats(trial),
    fieldsIn("path", "query"),
    takes("seatToken") && field("token", t("Seat's token", "席のトークン"), "password"),
    values.body !== undefined &&
      h(
        "label.field",
        { key: "body" },
        h("span", t("Body", "ボディ")),
        h("textarea", { ...bound("body"), rows }),
      ),
    h(
      "details",
      h("summary.hint", t("API key and headers", "API キーとヘッダー")),
      takes("apiKey") && field("apiKey", "X-API-Key", "password"),
      fieldsIn("header"),
    ),
    h(
      ".row",
      { key: "send" },
      h("button.primary", t("Send", "送信")),
      trial.sending &&
        h("button", { key: "stop", type: "button", onclick: () => trial.stop() }, t("Stop", "停止")),
      copyButton(t("Copy as curl", "curl をコピー"), () => curl(trial.request)),
    ),
    answer &&
      h(
        "output",
        answer.status && h(`span.tag.${answer.status < 300 ? "good" : "bad"}`, answer.status),
        answer.text && code(answer.text),
      ),
  );
}

function seats(trial) {
  const button = (label, onclick, pressed) =>
    h("button.small", { type: "button", onclick, "aria-pressed": pressed }, label);
  return h(
    ".row",
    { key: "seats" },
    button(t("Open a demo table", "デモの卓を開く"), () => trial.openDemo()),
    trial.demo?.seats.map((seat) =>
      button(seat.name, () => trial.sit(seat), seat.token === trial.values.token),
    ),
  );
}
