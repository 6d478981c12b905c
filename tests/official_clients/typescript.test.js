// @ts-check
// What only the TypeScript client has: signals, and its own JSON Patch. test_typescript.py runs this.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import process from "node:process";
import { test } from "node:test";
import { Hantei, OutcomeUnknown } from "../../clients/typescript/src/index.js";
import { applyPatch } from "../../clients/typescript/src/patch.js";
import { backoff } from "../../clients/typescript/src/retries.js";

const url = String(process.env.HANTEI);
const game = new Hantei(url).game("magic-circle");
const { id, token } = await game.createSession();

test("a change that is aborted once sent has an unknown outcome, and before that has none", async () => {
  const controller = new AbortController();
  const { signal } = controller;
  /** @type {(url: string, init: RequestInit) => Promise<Response>} */
  const abortedOnAnswer = async (url, init) => {
    await fetch(url, init);
    controller.abort();
    throw init.signal?.reason;
  };
  const gm = new Hantei(url, { fetch: abortedOnAnswer, retryDelay: 60_000 }).game("magic-circle").seat(id, token);
  const input = { text: "Once." };
  const error = await gm.play("note", input, { signal }).catch((error) => error);
  input.text = "Edited since.";
  assert(error instanceof OutcomeUnknown);
  await assert.rejects(gm.play("note", input, { signal }), { name: "AbortError" });
  const { replayed, view } = await game.seat(id, token).resend(error.attempt);
  assert.deepEqual([replayed, view.table.undoDepth], [true, 1]);
});

test("a signal ends a live seat that is waiting", async () => {
  const controller = new AbortController();
  const updates = game.seat(id, token).live({ signal: controller.signal });
  await updates.next();
  const waiting = updates.next();
  controller.abort();
  assert.equal((await waiting).done, true);
});

test("a reader that is slow, and changes its view, keeps its connection", async () => {
  const gm = game.seat(id, token);
  /** @type {string[]} */
  const statuses = [];
  const updates = gm.live({ silence: 1000, onStatus: (status) => statuses.push(status) });
  const first = await updates.next();
  Object.assign(first.value?.view ?? {}, { table: null });
  statuses.length = 0;
  await new Promise((resolve) => setTimeout(resolve, 1100));
  const { revision } = await gm.play("note", { text: "Still there?" });
  assert.equal((await updates.next()).value?.revision, revision);
  await updates.return();
  assert.deepEqual(statuses, []);
});

test("waits are jittered, and stop growing at eight seconds", () => {
  const waits = Array.from({ length: 20 }, () => backoff(250, 5000));
  assert(new Set(waits).size > 1 && waits.every((wait) => wait >= 4000 && wait <= 8000));
});

test("a change is handed over before it is sent, and each retry is told of", async () => {
  /** @type {unknown[]} */
  const told = [];
  /** @type {(url: string, init: RequestInit) => Promise<Response>} */
  const flaky = async (url, init) => (told.push("sent") < 4 ? Response.json({}, { status: 502 }) : fetch(url, init));
  const gm = new Hantei(url, { fetch: flaky, retryDelay: 1 }).game("magic-circle").seat(id, token);
  /** @type {import("hantei-client/types").Attempt[]} */
  const attempts = [];
  await gm.play("note", { text: "Kept." }, {
    onAttempt: (attempt) => told.push(`attempt ${attempts.push(attempt)}`),
    onRetry: (error) => told.push(error.name),
  });
  assert.deepEqual(told, ["attempt 1", "sent", "UnexpectedResponse", "sent"]);
  assert.equal((await gm.resend(attempts[0])).replayed, true);
});

test("patches give what jsonpatch gives", () => {
  for (const [before, patch, after] of JSON.parse(readFileSync(String(process.env.PATCHES), "utf8"))) {
    assert.deepEqual(applyPatch(before, patch), after);
  }
});

test("a patch that does not fit throws, and reaches no prototype", () => {
  for (const [op, path] of [
    ["replace", "/absent"],
    ["remove", "/list/1"],
    ["add", "/list/2"],
    ["add", "/list/length"],
    ["move", "/list"],
    ["add", "/__proto__"],
    ["add", "/__proto__/polluted"],
    ["add", "/constructor/prototype/polluted"],
  ]) {
    assert.throws(() => applyPatch({ list: [1] }, [{ op, path, value: {} }]));
  }
  assert(!("polluted" in {}));
});
