// @ts-check
// Joining a table with a code and a name.

import { h, submitting } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { inBrowser } from "../../lib/storage.js";
import { keptTables, remember } from "../keyring.js";
import { addressOf } from "../links.js";
import { focusOn, mount } from "../screen.js";
import { Sender, senderNotice } from "../sender.js";
import { connect } from "../server.js";

/** @import { JoinedSession, Untyped } from "hantei-client/types" */

/**
 * The page of an invitation's link.
 * @param {string} code
 * @param {AbortSignal} signal
 */
export function showInvitation(code, signal) {
  const form = joinForm(code, signal);
  const joined = keptTables().find((table) => code && table.code === code);
  const back =
    joined && h("a.button.primary", { href: addressOf(joined) }, t("Go back to your seat", "自分の席に戻る"));
  mount(() =>
    h(
      "section.join.invitation.panel",
      h("h1", t("You are invited to a table", "卓への招待が届いています")),
      back && [
        h(
          "p",
          t(
            "This browser has already joined with this code.",
            "このブラウザーは、すでにこのコードで参加しています。",
          ),
        ),
        back,
      ],
      form(),
    ),
  );
  if (!joined) focusOn("[name=name]");
}

/**
 * Gives the function that draws the form. A code may have one use, so a join that a reload cut off is taken up again.
 * @param {string} code
 * @param {AbortSignal} signal
 */
export function joinForm(code, signal) {
  const hantei = connect();
  const sender = new Sender(hantei.resend.bind(hantei), signal, "attempt.join");
  const typed = { code, name: inBrowser.get("name") ?? "" };

  /** @param {JoinedSession} joined */
  function enter({ ruleset, session, seat, token }) {
    remember({ ruleset, session, token }, { tokens: { [seat]: token }, code: typed.code });
    location.replace(addressOf({ ruleset, session, token }));
  }

  /** @type {(name: keyof typeof typed, title: string, more: object) => unknown} */
  const field = (name, title, more) => {
    const oninput = (/** @type {Untyped} */ event) => (typed[name] = event.target.value);
    return h(
      "label.field",
      h("span", title),
      h("input", { name, value: typed[name], required: true, oninput, ...more }),
    );
  };
  const onsubmit = submitting(() => {
    inBrowser.set("name", typed.name);
    sender.send((options) => hantei.joinSession(typed, options), enter);
  });
  const [codeTitle, nameTitle] = [t("Code", "招待コード"), t("Your name", "あなたの名前")];
  const schema = { title: "", properties: { code: { title: codeTitle }, name: { title: nameTitle } } };

  sender.resume(enter);
  return () =>
    h(
      "form.stack",
      { onsubmit, "aria-busy": sender.isBusy },
      h(
        ".pair",
        field("code", codeTitle, { autocomplete: "off", autocapitalize: "characters", spellcheck: "false" }),
        field("name", nameTitle, { autocomplete: "nickname" }),
      ),
      senderNotice(sender, { schema }),
      h("button.primary", t("Join", "参加する")),
    );
}
