// @ts-check
// Settings for the normalising caches of Apollo Client, urql and Relay.
//
// Left alone, all three key an object by its `id`, and `character-1` is in every session. With these they key
// it by its `globalId`, or else keep it inside its parent. They name no game's types, so they hold for plug-ins.

/** @typedef {Readonly<Record<string, unknown>>} GraphQLObject */

/**
 * An object's `globalId`, if the document selected it.
 * @param {GraphQLObject} object
 */
export function globalIdOf(object) {
  return typeof object.globalId === "string" ? object.globalId : undefined;
}

const ANY_TYPE = ".+";

/** For Apollo Client: `new InMemoryCache(apolloCacheConfig)`. */
export const apolloCacheConfig = {
  dataIdFromObject: globalIdOf,
  // A fragment on `Event` is valid only where every object is one, whatever types a later release adds.
  possibleTypes: { Event: [ANY_TYPE], HanteiObject: [ANY_TYPE] },
  // Otherwise a query for some fields of an object with no key, such as `table`, drops another query's.
  typePolicies: { HanteiObject: { merge: true } },
};

/** @param {GraphQLObject} object */
const graphcacheKey = (object) => globalIdOf(object) ?? null;

/** For urql: `cacheExchange(graphcacheConfig)`, from `@urql/exchange-graphcache`. */
export const graphcacheConfig = {
  /** @type {Record<string, (object: GraphQLObject) => string | null>} */
  keys: new Proxy({}, { get: () => graphcacheKey }),
};

/** For Relay: `new Environment({ ...relayEnvironmentConfig, network })`. */
export const relayEnvironmentConfig = { getDataID: globalIdOf };
