// The form that tries an operation.

import { copyButton, curl } from "../lib/code.js";
import { h, submitting } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { demoButton, obstacleList, once, reveal, seatButtons } from "../reference/controls.js";
import { sessionsOf } from "../reference/memory.js";
import { answerPanel } from "./answer.js";
import { alternatives } from "./contract.js";
import { Trial } from "./trial.js";

const MOST_BODY_ROWS = 14;

export function tryIt(trial) {
  const { operation, values, answer } = trial;
  const bound = (name) => ({
    name,
    value: values[name] ?? "",
    autocomplete: "off",
    spellcheck: "false",
    oninput: (event) => trial.set(name, event.target.value),
  });
  const field = (name, label = name, type = "text", options = []) => {
    const list = options.length > 0 && `options-${name}`;
    // Later, as Chromium also sends `change` from within the drawing that removes the field.
    const refresh = () => setTimeout(() => trial.refresh({ keepSeat: true }));
    const onchange = ["token", "apiKey"].includes(name) ? refresh : null;
    return [
      h("label.field", { key: name }, h("span", label), h("input", { ...bound(name), type, list, onchange })),
      list &&
        h(
          "datalist",
          { key: name, id: list },
          options.map((value) => h("option", { value })),
        ),
    ];
  };
  const optionsOf = ({ name, schema }) => {
    if (name === "id" && trial.isAboutSession) return sessionsOf(trial.ruleset);
    const [shape] = alternatives(schema);
    return shape.type === "boolean" ? ["true", "false"] : shape.enum;
  };
  const fieldsIn = (...places) =>
    operation.parameters
      .filter((each) => places.includes(each.in))
      .map((each) => field(each.name, each.name, "text", optionsOf(each)));
  const takes = (scheme) => operation.security?.some((each) => scheme in each);
  const rows = Math.min(values.body?.split("\n").length + 1, MOST_BODY_ROWS);
  const keyField = takes("apiKey") && field("apiKey", "X-API-Key", "password");
  const secret = ["Authorization", "X-API-Key"].find((name) => name in trial.request.headers);
  const { obstacles } = trial.example;
  async function send() {
    await trial.finding;
    const sent = trial.send();
    reveal(".try-it > :last-child");
    await sent;
    if (!trial.streams) reveal(".try-it > :last-child");
  }
  return h(
    "form.try-it.panel",
    { onsubmit: submitting(send), "aria-busy": trial.finding !== null },
    h("h2", t("Try it", "試す")),
    trial.isAboutSession && seats(trial),
    fieldsIn("path", "query"),
    takes("seatToken") && field("token", t("Seat's token", "席のトークン"), "password"),
    !takes("seatToken") && keyField,
    values.body !== undefined &&
      h(
        "label.field",
        { key: "body" },
        h("span", t("Body", "ボディ")),
        h("textarea", { ...bound("body"), rows }),
      ),
    h(
      "details",
      h(
        "summary.hint",
        takes("seatToken") ? t("API key and headers", "API キーとヘッダー") : t("Headers", "ヘッダー"),
      ),
      takes("seatToken") && keyField,
      fieldsIn("header"),
    ),
    h(
      ".row",
      { key: "send" },
      h("button.primary", { onclick: once() }, t("Send", "送信")),
      trial.sending &&
        h("button", { key: "stop", type: "button", onclick: () => trial.stop() }, t("Stop", "停止")),
      copyButton(t("Copy as curl", "curl をコピー"), () =>
        curl({ ...trial.request, flags: trial.curlFlags }),
      ),
      Object.keys(trial.typed).length > 0 &&
        h(
          "button.quiet.small",
          { key: "reset", type: "button", onclick: () => trial.reset() },
          t("Back to the example", "入力例に戻す"),
        ),
    ),
    secret &&
      h(
        "small.hint",
        t(`The copy includes your ${secret} header.`, `コピーには ${secret} ヘッダーが含まれます。`),
      ),
    obstacles.length > 0 && obstacleList(operation.operationId, obstacles),
    answer && answerPanel(answer, trial.sending !== null),
    Trial.following !== trial && Trial.following?.sending && following(Trial.following),
  );
}

/** The stream that was opened on another operation's page. */
function following(trial) {
  const { operationId } = trial.operation;
  return h(
    "section.following",
    h(
      ".row",
      h("a", { href: `#${operationId}` }, operationId),
      h("button.small", { type: "button", onclick: () => trial.stop() }, t("Stop", "停止")),
    ),
    answerPanel(trial.answer, true),
  );
}

function seats(trial) {
  return h(
    ".row",
    { key: "seats" },
    demoButton(() => trial.openDemo()),
    seatButtons(trial.values.id, trial.values.token, (seat) => trial.sit(seat)),
  );
}
