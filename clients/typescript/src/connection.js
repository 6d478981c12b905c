// @ts-check
// One HTTP exchange, which is given up when the other end falls silent.

import { Unreachable } from "./errors.js";

export class Connection {
  #controller = new AbortController();
  #timeout;
  #signal;

  /**
   * @param {number} timeout The longest wait for the next bytes, in milliseconds.
   * @param {AbortSignal} [signal]
   */
  constructor(timeout, signal) {
    this.#timeout = timeout;
    this.#signal = signal;
    signal?.addEventListener("abort", this.close);
  }

  /** @param {(signal: AbortSignal) => Promise<Response>} send */
  open(send) {
    return this.#watched(() => send(this.#controller.signal));
  }

  /**
   * The body as it comes. The time that its reader takes is not silence.
   * @param {Response} response
   */
  async *chunks(response) {
    const reader = response.body?.getReader();
    const decoder = new TextDecoder();
    while (reader) {
      const { done, value } = await this.#watched(() => reader.read());
      if (done) return;
      yield decoder.decode(value, { stream: true });
    }
  }

  /** @param {Response} response */
  async text(response) {
    let text = "";
    for await (const chunk of this.chunks(response)) text += chunk;
    return text;
  }

  /**
   * A small file, which must come whole within the timeout.
   * @param {Response} response
   */
  async bytes(response) {
    return new Uint8Array(await this.#watched(() => response.arrayBuffer()));
  }

  close = () => {
    this.#signal?.removeEventListener("abort", this.close);
    this.#controller.abort();
  };

  /**
   * @template T
   * @param {() => Promise<T>} wait
   */
  async #watched(wait) {
    const silence = () => this.#controller.abort(new DOMException("Nothing came in time.", "TimeoutError"));
    // A longer delay than this, Infinity included, would fire at once.
    const timer = setTimeout(silence, Math.min(this.#timeout, 2 ** 31 - 1));
    try {
      return await wait();
    } catch (cause) {
      throw new Unreachable("No whole answer came from Hantei.", { cause });
    } finally {
      clearTimeout(timer);
    }
  }
}
