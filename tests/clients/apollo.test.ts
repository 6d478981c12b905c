import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { test } from "node:test";
import { ApolloClient, HttpLink, InMemoryCache } from "@apollo/client";
import { BatchHttpLink } from "@apollo/client/link/batch-http";
import { PersistedQueryLink } from "@apollo/client/link/persisted-queries";
import { graphql } from "./generated";
import { HANTEI, REPLICA, bearer, openTable } from "./table";

const Hands = graphql(`
  query Hands($id: ID!) {
    pbcSession(id: $id) { view { characters { name hand { card } } } }
  }
`);

const Check = graphql(`
  mutation Check($session: ID!, $input: PbcMakeCheckInput!) {
    pbcMakeCheck(session: $session, input: $input) {
      events { __typename ... on PbcCheckResolved { success } }
      refusal { code }
    }
  }
`);

const Note = graphql(`
  mutation Note($session: ID!, $text: String!, $key: String) {
    pbcNote(session: $session, input: { text: $text }, idempotencyKey: $key) { revision replayed }
  }
`);

const Notes = graphql(`
  subscription Notes($session: ID!) {
    pbcEvents(session: $session) { events { cursor } }
  }
`);

/** A client, and a line for each request that it has sent. */
function apollo(url: string, token: string) {
  const sent: string[] = [];
  const http = new HttpLink({
    uri: `${url}/graphql`,
    headers: bearer(token),
    fetch(target, init) {
      const whole = /"query"|[?&]query=/.test(`${target}${init?.body}`);
      sent.push(`${init?.method} ${whole ? "query" : "hash"}`);
      return fetch(target, init);
    },
  });
  const sha256 = (query: string) => createHash("sha256").update(query).digest("hex");
  const link = new PersistedQueryLink({ sha256, useGETForHashedQueries: true }).concat(http);
  return { client: new ApolloClient({ link, cache: new InMemoryCache() }), sent };
}

test("a query that one seat registers on one replica is a GET of its hash for another on the other", async () => {
  const { id, tokens } = await openTable();
  const [aldo, brina] = [apollo(HANTEI, tokens.aldo), apollo(REPLICA, tokens.brina)];
  for (const [name, { client }] of Object.entries({ Aldo: aldo, Brina: brina })) {
    const { data } = await client.query({ query: Hands, variables: { id } });
    const shown = data?.pbcSession?.view.characters.filter((each) => each.hand);
    assert.deepEqual(
      shown?.map((each) => each.name),
      [name],
    );
  }
  assert.deepEqual([aldo.sent, brina.sent], [["GET hash", "POST query"], ["GET hash"]]);
});

test("a persisted mutation is posted, runs once, and has its refusal in the payload", async () => {
  const { id, tokens } = await openTable(["FUMBLE"]);
  const [aldo, brina] = [apollo(REPLICA, tokens.aldo), apollo(HANTEI, tokens.brina)];
  const input = { character: "character-1", skill: "FIGHTER", ability: "STRENGTH", targetValue: 7 } as const;
  const check = async (client: ApolloClient) =>
    (await client.mutate({ mutation: Check, variables: { session: id, input } })).data?.pbcMakeCheck;

  const results = (await check(aldo.client))?.events?.filter(
    (event) => event.__typename === "PbcCheckResolved",
  );
  assert.deepEqual(
    results?.map((event) => event.success),
    [false],
  );
  assert.equal((await check(brina.client))?.refusal?.code, "NOT_YOUR_CHARACTER");
  assert.deepEqual([aldo.sent, brina.sent], [["POST hash", "POST query"], ["POST hash"]]);
});

test("BatchHttpLink sends its operations in one request, and each gets its own answer", async () => {
  const { id, tokens } = await openTable();
  let requests = 0;
  const link = new BatchHttpLink({
    uri: `${HANTEI}/graphql`,
    headers: bearer(tokens.aldo),
    fetch: (target, init) => (requests++, fetch(target, init)),
  });
  const client = new ApolloClient({ link, cache: new InMemoryCache() });
  const note = async (text: string, key: string) => {
    const { data } = await client.mutate({ mutation: Note, variables: { session: id, text, key } });
    return [data?.pbcNote.revision, data?.pbcNote.replayed];
  };
  const lost = () =>
    client.query({ query: Hands, variables: { id: "gone" } }).catch(({ errors }) => errors[0].extensions.code);

  const answers = await Promise.all([note("one", "a"), note("two", "b"), note("one", "a"), lost()]);
  assert.deepEqual(answers, [[1, false], [2, false], [1, true], "UNKNOWN_SESSION"]);
  assert.equal(requests, 1);
});

test("HttpLink subscribes over multipart HTTP, and gets each frame as it happens", async () => {
  const table = await openTable();
  const link = new HttpLink({ uri: `${REPLICA}/graphql`, headers: bearer(table.tokens.aldo) });
  const client = new ApolloClient({ link, cache: new InMemoryCache() });
  const moves = [() => table.note("\r\n--graphql--"), table.close];
  const cursors: string[] = [];
  await client.subscribe({ query: Notes, variables: { session: table.id } }).forEach(({ data }) => {
    cursors.push(...data!.pbcEvents.events.map((event) => event.cursor));
    moves.shift()?.();
  });
  assert.deepEqual(cursors, await table.aldosHistory());
});

export function rejectedByTheGeneratedTypes(client: ApolloClient) {
  // @ts-expect-error: no such skill
  client.mutate({ mutation: Check, variables: { session: "", input: { character: "", skill: "PLUMBER" } } });
  // @ts-expect-error: not selected
  client.query({ query: Hands, variables: { id: "" } }).then(({ data }) => data?.pbcSession?.revision);
}
