import assert from "node:assert/strict";
import { test } from "node:test";
import { EventSource } from "eventsource";
import { print } from "graphql";
import * as sse from "graphql-sse";
import * as ws from "graphql-ws";
import { SubscriptionClient } from "subscriptions-transport-ws";
import WebSocket from "ws";
import { graphql } from "./generated";
import type { FramesSubscription, FramesSubscriptionVariables } from "./generated/graphql";
import { resultsOf } from "./results";
import { switchboard } from "./switchboard";
import { HANTEI, REPLICA, bearer, openTable } from "./table";

const query = print(
  graphql(`
    subscription Frames($session: ID!, $after: String) {
      pbcEvents(session: $session, after: $after) {
        cursor
        events { __typename cursor ... on Noted { narration } }
        view { table { status } characters { name hand { card } } }
      }
    }
  `),
);

const atOnce = async () => {};
const LIBRARIES = {
  "graphql-ws": (url: string, token: string, variables: FramesSubscriptionVariables) =>
    ws
      .createClient({
        url: `${url.replace("http", "ws")}/graphql`,
        webSocketImpl: WebSocket,
        connectionParams: bearer(token),
        retryWait: atOnce,
        shouldRetry: () => true,
      })
      .iterate<FramesSubscription>({ query, variables }),
  "graphql-sse": (url: string, token: string, variables: FramesSubscriptionVariables) =>
    sse
      .createClient({ url: `${url}/graphql`, headers: bearer(token), retry: atOnce })
      .iterate<FramesSubscription>({ query, variables }),
  async *"subscriptions-transport-ws"(url: string, token: string, variables: FramesSubscriptionVariables) {
    const options = { connectionParams: bearer(token), reconnect: true };
    const client = new SubscriptionClient(`${url.replace("http", "ws")}/graphql`, options, WebSocket);
    try {
      yield* resultsOf<{ data?: FramesSubscription }>(client.request({ query, variables }));
    } finally {
      client.close();
    }
  },
};

for (const [library, subscribe] of Object.entries(LIBRARIES)) {
  test(`${library} reconnects to another replica, and resumes if its variables keep the cursor`, async (t) => {
    const [table, balancer] = await Promise.all([openTable(), switchboard(t)]);
    const variables: FramesSubscriptionVariables = { session: table.id };
    const cursors: string[] = [];
    let view: FramesSubscription["pbcEvents"]["view"] = null;

    for await (const { data } of subscribe(balancer.url, table.tokens.aldo, variables)) {
      const frame = data!.pbcEvents;
      if (!variables.after) await table.note("before");
      [variables.after, view] = [frame.cursor, frame.view];
      for (const event of frame.events) {
        cursors.push(event.cursor);
        if (event.__typename !== "Noted") continue;
        if (event.narration === "before") {
          balancer.cut();
          await table.note("meanwhile");
        } else await table.close();
      }
    }

    assert.deepEqual(cursors, await table.aldosHistory());
    assert.equal(view?.table.status, "CLOSED");
    assert.deepEqual(
      view.characters.map((each) => each.hand?.length),
      [5, undefined, undefined, undefined],
    );
  });

  for (const [name, url] of Object.entries({ HANTEI, REPLICA })) {
    test(`${library} is told that its token was revoked, by ${name}`, async () => {
      const table = await openTable();
      const results = subscribe(url, table.tokens.aldo, { session: table.id });
      await results.next();
      await table.revokeAldo();
      const errors = await results.next().then(
        ({ value }) => value.errors,
        (thrown) => thrown,
      );
      assert.equal(errors[0].extensions.code, "BAD_TOKEN");
      await results.return?.(undefined);
    });
  }
}

test("an EventSource resumes a subscription on another replica by Last-Event-ID alone", async (t) => {
  const [table, balancer] = await Promise.all([openTable(), switchboard(t)]);
  const query = `subscription { pbcEvents(session: "${table.id}") { events { cursor } } }`;
  const source = new EventSource(`${balancer.url}/graphql?${new URLSearchParams({ query })}`, {
    fetch: (url, init) => fetch(url, { ...init, headers: { ...init.headers, ...bearer(table.tokens.aldo) } }),
  });
  t.after(() => source.close());
  const cursors: string[] = [];
  source.addEventListener("next", ({ data }) => {
    cursors.push(...JSON.parse(data).data.pbcEvents.events.map((event: { cursor: string }) => event.cursor));
  });
  const heard = (name: string) => new Promise((resolve) => source.addEventListener(name, resolve));

  await heard("next");
  const complete = heard("complete");
  balancer.cut();
  await table.note("meanwhile");
  await table.close();
  await complete;
  assert.deepEqual(cursors, await table.aldosHistory());
});
