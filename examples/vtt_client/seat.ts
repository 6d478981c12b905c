import type { GraphQLFormattedError } from "graphql";
import { createClient } from "graphql-ws";
import WebSocket from "ws"; // A browser has its own.
import { graphql } from "./generated";
import type { DuelSubscription, LostWorldsSealMoveInput } from "./generated/graphql";
import { ENDPOINT, request } from "./hantei";

const Duel = graphql(`
  subscription Duel($session: ID!, $after: String) {
    lostWorldsEvents(session: $session, after: $after) {
      cursor
      events { text }
      view {
        table { me { id } waitingFor { step kind seat character } }
        characters { name bodyPoints maxBodyPoints }
        fight { turn }
      }
    }
  }
`);

const Seal = graphql(`
  mutation Seal($session: ID!, $input: LostWorldsSealMoveInput!, $key: String!) {
    lostWorldsSealMove(session: $session, input: $input, idempotencyKey: $key) {
      refusal { detail }
    }
  }
`);

/** One player's connection to a duel. */
export class Seat {
  constructor(
    private session: string,
    private token: string,
  ) {}

  /** Every event once and in order, with the view once caught up, until the session closes. */
  async *frames() {
    let after: string | undefined;
    while (true) {
      const socket = createClient({
        url: ENDPOINT.replace(/^http/, "ws"),
        webSocketImpl: WebSocket,
        connectionParams: { Authorization: `Bearer ${this.token}` },
        retryAttempts: 0, // Its own retries would start again from the first cursor.
      });
      try {
        const subscription = { query: Duel.toString(), variables: { session: this.session, after } };
        for await (const { data } of socket.iterate<DuelSubscription>(subscription)) {
          const frame = data!.lostWorldsEvents;
          after = frame.cursor;
          yield frame;
        }
        return;
      } catch (ending) {
        // A list of errors is Hantei's own word. Anything else is a lost connection.
        const error: GraphQLFormattedError | undefined = Array.isArray(ending) ? ending[0] : undefined;
        if (error && !error.extensions?.retryable) throw new Error(error.message);
        await new Promise((resolve) => setTimeout(resolve, 1000));
      } finally {
        await socket.dispose();
      }
    }
  }

  /** The step makes a good idempotency key: a second click on the same move is harmless. */
  async seal(input: LostWorldsSealMoveInput) {
    const answer = await request(Seal, { session: this.session, input, key: input.step }, this.token);
    const refusal = answer.lostWorldsSealMove?.refusal;
    if (refusal) throw new Error(refusal.detail);
  }
}
