// @ts-check
// The root fields that an operation calls, so that the page can tell which session and seat they are about.

import { operationNamed } from "../reference/operations.js";
import { operationAt, TOKENS } from "./reading.js";

/** @import { Operation } from "../reference/operations.js" */

/**
 * @typedef {object} Call
 * @property {string} key Its alias, or else its name.
 * @property {Operation} operation
 * @property {Record<string, any>} given Its arguments that are variables or strings, nested ones too.
 */

/** @type {(query: string, caret: number, variables: Record<string, unknown>) => Call[]} */
export const callsAt = (query, caret, variables) => {
  const text = query.slice(operationAt(query, caret)?.index ?? 0);
  const tokens = [...text.matchAll(TOKENS)].map(([token]) => token).filter((token) => token[0] !== "#");
  /** @type {Call[]} */
  const calls = [];
  let [braces, brackets] = [0, 0];
  for (const [place, token] of tokens.entries()) {
    const [isLabel, value = ""] = [tokens[place + 1] === ":", tokens[place + 2]];
    const operation = operationNamed(token);
    if ("()".includes(token)) brackets += token === "(" ? 1 : -1;
    else if (brackets) {
      const given = braces === 1 && isLabel && calls.at(-1)?.given;
      if (given && value[0] === "$") given[token] ??= variables[value.slice(1)];
      if (given && value[0] === '"') given[token] ??= value.slice(1, -1);
    } else if (token === "{") braces++;
    else if (token === "}" && --braces === 0) break;
    else if (braces === 1 && operation && !isLabel)
      calls.push({ key: tokens[place - 1] === ":" ? tokens[place - 2] : token, operation, given: {} });
  }
  return calls;
};

/** @type {(call: Call) => string | undefined} */
export const sessionOf = ({ operation, given }) => {
  const session = operation.path.includes("/sessions/{id}") && (given.session ?? given.id);
  return typeof session === "string" && session ? session : undefined;
};
