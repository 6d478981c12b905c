import assert from "node:assert/strict";
import { once } from "node:events";
import { test } from "node:test";
import { EventSource } from "eventsource";
import type { components } from "./generated/openapi";
import { switchboard } from "./switchboard";
import { HANTEI, REPLICA, SESSION, openTable, rest } from "./table";

type Frame = components["schemas"]["PbcFrame"];
type Table = Awaited<ReturnType<typeof openTable>>;

async function aldosStream(url: string, { id, params, tokens }: Table) {
  const { data } = await rest(HANTEI, tokens.aldo).POST(`${SESSION}/stream-tickets`, { params });
  return new EventSource(`${url}${SESSION.replace("{id}", id)}/stream?ticket=${data!.ticket}`);
}

/** The status with which the server finally turned an EventSource away. */
const givenUp = (source: EventSource) =>
  new Promise((resolve) => {
    source.addEventListener("error", ({ code }) => source.readyState === source.CLOSED && resolve(code));
  });

test("events narrow by their type, and a refusal is a typed problem", async () => {
  const { params, tokens } = await openTable(["FUMBLE"]);
  const check = (token: string) =>
    rest(REPLICA, token).POST(`${SESSION}/commands/make-check`, {
      params,
      body: { character: "character-1", skill: "FIGHTER", ability: "STRENGTH", targetValue: 7 },
    });

  const { data } = await check(tokens.aldo);
  const results = data?.events.filter((event) => event.type === "CheckResolved");
  assert.deepEqual(
    results?.map((event) => event.success),
    [false],
  );
  assert.equal((await check(tokens.brina)).error?.code, "NOT_YOUR_CHARACTER");
});

test("an EventSource resumes on another replica by itself, and stops once the session has closed", async (t) => {
  const [table, balancer] = await Promise.all([openTable(), switchboard(t)]);
  const source = await aldosStream(balancer.url, table);
  const frames: Frame[] = [];
  source.addEventListener("message", ({ data }) => frames.push(JSON.parse(data)));

  await once(source, "message");
  balancer.cut();
  await table.note("meanwhile");
  await table.close();

  assert.equal(await givenUp(source), 204);
  assert.deepEqual(
    frames.flatMap((frame) => frame.events.map((event) => event.cursor)),
    await table.aldosHistory(),
  );
  assert.equal(frames.at(-1)?.view?.table.status, "CLOSED");
});

test("an EventSource is told that its token was revoked, and does not come back", async () => {
  const table = await openTable();
  const source = await aldosStream(REPLICA, table);
  await once(source, "message");
  const [[{ data }], status] = await Promise.all([
    once(source, "error"),
    givenUp(source),
    table.revokeAldo(),
  ]);
  const problem: components["schemas"]["Problem"] = JSON.parse(data);
  assert.deepEqual([problem.code, status], ["BAD_TICKET", 401]);
});

export function rejectedByTheGeneratedTypes({ params }: Table, frame: Frame) {
  // @ts-expect-error: no such skill
  rest("").POST(`${SESSION}/commands/make-check`, { params, body: { character: "", skill: "PLUMBER" } });
  // @ts-expect-error: another ruleset's command
  rest("").POST(`${SESSION}/commands/seal-move`, { params });
  // @ts-expect-error: a frame may have no view
  frame.view.table;
}
