// The API's types, and those of the client's own arguments and results.

import type { HanteiError } from "./errors.js";
import type { CommandResult, Frame, Games } from "./generated/index.js";

export type * from "./generated/index.js";

export interface ClientOptions {
  /** A backend's key. Never give it to a browser. */
  apiKey?: string;
  /** `ja` or `en`. By default English, or in a browser its user's language. */
  language?: string;
  /** Milliseconds without a byte after which a try is given up: 15,000 by default. */
  timeout?: number;
  /** How many times a request is sent again: 5 by default. It can be `Infinity`. */
  retries?: number;
  /** The most milliseconds before the first retry, 250 by default. It doubles with each. */
  retryDelay?: number;
  /** In place of the global one, as to log requests. */
  fetch?: (url: string, init: RequestInit) => Promise<Response>;
}

/** What every call takes as its last argument. */
export interface Options {
  /** A change's idempotency key. By default a new random one. */
  key?: string;
  /** Refuse a change with `STALE_REVISION` unless the session is at this revision. */
  revision?: number;
  language?: string;
  timeout?: number;
  signal?: AbortSignal;
  /** Is given a change before its first try. Store it, and after a crash or a reload pass it to `resend`. */
  onAttempt?: (attempt: Attempt) => void;
  /** Is told of each failed try that is to be followed by another. */
  onRetry?: (error: HanteiError) => void;
}

export type ViewAmount = "whole" | "none" | "changes";

export interface PlayOptions<Amount extends ViewAmount = ViewAmount> extends Options {
  /** How much of the view the answer has. */
  view?: Amount;
}

/** One request. It is JSON, the same in the Python client, and holds no credential. */
export interface Attempt {
  method: string;
  /** Below `/api/v1`, with its query string. */
  path: string;
  body: string | null;
  /** Null for a read. */
  key: string | null;
  revision: number | null;
  /** The seat that a backend acts as. */
  seat: string | null;
}

export type LiveStatus = "connecting" | "live" | "reconnecting";

export interface LiveOptions {
  /** A cursor to go on from. By default, the beginning. */
  after?: string;
  language?: string;
  /** Milliseconds without even a keep-alive after which to reconnect: 45,000 by default. */
  silence?: number;
  onStatus?: (status: LiveStatus, error?: HanteiError) => void;
  /** Ends the iteration, with no error. */
  signal?: AbortSignal;
}

/** A frame whose patch has been applied. Its view is yours to change, and null until the stream has caught up. */
export interface Update<View, Event> extends Omit<Frame<View, Event>, "baseRevision" | "patch"> {
  /** Whether the server lost events that you were given, as a failover can: read the history again. */
  resynced: boolean;
}

/** JSON that the client has no type for. */
// eslint-disable-next-line @typescript-eslint/no-explicit-any
export type Untyped = any;

/** The types of one game, such as `LostWorldsTypes`. As it stands, a plug-in's game, of which nothing is known. */
export interface GameTypes {
  view: Untyped;
  event: Untyped;
  creation: Untyped;
  characterFile?: Untyped;
  commands: Record<string, Untyped>;
  queries: Record<string, { input: Untyped; result: Untyped }>;
  sessionQueries: Record<string, { input: Untyped; result: Untyped }>;
}

export type TypesOf<Ruleset extends string> = Ruleset extends keyof Games ? Games[Ruleset] : GameTypes;

/** A call's input, which can be left out if none of its fields is required, and then its options. */
export type Arguments<Input, CallOptions> =
  Record<string, never> extends Input ? [input?: Input, options?: CallOptions] : [input: Input, options?: CallOptions];

/** An input whose files can be given as bytes, as well as in Base64. */
export type WithFiles<Input, Files extends string> = {
  [Field in keyof Input]: Input[Field] | (Field extends Files ? Uint8Array | ArrayBuffer : never);
};

/** A command's answer, which is sure to have a view unless less was asked for. */
export type Played<Types extends GameTypes, Amount extends ViewAmount = "whole"> = CommandResult<
  Types["view"],
  Types["event"]
> &
  ([Amount] extends ["whole"] ? { view: Types["view"] } : unknown);
