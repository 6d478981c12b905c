// @ts-check
// Opening a table: to host, as a demo, or against the computer.

import { h } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { inTab } from "../../lib/storage.js";
import { openDialog } from "../dialog.js";
import { Form } from "../forms/form.js";
import { standaloneForm } from "../forms/layout.js";
import { remember } from "../keyring.js";
import { addressOf } from "../links.js";
import { Problem } from "../notices.js";
import { focusOn } from "../screen.js";
import { Sender } from "../sender.js";
import { connect, Refused } from "../server.js";

/** @import { NewSession, RulesetSummary, Untyped } from "hantei-client/types" */

/** The fields of `createSession` that a host is asked for, in this order. The rest are for programs. */
const HOSTS_FIELDS = ["title", "clock", "suggestions", "realDice", "options", "demo", "seed", "ttlSeconds"];

/** The client that carries this tab's API key, on a server that wants one. */
export const connectAsCreator = () => connect(inTab.get("apiKey") || undefined);

export class Opener {
  #wantsKey = Boolean(inTab.get("apiKey"));
  #typedKey = inTab.get("apiKey") ?? "";

  /** @param {AbortSignal} signal */
  constructor(signal) {
    this.signal = signal;
    this.sender = new Sender((attempt, options) => connectAsCreator().resend(attempt, options), signal);
  }

  /** @param {string} ruleset */
  demo(ruleset) {
    return this.#create(ruleset, { demo: true }, (made) => this.#enter(ruleset, made, made.seats[0]?.token));
  }

  /**
   * The demo, with the computer at every seat but the first. Their tokens are not kept, for a fair game.
   * @param {string} ruleset
   */
  playComputer(ruleset) {
    return this.#create(ruleset, { demo: true }, async (made) => {
      const [mine, ...rivals] = made.seats;
      const gm = connect().game(ruleset).seat(made.id, made.token);
      for (const seat of [...rivals.map(({ id }) => id), "gm"])
        await gm.setBot(seat, { level: "NORMAL" }, { signal: this.signal });
      this.#enter(ruleset, { ...made, seats: [mine] }, mine.token, true);
    });
  }

  /** @param {RulesetSummary} ruleset */
  async host({ id, title }) {
    /** @type {Untyped} */
    let served;
    await this.sender.send(
      (options) => connect().game(id).forms(options),
      (forms) => (served = forms.createSession),
    );
    if (!served) return;
    const form = new Form({
      ...served,
      properties: Object.fromEntries(HOSTS_FIELDS.map((name) => [name, served.properties[name]])),
    });
    const create = (/** @type {Untyped} */ input) => this.#create(id, input, (made) => this.#enter(id, made));
    const content = () => [
      this.keyField(),
      standaloneForm(form, t("Open the table", "卓を開く"), this.sender, create),
    ];
    openDialog(title, content, () => this.sender.report(null));
  }

  /** It is there once the server has asked for a key. */
  keyField() {
    const oninput = (/** @type {Untyped} */ event) => (this.#typedKey = event.target.value);
    return (
      this.#wantsKey &&
      h(
        "form.api-key",
        { onsubmit: () => false },
        h(
          "label.field",
          h("span", t("API key", "API キー")),
          h("input", {
            name: "apiKey",
            type: "password",
            autocomplete: "off",
            value: this.#typedKey,
            oninput,
          }),
        ),
        h(
          "small.hint",
          t(
            "This server opens tables only for a key. It is kept in this tab.",
            "このサーバーで卓を開くにはキーが必要です。このタブにだけ保存します。",
          ),
        ),
      )
    );
  }

  /**
   * @param {string} ruleset
   * @param {Untyped} input
   * @param {(made: NewSession) => unknown} then
   */
  async #create(ruleset, input, then) {
    const key = this.#typedKey.normalize("NFKC").trim();
    if (/[^ -~]/.test(key))
      return this.sender.report(
        new Problem(
          t(
            "An API key has only plain ASCII characters.",
            "API キーに使えるのは半角の英数字と記号だけです。",
          ),
        ),
      );
    inTab.set("apiKey", key);
    await this.sender.send((options) => connectAsCreator().game(ruleset).createSession(input, options), then);
    const { error } = this.sender;
    if (error instanceof Refused && error.code.includes("API_KEY")) {
      this.#wantsKey = true;
      focusOn(`${document.querySelector("dialog") ? "dialog " : ""}[name=apiKey]`);
    }
  }

  /**
   * @param {string} ruleset
   * @param {NewSession} made
   * @param {string} [token] By default, the GM's.
   * @param {boolean} [isSolo]
   */
  #enter(ruleset, made, token = made.token, isSolo = false) {
    const link = { ruleset, session: made.id, token };
    remember(link, {
      isSolo,
      tokens: { gm: made.token, ...Object.fromEntries(made.seats.map((seat) => [seat.id, seat.token])) },
    });
    location.href = addressOf(link);
  }
}
