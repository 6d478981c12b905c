// boardgame.io's own server, with the rating read as a move. Usage: node boardgame.js PORT [REDIS_URL]
// It is set up for speed: no undo history, and a view that copies only what it hides.
const { readFileSync } = require("node:fs");
const { join } = require("node:path");
const { ActivePlayers, INVALID_MOVE } = require("boardgame.io/core");
const { Origins, Server, SocketIO } = require("boardgame.io/server");
const { RedisStorage } = require("./redis-storage.js");

const RULESET = join(__dirname, "../../service/hantei/rulesets/sword_world_pbc");
const [, ...ROWS] = readFileSync(join(RULESET, "rules/rating.csv"), "utf8").trim().split("\n");
const RATING = ROWS.map((row) => row.split(",").slice(1).map(Number));
const POINTS = { J: 11, Q: 12 };

function pointsOf(card) {
  if (card === "ACE") return 12;
  if (card === "FUMBLE") return 2;
  return POINTS[card.slice(1)] ?? Number(card.slice(1));
}

function readRating({ G, playerID, random }, { key, bonus, criticalValue }) {
  const who = G.characters[playerID];
  const deck = G.playersDeck;
  if (!G.running || !who || !RATING[key]) return INVALID_MOVE;
  if (deck.cards.length === 0) [deck.cards, deck.played] = [deck.played, []];

  // Taking the last card is far cheaper under Immer than splicing one out of the middle.
  const place = random.Die(deck.cards.length) - 1;
  const card = deck.cards[place];
  deck.cards[place] = deck.cards.at(-1);
  deck.cards.pop();
  deck.played.push(card);

  const { id: character, name } = who;
  const fumble = card === "FUMBLE";
  const amount = fumble ? 0 : RATING[key][pointsOf(card) - 2];
  const total = fumble ? 0 : amount + bonus;
  const event = (type, text, facts) => ({ type, rule: "PBC-4.1", text, character, name, ...facts });
  G.events = [
    event("RatingCalled", `${name} reads the rating table at key ${key}.`, { key, bonus, criticalValue }),
    event("RatingRead", `${name} plays ${card}, which gives ${amount}.`, { card, key, amount }),
    event("RatingResolved", `The read comes to ${total} for ${name}.`, { total, fumble }),
  ];
}

const faceDown = ({ cards, played }) => ({ size: cards.length, played });

const pbc = {
  name: "pbc",
  setup: (_, game) => ({ ...game, playersDeck: { played: [], ...game.playersDeck }, events: [] }),
  moves: { readRating: { move: readRating, client: false } },
  turn: { activePlayers: ActivePlayers.ALL },
  disableUndo: true,
  playerView: ({ G, playerID }) => ({
    ...G,
    characters: G.characters.map((who, place) =>
      String(place) === playerID ? who : { ...who, hand: null, handSize: who.hand.length },
    ),
    playersDeck: faceDown(G.playersDeck),
    masterDeck: faceDown(G.masterDeck),
    masterHand: null,
  }),
};

// The players stay silent through the other contestants' turns, and must not be dropped for it.
const transport = new SocketIO({ socketOpts: { pingInterval: 3_600_000 } });
const db = process.argv[3] && new RedisStorage(process.argv[3]);
const server = Server({ games: [pbc], origins: [Origins.LOCALHOST], transport, db });

// `run` takes no host, and would listen on every address.
const listen = server.app.listen.bind(server.app);
server.app.listen = (port, listening) => listen(port, "127.0.0.1", listening);
server.run(Number(process.argv[2]));
