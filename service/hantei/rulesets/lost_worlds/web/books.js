// @ts-check
// The books that the table has uploaded. Pressing one begins a fighter from it.

import { h } from "../../lib/dom.js";
import { nameOf } from "../../lib/language.js";
import { uploadFor } from "../../drawings/controls.js";
import { tag } from "../../drawings/pieces.js";

/** @import { Desk } from "../../table/desk.js" */
/** @import { Table } from "./index.js" */

/** @type {(table: Table, desk: Desk) => unknown} */
export function books(table, desk) {
  const adding = desk.offered("add-character");
  const shelf = table.view.books.map((book) =>
    adding
      ? h("button.small", { type: "button", onclick: () => desk.open(adding, { book: book.id }) }, nameOf(book))
      : tag(nameOf(book)),
  );
  const upload = uploadFor(desk, desk.offered("add-book"), "book");
  if (!shelf.length && !upload) return null;
  return h(".pieces.books", h("small.hint", table.label("books")), shelf, upload);
}
