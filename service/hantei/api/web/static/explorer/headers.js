// @ts-check
// The credentials among the headers that the reader writes, whose names may be in any case.

/** @typedef {Record<string, unknown>} Written */

/** @type {(headers: Written, name: string) => string} */
const header = (headers, name) =>
  String(Object.entries(headers).find(([each]) => each.toLowerCase() === name)?.[1] ?? "").trim();

/** @param {Written} headers */
export const tokenIn = (headers) => header(headers, "authorization").replace(/^Bearer\s*/i, "");

/** @param {Written} headers */
export const apiKeyIn = (headers) => header(headers, "x-api-key");

/**
 * The headers with these credentials in place of their own.
 * @type {(headers: Written, credentials: Written) => Written}
 */
export const withCredentials = (headers, credentials) => ({
  ...Object.fromEntries(
    Object.entries(headers).filter(([name]) => !/^(authorization|x-api-key|x-seat)$/i.test(name)),
  ),
  ...credentials,
});
