// @ts-check
// What the OpenAPI document says of an operation. Its `operationId` is also its GraphQL field.

import { operations } from "../docs/contract.js";

/**
 * @typedef {object} Operation
 * @property {string} operationId
 * @property {string} method
 * @property {string} path
 * @property {string[]} tags
 * @property {Record<string, unknown>[]} [security] The credentials, any one of which will do.
 * @property {{name: string, in: string, example?: string}[]} parameters
 * @property {{content: Record<string, {example?: unknown}>}} [requestBody]
 * @property {Record<string, {content?: Record<string, unknown>}>} responses
 */

/** @type {(test: (operation: Operation) => boolean) => Operation | undefined} */
const find = (test) => operations.find(test);

/** @param {string} name */
export const operationNamed = (name) => find(({ operationId }) => operationId === name);

/** @type {(ruleset: string, route: string) => Operation | undefined} */
export const operationOf = (ruleset, route) =>
  find((each) => rulesetOf(each) === ruleset && routeOf(each) === route);

/** The ruleset's id, or "service". @param {Operation} operation */
export const rulesetOf = ({ tags }) => tags[0];

/**
 * Its method and path as every ruleset has them, such as `POST sessions/{id}/seats`.
 * @param {Operation} operation
 */
export const routeOf = ({ method, path, tags }) =>
  `${method} ${path.replace("/api/v1/", "").replace(`${tags[0]}/`, "")}`;

/** @param {Operation} operation */
export const isAboutSession = ({ path }) => path.includes("/sessions/{id}");

/** @param {Operation} operation */
export const isCommand = ({ path }) => path.includes("/commands/");

/** @type {(operation: Operation, credential: "seatToken" | "apiKey") => boolean} */
export const takes = ({ security = [] }, credential) => security.some((each) => credential in each);

/** @param {Operation} operation */
export const needsApiKey = ({ security = [] }) =>
  security.length > 0 && security.every((each) => "apiKey" in each);

/** The media types that it succeeds with. @param {Operation} operation */
export const mediaTypesOf = ({ responses }) =>
  Object.entries(responses).flatMap(([status, { content = {} }]) =>
    status.startsWith("2") ? Object.keys(content) : [],
  );
