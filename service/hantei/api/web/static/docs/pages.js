// The reference's pages: the overview, and one for each operation.

import { curl, prose } from "../lib/code.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { EVENT_STREAM } from "./answer.js";
import { bodyOf, contract, operations, resolved } from "./contract.js";
import { row, shape } from "./shapes.js";
import { tryIt } from "./try-it.js";

const TONES = { GET: "good", POST: "cool", PUT: "warn", DELETE: "bad" };
const PLACES = { path: t("Path", "パス"), query: t("Query", "クエリ"), header: t("Headers", "ヘッダー") };
const CALLERS = { seatToken: t("a seat's token", "席のトークン"), apiKey: t("an API key", "API キー") };

const FIRST_STEPS = [
  [
    "lostWorldsCreateSession",
    t("Open a table", "卓を開く"),
    t("The answer has a token for each seat.", "席ごとのトークンが返ります。"),
  ],
  [
    "lostWorldsActions",
    t("Ask what a seat can do", "できる行動を調べる"),
    t(
      "Each allowed action has an example that is accepted as it stands.",
      "実行できる行動には、そのまま送れる入力例が付きます。",
    ),
  ],
  [
    "lostWorldsSealMove",
    t("Send a command", "コマンドを送る"),
    t(
      "A refusal is an RFC 9457 problem that cites the rule.",
      "拒否は、根拠のルールを添えた RFC 9457 形式で返ります。",
    ),
  ],
  [
    "lostWorldsEvents",
    t("Follow the events", "イベントを受け取る"),
    t("A seat is told only what it may know.", "席が知ってよいことだけが届きます。"),
  ],
];

export const methodTag = (method) => h(`span.method.${TONES[method]}`, method);

export function overview() {
  const step = ([id, title, text]) => h("li", h("a", { href: `#${id}` }, title), h("p.hint", text));
  const url = new URL("api/v1/lost-worlds/sessions", location.href).href;
  return h(
    "article.overview",
    h("h1", { tabindex: -1 }, `${contract.info.title} REST API`),
    h(
      "p",
      t(
        contract.info.description,
        "5つの国産卓上ゲームのルールを判定する API です。各操作の説明は英語です。",
      ),
    ),
    h(
      "p.hint",
      t(`${operations.length} operations, from `, `全${operations.length}操作。定義: `),
      h("a", { href: "openapi.json" }, "openapi.json"),
    ),
    h("h2", t("A game in four requests", "4つのリクエストで遊ぶ")),
    h("ol.steps", FIRST_STEPS.map(step)),
    h("pre.code", curl({ url, body: '{"demo": true}' })),
    h("h2", t("Who is calling", "認証")),
    h(
      "p",
      prose(
        t(
          "A seat sends `Authorization: Bearer TOKEN`. A backend sends `X-API-Key`.",
          "席は `Authorization: Bearer TOKEN` を、バックエンドは `X-API-Key` を送ります。",
        ),
      ),
    ),
  );
}

export function operationPage(trial) {
  const {
    operationId,
    method,
    path,
    description,
    parameters,
    requestBody,
    responses,
    security = [],
  } = trial.operation;
  const section = (title, ...rows) => h("section", { key: title }, h("h2", title), rows);
  const parameter = ({ name, schema, description, required }) =>
    row(name, { ...schema, description }, required, operationId, trial.onChange);
  const fields = (schema, place) => schema && shape(schema, `${operationId} ${place}`, trial.onChange);
  const answer = ([status, response]) => {
    const words = prose(resolved(response).description);
    const { content = {} } = resolved(response);
    const rows = fields(content[EVENT_STREAM]?.["x-frame"] ?? bodyOf(resolved(response)), status);
    const types = Object.keys(content).filter((type) => !type.endsWith("json"));
    return h(
      "details.response",
      { key: status, open: status < 300 },
      h("summary", h("b", status), " ", words),
      types.length > 0 && h("p.hint", h("code", Object.keys(content).join(", "))),
      rows,
    );
  };
  const callers = security.map((scheme) => CALLERS[Object.keys(scheme)[0]] ?? t("nothing", "なし"));
  const byPlace = Map.groupBy(parameters, (each) => each.in);
  const listed = (place) => byPlace.has(place) && section(PLACES[place], byPlace.get(place).map(parameter));
  return h(
    "article.operation",
    { key: operationId },
    h(
      "header",
      h("h1", { tabindex: -1 }, operationId),
      h("p.address", methodTag(method), h("code", path)),
      h("p.about", prose(description)),
      callers.length > 0 && h("p.hint", t("Credential: ", "認証: "), callers.join(t(", or ", "、または "))),
    ),
    tryIt(trial),
    h(
      ".reference",
      listed("path"),
      listed("query"),
      requestBody && section(t("Body", "ボディ"), fields(bodyOf(requestBody), "body")),
      listed("header"),
      section(t("Answers", "応答"), Object.entries(responses).map(answer)),
    ),
  );
}
