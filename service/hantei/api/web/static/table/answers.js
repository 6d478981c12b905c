// @ts-check
// Answers that are asked for while the page is drawn: each once, and one at a time for each place on the page.

import { redraw } from "./screen.js";

/** @import { Untyped } from "hantei-client/types" */

export class Answers {
  /** By question. A refused one has null. @type {Map<string, Untyped>} */
  #known = new Map();
  /** By place. @type {Map<string, Untyped>} */
  #shown = new Map();
  /** The places that are waiting. @type {Set<string>} */
  #asking = new Set();

  /** The table has moved on, so everything must be asked again. */
  outdate() {
    this.#known = new Map();
  }

  /**
   * The answer; or until it comes, the place's last, so that nothing flickers as a form is filled in.
   * @param {string} place
   * @param {unknown} question
   * @param {() => Promise<unknown>} ask
   * @returns {{answer: Untyped, isFresh: boolean}}
   */
  get(place, question, ask) {
    const [known, key] = [this.#known, JSON.stringify(question)];
    if (known.has(key)) this.#shown.set(place, known.get(key));
    else if (!this.#asking.has(place)) {
      this.#asking.add(place);
      const keep = (/** @type {unknown} */ answer) => {
        known.set(key, answer);
        this.#asking.delete(place);
        redraw();
      };
      ask().then(keep, () => keep(null));
    }
    return { answer: this.#shown.get(place) ?? null, isFresh: known.has(key) };
  }
}
