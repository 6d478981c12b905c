// boardgame.io's storage interface on Redis, at its cheapest: a match stays in memory, and is written through.
// Its server plays a match's moves in one process, so nothing is lost by never reading a match again.
const { Async } = require("boardgame.io/internal");
const Redis = require("ioredis");

const SAVE_MOVE = `
  redis.call('HSET', KEYS[1], 'state', ARGV[1])
  if #ARGV > 1 then redis.call('RPUSH', KEYS[2], unpack(ARGV, 2)) end`;

const keysOf = (matchID) => [`boardgame:${matchID}`, `boardgame:${matchID}:log`];

class RedisStorage extends Async {
  #matches = new Map();
  #redis;

  constructor(url) {
    super();
    this.#redis = new Redis(url, { enableAutoPipelining: true, lazyConnect: true });
    this.#redis.defineCommand("saveMove", { numberOfKeys: 2, lua: SAVE_MOVE });
  }

  async connect() {
    await this.#redis.connect();
  }

  async createMatch(matchID, { initialState, metadata }) {
    this.#matches.set(matchID, { initialState, state: initialState, metadata });
    const state = JSON.stringify(initialState);
    await this.#redis.hset(keysOf(matchID)[0], { initialState: state, state, metadata: JSON.stringify(metadata) });
  }

  async setState(matchID, state, deltalog = []) {
    this.#matches.get(matchID).state = state;
    await this.#redis.saveMove(...keysOf(matchID), ...[state, ...deltalog].map((each) => JSON.stringify(each)));
  }

  async setMetadata(matchID, metadata) {
    this.#matches.get(matchID).metadata = metadata;
    await this.#redis.hset(keysOf(matchID)[0], "metadata", JSON.stringify(metadata));
  }

  async fetch(matchID, wanted) {
    const match = this.#matches.get(matchID) ?? (await this.#load(matchID));
    if (!wanted.log) return match;
    const log = await this.#redis.lrange(keysOf(matchID)[1], 0, -1);
    return { ...match, log: log.map((entry) => JSON.parse(entry)) };
  }

  async wipe(matchID) {
    this.#matches.delete(matchID);
    await this.#redis.del(...keysOf(matchID));
  }

  async #load(matchID) {
    const stored = Object.entries(await this.#redis.hgetall(keysOf(matchID)[0]));
    const match = Object.fromEntries(stored.map(([part, json]) => [part, JSON.parse(json)]));
    if (stored.length > 0) this.#matches.set(matchID, match);
    return match;
  }
}

module.exports = { RedisStorage };
