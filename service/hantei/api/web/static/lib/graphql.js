// GraphQL over HTTP. A request is `{query, variables, headers}`.

import { language, t } from "./language.js";

export const ENDPOINT = new URL("graphql", location.href).href;

const ATTEMPTS = 6;

/** Why something was not done: the API's own `Refusal`, or one of ours in the same shape. */
export class Refusal extends Error {
  constructor({ code, detail, rule = null, retryable = false, errors = [] }) {
    super(detail);
    Object.assign(this, { code, detail, rule, retryable, errors });
  }

  static of([error]) {
    return new Refusal({ detail: error.message, ...error.extensions });
  }

  static unreachable() {
    const detail = t("The server cannot be reached.", "サーバーに接続できません。");
    return new Refusal({ code: "UNREACHABLE", detail, retryable: true });
  }
}

/** The whole response, errors and all. */
export async function post({ headers, ...body }) {
  const sent = new Headers({ "Content-Type": "application/json", "Accept-Language": language });
  for (const [name, value] of Object.entries(headers ?? {})) {
    if (/[^ -~]/.test(name + value)) {
      const detail = t(`${name} can hold only ASCII.`, `${name} に使えるのは半角の英数字と記号だけです。`);
      throw new Refusal({ code: "BAD_HEADER", detail });
    }
    sent.set(name, value);
  }
  try {
    const response = await fetch(ENDPOINT, { method: "POST", headers: sent, body: JSON.stringify(body) });
    return await response.json();
  } catch {
    throw Refusal.unreachable();
  }
}

/** A request's data, or its refusal thrown. A mutation carries an idempotency key, so any can be retried. */
export async function request(operation) {
  for (let attempt = 1; ; attempt++) {
    try {
      const { data, errors } = await post(operation);
      if (errors) throw Refusal.of(errors);
      const refusal = Object.values(data)[0]?.refusal;
      if (refusal) throw new Refusal(refusal);
      return data;
    } catch (error) {
      if (!error.retryable || attempt === ATTEMPTS) throw error;
      await backOff(attempt);
    }
  }
}

/** Wait longer after each failure, and not in step with everyone else who lost the same server. */
export function backOff(failures) {
  const milliseconds = Math.min(250 * 2 ** failures, 5000) * (0.5 + Math.random() / 2);
  return new Promise((resume) => setTimeout(resume, milliseconds));
}

/** `crypto.randomUUID` is missing on a plain-HTTP address, such as a laptop's on a games night. */
export function idempotencyKey() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
