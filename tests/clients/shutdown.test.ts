// Clients with their default retry rules, whose replica gets SIGTERM.
import assert from "node:assert/strict";
import { test } from "node:test";
import * as sse from "graphql-sse";
import * as ws from "graphql-ws";
import WebSocket from "ws";
import { HANTEI, bearer, openTable } from "./table";

const query = `subscription ($session: ID!, $after: String) {
  pbcEvents(session: $session, after: $after) { cursor events { cursor } }
}`;
type Frames = { pbcEvents: { cursor: string; events: { cursor: string }[] } };

test("graphql-ws and graphql-sse reconnect by themselves, and miss nothing", { timeout: 90_000 }, async () => {
  const table = await openTable();
  const headers = bearer(table.tokens.aldo);
  const atOnce = async () => {};
  const closeCodes: number[] = [];
  let replica = process.env.LEAVING!;
  const clients = [
    ws.createClient({
      url: () => `${replica.replace("http", "ws")}/graphql`,
      webSocketImpl: WebSocket,
      connectionParams: headers,
      retryWait: atOnce,
      on: { closed: (event) => closeCodes.push((event as { code: number }).code) },
    }),
    sse.createClient({ url: () => `${replica}/graphql`, headers, retry: atOnce }),
  ];

  let frames = 0;
  const heard = clients.map(async (client) => {
    const variables: { session: string; after?: string } = { session: table.id };
    const [cursors, errors]: string[][] = [[], []];
    for await (const result of client.iterate<Frames>({ query, variables })) {
      errors.push(...(result.errors ?? []).map((error) => String(error.extensions?.code)));
      if (!result.data) continue;
      variables.after = result.data.pbcEvents.cursor;
      cursors.push(...result.data.pbcEvents.events.map((event) => event.cursor));
      frames += 1;
      if (frames === clients.length) {
        replica = HANTEI;
        process.kill(Number(process.env.PID), "SIGTERM");
      } else if (frames === 2 * clients.length) {
        await table.note("Both are back.");
        await table.close();
      }
    }
    return { cursors, errors };
  });

  const results = await Promise.all(heard);
  const cursors = await table.aldosHistory();
  assert.deepEqual(results, [
    { cursors, errors: [] },
    { cursors, errors: ["SHUTTING_DOWN"] },
  ]);
  assert.equal(closeCodes[0], 1012);
});
