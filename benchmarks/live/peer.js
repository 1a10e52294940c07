/**
 * The peer: boardgame.io with its in-memory store, and a far simpler game than Watten.
 *
 * Four players get five of 32 cards. A move must be in turn and of a card that is held; the
 * highest card takes the trick and leads, and an empty hand brings a new deal. It never ends.
 * A player's view hides the other hands. The argument is a file of ballast: fields of a real view,
 * which lie unchanged in the state so that its frames are as large as the site's.
 */

const { readFileSync } = require("node:fs");
const { INVALID_MOVE } = require("boardgame.io/core");
const { Server } = require("boardgame.io/server");

const LOOPBACK = "127.0.0.1";
const SEATS = [0, 1, 2, 3];
const HAND_SIZE = 5;
const PACK = Array.from({ length: 32 }, (_, card) => card);
const ballast = readFileSync(process.argv[2], "utf8");

/** @param {{Shuffle: (cards: number[]) => number[]}} random */
function deal(random) {
  const pack = random.Shuffle(PACK);
  return SEATS.map((seat) => pack.slice(seat * HAND_SIZE, (seat + 1) * HAND_SIZE));
}

const tricks = {
  name: "tricks",
  disableUndo: true,

  setup: ({ random }) => ({
    hands: deal(random),
    trick: [],
    score: [0, 0],
    ballast: JSON.parse(ballast),
  }),

  moves: {
    play({ G, playerID, events, random }, card) {
      const seat = Number(playerID);
      const place = G.hands[seat].indexOf(card);
      if (place < 0) return INVALID_MOVE;
      G.hands[seat].splice(place, 1);
      G.trick.push({ seat, card });
      let next = (seat + 1) % SEATS.length;
      if (G.trick.length === SEATS.length) {
        next = G.trick.reduce((best, play) => (play.card > best.card ? play : best)).seat;
        G.score[next % 2] += 1;
        G.trick = [];
        if (G.hands[seat].length === 0) G.hands = deal(random);
      }
      events.endTurn({ next: String(next) });
    },
  },

  playerView({ G: { hands, ...open }, ctx, playerID }) {
    const cards = hands[Number(playerID)];
    const playable = ctx.currentPlayer === playerID ? cards : [];
    return { ...open, cards, moves: playable.map((card) => ({ type: "play", card })) };
  },
};

// `port` is handed to Node's `listen` as it is, and there is no other way to name a host.
Server({ games: [tricks], origins: false })
  .run({ port: { host: LOOPBACK, port: 0 } })
  .then(({ appServer }) => console.log(`http://${LOOPBACK}:${appServer.address().port}/`));
