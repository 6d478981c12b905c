// Just enough reading of a half-written document to know what the caret is in.

import { ROOTS, typeOf } from "../lib/schema.js";

export const TOKENS = /#.*|"""[^]*?"""|"(?:[^"\\\n]|\\.)*"|[$@]?\w+|[{}():]/g;

const tokensOf = (text) => [...text.matchAll(TOKENS)].filter(([token]) => !/^[#"]/.test(token));

/** `{kind, name}` of the operation that the caret is in, or else of the first. */
export function operationAt(text, caret) {
  const tokens = tokensOf(text);
  const operations = [];
  let depth = 0;
  tokens.forEach(({ 0: token, index }, place) => {
    const begins = depth === 0 && (place === 0 || tokens[place - 1][0] === "}");
    const name = tokens[place + 1]?.[0].match(/^\w+$/)?.[0];
    if (begins && Object.hasOwn(ROOTS, token)) operations.push({ kind: token, name, index });
    depth += "{(".includes(token) - "})".includes(token);
  });
  return operations.findLast(({ index }) => index <= caret) ?? operations[0];
}

/** The word begun at the caret, and the fields, arguments or input fields that it could be. */
export function suggestionsAt(text, caret) {
  const [begun] = text.slice(Math.max(caret - 100, 0), caret).match(/\w*$/);
  const names = scopeAfter(text.slice(0, caret - begun.length)).map(({ name }) => name);
  const has = (test) => names.filter((name) => test(name.toLowerCase(), begun.toLowerCase()));
  return { begun, names: [...new Set([...has((a, b) => a.startsWith(b)), ...has((a, b) => a.includes(b))])] };
}

/** Each open bracket has the members that may be written in it, and the one written last. */
function scopeAfter(text) {
  const membersOf = (type) => (type && (typeOf(type)?.fields ?? typeOf(type)?.inputFields)) ?? [];
  const scopes = [{ members: [], last: { type: ROOTS.query } }];
  let previous;
  for (const [token] of tokensOf(text)) {
    const scope = scopes.at(-1);
    if (token === "{") scopes.push({ members: membersOf(scope.last?.type) });
    else if (token === "(") scopes.push({ members: scope.last?.args ?? [] });
    else if ("})".includes(token)) scopes.length = Math.max(scopes.length - 1, 1);
    else if (previous === "on") scope.last = { type: token };
    else if (scopes.length === 1 && Object.hasOwn(ROOTS, token)) scope.last = { type: ROOTS[token] };
    else scope.last = scope.members.find(({ name }) => name === token) ?? scope.last;
    previous = token;
  }
  return scopes.at(-1).members;
}
