// The normalising caches of Apollo Client, urql and Relay, with and without the settings that we ship.
import assert from "node:assert/strict";
import { test } from "node:test";
import { ApolloClient, HttpLink, InMemoryCache } from "@apollo/client";
import { Client, fetchExchange } from "@urql/core";
import { cacheExchange } from "@urql/exchange-graphcache";
import relay from "relay-runtime";
import { apolloCacheConfig, graphcacheConfig, relayEnvironmentConfig } from "../../clients/typescript/src/cache.js";
import { graphql } from "./generated";
import relayCorrect from "./generated/relay/documentsCorrectMutation.graphql";
import relayPurses, { type documentsPursesQuery$data } from "./generated/relay/documentsPursesQuery.graphql";
import { HANTEI, bearer, openTable } from "./table";

const Purses = graphql(`
  query Purses($id: ID!) {
    pbcSession(id: $id) { id globalId view { globalId characters { id globalId money } } }
  }
`);

const Correct = graphql(`
  mutation Correct($id: ID!, $money: Int!) {
    pbcCorrect(session: $id, input: { character: "character-1", field: MONEY, value: $money }) {
      view { globalId characters { id globalId money } }
    }
  }
`);

const Status = graphql(`
  query Status($id: ID!) {
    pbcSession(id: $id) { globalId view { table { status } } events { events { ... on Event { text } } } }
  }
`);

const UndoDepth = graphql(`
  query UndoDepth($id: ID!) {
    pbcSession(id: $id) { globalId view { table { undoDepth } } }
  }
`);

const url = `${HANTEI}/graphql`;
const gms = new Map<string, string>();

/** Sends each request as the GM of the session that it names. */
const asGm: typeof fetch = (target, init) => {
  const token = gms.get(JSON.parse(String(init?.body)).variables.id)!;
  return fetch(target, { ...init, headers: { "content-type": "application/json", ...bearer(token) } });
};

async function openSession() {
  const { id, tokens } = await openTable();
  gms.set(id, tokens.gm);
  return id;
}

type PursesData = { pbcSession?: { view: { characters: readonly { money: number }[] } } | null };
type Cache = {
  read(id: string): Promise<unknown>;
  correct(id: string, money: number): Promise<unknown>;
  /** What the cache holds, with no request. */
  cached(id: string): PursesData | null | undefined;
};

const apollo = (configured: boolean) =>
  new ApolloClient({
    link: new HttpLink({ uri: url, fetch: asGm }),
    cache: new InMemoryCache(configured ? apolloCacheConfig : {}),
  });

const CACHES: Record<string, (configured: boolean) => Cache> = {
  "Apollo Client"(configured) {
    const client = apollo(configured);
    return {
      read: (id) => client.query({ query: Purses, variables: { id } }),
      correct: (id, money) => client.mutate({ mutation: Correct, variables: { id, money } }),
      cached: (id) => client.readQuery({ query: Purses, variables: { id } }),
    };
  },
  urql(configured) {
    const cache = cacheExchange({ logger() {}, ...(configured ? graphcacheConfig : {}) });
    const client = new Client({ url, fetch: asGm, preferGetMethod: false, exchanges: [cache, fetchExchange] });
    return {
      read: (id) => client.query(Purses, { id }).toPromise(),
      correct: (id, money) => client.mutation(Correct, { id, money }).toPromise(),
      cached: (id) => client.readQuery(Purses, { id }, { requestPolicy: "cache-only" })?.data,
    };
  },
  Relay(configured) {
    const network = relay.Network.create(async ({ text }, variables) =>
      (await asGm(url, { method: "POST", body: JSON.stringify({ query: text, variables }) })).json(),
    );
    const environment = new relay.Environment({ network, ...(configured ? relayEnvironmentConfig : {}) });
    const purses = (id: string) => relay.createOperationDescriptor(relayPurses, { id });
    return {
      read(id) {
        environment.retain(purses(id));
        return environment.execute({ operation: purses(id) }).toPromise();
      },
      correct: (id, money) =>
        new Promise((onCompleted, onError) =>
          relay.commitMutation(environment, { mutation: relayCorrect, variables: { id, money }, onCompleted, onError }),
        ),
      cached: (id) => environment.lookup(purses(id).fragment).data as documentsPursesQuery$data,
    };
  },
};

const moneyIn = (cache: Cache, id: string) => cache.cached(id)?.pbcSession?.view.characters[0].money;

/** `character-1` has 111 in one session and 222 in another. The cache reads both, and is asked again. */
async function readTwoSessions(cache: Cache) {
  const sessions = [await openSession(), await openSession()];
  const elsewhere = CACHES["Apollo Client"](true);
  for (const [index, id] of sessions.entries()) {
    await elsewhere.correct(id, 111 * (index + 1));
    await cache.read(id);
  }
  return { sessions, cachedMoney: () => sessions.map((id) => moneyIn(cache, id)) };
}

for (const [name, create] of Object.entries(CACHES)) {
  test(`${name}, left alone, shows one session's figures in another`, async () => {
    const { cachedMoney } = await readTwoSessions(create(false));
    assert.deepEqual(cachedMoney(), [222, 222]);
  });

  test(`${name}, with the settings, keeps them apart, and a command's view updates its own session`, async () => {
    const cache = create(true);
    const { sessions, cachedMoney } = await readTwoSessions(cache);
    assert.deepEqual(cachedMoney(), [111, 222]);
    await cache.correct(sessions[0], 333);
    assert.deepEqual(cachedMoney(), [333, 222]);
  });
}

test("Apollo Client keeps two queries' fields of an object with no key, and matches fragments on Event", async () => {
  const [client, variables] = [apollo(true), { id: await openSession() }];
  await client.query({ query: Status, variables });
  await client.query({ query: UndoDepth, variables });
  const session = client.readQuery({ query: Status, variables })?.pbcSession;
  assert.equal(session?.view.table.status, "OPEN");
  assert.deepEqual(new Set(session.events.events.map((event) => typeof event.text)), new Set(["string"]));
});
