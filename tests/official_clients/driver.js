// @ts-check
// Makes the calls that drivers.py asks for on the TypeScript client, in Node or in a page.

/** @import { Untyped } from "../../clients/typescript/src/types.js" */

/** @type {(key: string, value: Untyped) => unknown} */
const withBytes = (_, value) => (value?.$bytes ? Uint8Array.from(value.$bytes) : value);

/** @param {typeof import("../../clients/typescript/src/index.js")} client */
export function driver(client) {
  /** @type {Untyped[]} */
  const objects = [{ connect: (/** @type {string} */ url, options = {}) => new client.Hantei(url, options) }];
  /** @type {string[]} */
  const statuses = [];

  /** @param {{target: number, method: string, args: Untyped[]}} call */
  async function outcome({ target, method, args }) {
    if (method === "live" || method === "notices") {
      args = [{ ...args[0], onStatus: (/** @type {string} */ status) => statuses.push(status) }];
    }
    try {
      const value = await objects[target][method](...args);
      if (value instanceof Uint8Array) return { value: { $bytes: [...value] } };
      const isData = value == null || typeof value === "string" || value.constructor === Object;
      return isData ? { value: value ?? null } : { handle: objects.push(value) - 1 };
    } catch (/** @type {any} */ error) {
      return { error: { ...error, name: error.name, message: error.message } };
    }
  }

  return async (/** @type {string} */ call) => {
    let timer;
    const late = new Promise((resolve) => (timer = setTimeout(resolve, 90_000, { error: { name: "Stuck" } })));
    const reply = await Promise.race([outcome(JSON.parse(call, withBytes)), late]);
    clearTimeout(timer);
    return JSON.stringify({ ...reply, statuses: statuses.splice(0) });
  };
}
