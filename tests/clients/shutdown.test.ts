// Clients with their default retry rules, whose replica gets SIGTERM.
import assert from "node:assert/strict";
import { test } from "node:test";
import { ApolloClient, ApolloLink, HttpLink, InMemoryCache, gql } from "@apollo/client";
import { RetryLink } from "@apollo/client/link/retry";
import * as sse from "graphql-sse";
import * as ws from "graphql-ws";
import { SubscriptionClient } from "subscriptions-transport-ws";
import WebSocket from "ws";
import { resultsOf } from "./results";
import { HANTEI, bearer, openTable } from "./table";

const query = `subscription ($session: ID!, $after: String) {
  pbcEvents(session: $session, after: $after) { cursor events { cursor } }
}`;
type Frames = { pbcEvents: { cursor: string; events: { cursor: string }[] } };
type Variables = { session: string; after?: string };
type Result = { data?: Frames | null; errors?: readonly { extensions?: Record<string, unknown> }[] };

test("four clients reconnect by themselves, and miss nothing", { timeout: 90_000 }, async (t) => {
  const table = await openTable();
  const headers = bearer(table.tokens.aldo);
  const atOnce = async () => {};
  const closeCodes: number[] = [];
  let replica = process.env.LEAVING!;
  const socketUrl = () => `${replica.replace("http", "ws")}/graphql`;
  // This library takes one URL for good, so its sockets stand in for a load balancer.
  class Balanced extends WebSocket {
    constructor(_: string, protocol: string) {
      super(socketUrl(), protocol);
    }
  }
  const legacy = new SubscriptionClient("", { connectionParams: headers, reconnect: true }, Balanced);
  t.after(() => legacy.close());
  const link = new RetryLink().concat(new HttpLink({ uri: () => `${replica}/graphql`, headers }));
  const client = new ApolloClient({ link, cache: new InMemoryCache() });

  const libraries = [
    ws.createClient({
      url: socketUrl,
      webSocketImpl: WebSocket,
      connectionParams: headers,
      retryWait: atOnce,
      on: { closed: (event) => closeCodes.push((event as { code: number }).code) },
    }),
    sse.createClient({ url: () => `${replica}/graphql`, headers, retry: atOnce }),
  ];
  const clients: ((variables: Variables) => AsyncIterable<Result>)[] = [
    ...libraries.map((library) => (variables: Variables) => library.iterate<Frames>({ query, variables })),
    (variables) => resultsOf(legacy.request({ query, variables })),
    (variables) => resultsOf(ApolloLink.execute(link, { query: gql(query), variables }, { client })),
  ];

  let frames = 0;
  const heard = clients.map(async (subscribe) => {
    const variables: Variables = { session: table.id };
    const [cursors, errors]: string[][] = [[], []];
    for await (const result of subscribe(variables)) {
      errors.push(...(result.errors ?? []).map((error) => String(error.extensions?.code)));
      if (!result.data) continue;
      variables.after = result.data.pbcEvents.cursor;
      cursors.push(...result.data.pbcEvents.events.map((event) => event.cursor));
      frames += 1;
      if (frames === clients.length) {
        replica = HANTEI;
        process.kill(Number(process.env.PID), "SIGTERM");
      } else if (frames === 2 * clients.length) {
        await table.note("All are back.");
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
    { cursors, errors: [] },
    { cursors, errors: [] },
  ]);
  assert.equal(closeCodes[0], 1012);
});
