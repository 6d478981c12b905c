// @ts-check
// What a drawing knows of the table: the view, the events, the words for both, and the answers to queries.

import { language, nameOf, t } from "../lib/language.js";
import { propertyOf, shapesOf } from "./forms/schema.js";

/** @import * as T from "hantei-client/types" */
/** @import { Game } from "../clients/typescript/src/index.js" */
/** @import { Schema } from "./forms/schema.js" */
/** @import { Link } from "./links.js" */
/** @import { Session } from "./session.js" */

/**
 * @typedef {object} Forms
 * @property {Record<string, Schema>} commands
 * @property {Record<string, Schema>} queries
 * @property {Record<string, Schema>} results
 * @property {Record<string, Schema>} uploads
 * @property {Schema} view
 * @property {Schema} createSession
 * @property {Schema | null} characterFile
 * @property {string[]} turnCommands
 */

/** @typedef {{id: string, name: string, displayName: string, seat: string, statuses?: T.Untyped[]}} Character */

const HIDDEN = "hiddenCharacters";
const lists = new Intl.ListFormat(language, { type: "unit", style: "short" });

/** @param {string[]} items */
export const listed = (items) => t(lists.format(items), items.join("、"));

/** @template {T.GameTypes} [Types=T.GameTypes] */
export class Table {
  /**
   * @param {{ruleset: T.RulesetSummary, link: Link, game: Game, forms: Forms, session: Session}} parts
   */
  constructor({ ruleset, link, game, forms, session }) {
    this.ruleset = ruleset;
    this.link = link;
    this.game = game;
    this.forms = forms;
    this.session = session;
    const isCast = (/** @type {string} */ name) =>
      ["id", "seat", "displayName"].every((field) => propertyOf(forms.view.properties?.[name].items, field));
    /** The view's fields that list characters. */
    this.castFields = Object.keys(forms.view.properties ?? {}).filter(isCast);
  }

  /** @returns {Types["view"]} */
  get view() {
    return this.session.state.view;
  }

  /** The part of the view that every game has. @returns {T.TableView} */
  get common() {
    return this.session.state.view.table;
  }

  get me() {
    return this.common.me;
  }

  /** Every character in play. @returns {Character[]} */
  get cast() {
    return this.castFields
      .filter((name) => name !== HIDDEN)
      .flatMap((name) => this.session.state.view[name] ?? []);
  }

  /** For the GM, those that are staged unseen. @returns {Character[]} */
  get hidden() {
    return this.session.state.view[HIDDEN] ?? [];
  }

  /**
   * @param {string | null | undefined} id
   * @returns {T.Untyped} The character, in play or hidden, if this seat knows of it.
   */
  character(id) {
    return [...this.cast, ...this.hidden].find((each) => each.id === id);
  }

  /**
   * The field of the view that lists a character, with which the paths of its labels begin.
   * @param {{id: string}} character
   */
  pathOf({ id }) {
    const holds = (/** @type {string} */ name) =>
      this.session.state.view[name]?.some((/** @type {Character} */ each) => each.id === id);
    return this.castFields.find(holds) ?? this.castFields[0];
  }

  /**
   * The name of a character or a seat. The GM's seat goes by the game's title for it.
   * @param {string | null | undefined} id
   * @returns {string}
   */
  name(id) {
    const seat = this.common.seats.find((each) => each.id === id);
    if (seat) return seat.role === "GM" && seat.name === "GM" ? this.say("table.me.role", "GM") : seat.name;
    const character = this.character(id);
    return character ? character.displayName || character.name : t("someone who has left", "退場した人物");
  }

  /**
   * A field's form, by its path in the view, such as `characters.abilities.life`. A path that begins with a name and a
   * colon is in that command's input or that query's answer: `attack:target`, `check-odds:splits.success`.
   * @param {string} path
   * @returns {Schema}
   */
  field(path) {
    const [inner, root] = path.split(":").reverse();
    const form = root ? (this.forms.commands[root] ?? this.forms.results[root]) : this.forms.view;
    const found = inner.split(".").reduce(propertyOf, form);
    if (!found) throw new RangeError(`The forms have no field ${path}.`);
    return found;
  }

  /** A field's title. @param {string} path */
  label(path) {
    return this.field(path).title;
  }

  /**
   * A field's value in words: an enum's title, an id's name, yes or no, or a list of those.
   * @param {string | Schema} field Its path or its form.
   * @param {T.Untyped} value
   * @returns {string}
   */
  say(field, value) {
    const [shape] = shapesOf(typeof field === "string" ? this.field(field) : field);
    const schema = shape.items ?? shape;
    if (Array.isArray(value)) return listed(value.map((item) => this.say(schema, item)));
    const member = schema.oneOf?.find((each) => each.const === value);
    if (member) return member.title;
    if (value == null) return "—";
    if (typeof value === "boolean") return value ? t("Yes", "はい") : t("No", "いいえ");
    if (typeof value === "object") return nameOf(value);
    return ["character", "seat"].includes(schema["x-refers-to"] ?? "") ? this.name(value) : String(value);
  }

  /** The latest events that still count, oldest first, with all their fields. @returns {Types["event"][]} */
  get events() {
    const undone = this.undone;
    return this.session.events.filter((event) => !undone.has(event.revision));
  }

  /** The revisions that were undone. @returns {Set<number>} */
  get undone() {
    return new Set(this.session.events.flatMap((event) => (event.type === "Undone" ? event.revisions : [])));
  }

  /**
   * The events of the latest command that had one of these types.
   * @param {string | string[]} types
   * @param {{since?: string}} [limit] None, if an event of this type has come in a later command.
   * @returns {Types["event"][]}
   */
  latest(types, { since } = {}) {
    /** @type {T.Untyped[]} */
    const events = this.events;
    const revisionOf = (/** @type {unknown[]} */ wanted) =>
      events.findLast((event) => wanted.includes(event.type))?.revision ?? -1;
    const revision = revisionOf([types].flat());
    return revision < revisionOf([since]) ? [] : events.filter((event) => event.revision === revision);
  }

  /**
   * The answer to a query about the session, or null if it is refused. Until it comes, the last for that `place`.
   * @template {keyof Types["sessionQueries"] & string} Name
   * @param {Name} name
   * @param {Types["sessionQueries"][Name]["input"]} input
   * @param {string} [place] Needed where one drawing asks the same query twice.
   * @returns {Types["sessionQueries"][Name]["result"] | null}
   */
  ask(name, input, place = name) {
    const { seat, answers, signal } = this.session;
    return answers.get(place, [name, input], () =>
      seat.query(/** @type {string} */ (name), /** @type {T.Untyped} */ (input), { signal }),
    ).answer;
  }

  /**
   * The same for a query about the rules, which takes no session.
   * @template {keyof Types["queries"] & string} Name
   * @param {Name} name
   * @param {Types["queries"][Name]["input"]} input
   * @param {string} [place]
   * @returns {Types["queries"][Name]["result"] | null}
   */
  lookUp(name, input, place = name) {
    const { answers, signal } = this.session;
    return answers.get(place, [name, input], () =>
      this.game.query(/** @type {string} */ (name), /** @type {T.Untyped} */ (input), { signal }),
    ).answer;
  }
}
