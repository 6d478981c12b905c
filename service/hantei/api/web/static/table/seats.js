// The seats: who is awaited, changing places, and a link for each.

import { copyButton } from "../lib/code.js";
import { h, submitting } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { openDialog } from "./dialog.js";
import { addressOf, remember, tokensFor } from "./keyring.js";
import { refusalNotice } from "./refusal.js";
import { term } from "./terms.js";

export function seatBar(table) {
  const { seats, waitingFor } = table.view.table;
  const tokens = tokensFor(table.link.session);
  const seat = ({ id, name, role }) => {
    const awaited = waitingFor.some((wait) => wait.seat === id && !wait.optional);
    const href = tokens[id] && addressOf(table.link, tokens[id]);
    const attributes = {
      key: id,
      href,
      title: term(role),
      is: { awaited },
      "aria-current": id === table.me.id,
    };
    return h("a.seat", attributes, name, awaited && h("span.unseen", t(" (awaited)", "（応答待ち）")));
  };
  return h(
    "nav.seats",
    { "aria-label": t("Seats", "席") },
    seats.map(seat),
    h("button.small", { onclick: () => invite(table) }, t("Share seats", "席を共有")),
  );
}

function invite(table) {
  let refusal = null;

  async function addSeat(form, render) {
    const { client, link, ruleset } = table;
    try {
      const input = Object.fromEntries(new FormData(form));
      const made = await client.mutate(
        `${ruleset.prefix}AddSeat`,
        { session: link.session, input },
        "id token",
      );
      remember(link, { [made.id]: made.token });
      await table.refresh();
      refusal = null;
      form.reset();
    } catch (error) {
      refusal = error;
    }
    render();
  }

  openDialog(t("A link for each seat", "席ごとのリンク"), (render) => [
    h(
      "p.hint",
      t(
        "Whoever has a link plays that seat and sees its secrets.",
        "リンクを知っている人は、その席で遊べて、秘密の情報も見られます。",
      ),
    ),
    h("ul.links", links(table)),
    table.me.role === "GM" && newSeat(submitting((form) => addSeat(form, render))),
    refusalNotice(refusal),
  ]);
}

function links({ link, view, me }) {
  const tokens = { ...tokensFor(link.session), [me.id]: link.token };
  return view.table.seats
    .filter(({ id }) => tokens[id])
    .map(({ id, name, role }) => {
      const href = addressOf(link, tokens[id]);
      return h(
        "li",
        { key: id },
        h("span", h("b", name), h("small.hint", term(role))),
        copyButton(t("Copy link", "リンクをコピー"), () => href),
        h("a.button.small", { href, target: "_blank" }, t("New tab", "新しいタブ")),
      );
    });
}

function newSeat(onsubmit) {
  const roles = ["PLAYER", "SPECTATOR"].map((value) => h("option", { value }, term(value)));
  return h(
    "form.new-seat",
    { onsubmit },
    h(
      "label.field",
      h("span", term("name")),
      h("input", { name: "name", required: true, autocomplete: "off" }),
    ),
    h("label.field", h("span", term("role")), h("select", { name: "role" }, roles)),
    h("button", t("Add a seat", "席を追加")),
  );
}
