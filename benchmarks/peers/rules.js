// The game that stands in for Dou Dizhu on both peers: the same deal and turns, singles only, no clock.

const SEATS = [0, 1, 2, 3];
const HAND = 10;
const [WAITING, PLAYING, ENDED] = [0, 1, 2];
const DECK = [
  ...Array.from({ length: 52 }, (_, index) => ({ suit: index % 4, value: 3 + Math.floor(index / 4) })),
  { suit: 4, value: 16 },
  { suit: 4, value: 17 },
  { suit: 5, value: 18 },
];

const newId = () => Math.random().toString(36).slice(2).padEnd(16, "0");

export function newTable() {
  return {
    id: newId(),
    state: WAITING,
    version: 0,
    games: 0,
    turn: 0,
    lead: null,
    players: SEATS.map(() => ({ id: newId(), hand: [], ready: false, passed: false, wins: 0 })),
  };
}

/** Changes the table in place, and says whether the command was legal. */
export function act(table, seat, { type, data }) {
  const legal = type === "ready" ? ready(table, seat) : move(table, seat, data?.cards[0]);
  if (legal) table.version += 1;
  return legal;
}

export const hasEnded = (table) => table.state === ENDED;

function ready(table, seat) {
  if (table.state === PLAYING) return false;
  table.state = WAITING;
  table.players[seat].ready = true;
  if (table.players.every((player) => player.ready)) deal(table);
  return true;
}

function deal(table) {
  const deck = DECK.map((card) => [Math.random(), card])
    .sort(([one], [other]) => one - other)
    .map(([, card]) => card);
  for (const player of table.players) {
    player.hand = deck.splice(0, HAND).sort((one, other) => one.value - other.value);
  }
  Object.assign(table, { state: PLAYING, lead: null, games: table.games + 1 });
}

function move(table, seat, card) {
  if (table.state !== PLAYING || seat !== table.turn) return false;
  const { players, lead } = table;
  const mover = players[seat];
  if (card) {
    const held = mover.hand.findIndex((each) => each.suit === card.suit && each.value === card.value);
    if (held < 0 || (lead && card.value <= lead.card.value)) return false;
    mover.hand.splice(held, 1);
    table.lead = { seat, card };
    for (const player of players) player.passed = false;
  } else if (lead) {
    mover.passed = true;
  } else {
    return false;
  }
  if (mover.hand.length) {
    table.turn = (seat + 1) % SEATS.length;
    if (table.turn === table.lead.seat) table.lead = null;
  } else {
    mover.wins += 1;
    table.state = ENDED;
    for (const player of players) player.ready = false;
  }
  return true;
}

/** What a client needs in order to play. */
export function essentials(table, seat) {
  const { players, lead } = table;
  return {
    id: table.id,
    players: players.map((player, index) => ({
      id: player.id,
      name: "Load test",
      cards: index === seat ? player.hand : [],
      cardCount: player.hand.length,
      isReady: player.ready,
      hasPassed: player.passed,
    })),
    currentTurn: table.turn,
    state: table.state,
    lastPlay: lead && { playerId: players[lead.seat].id, cards: [lead.card], cardType: 1 },
    version: table.version,
  };
}

/** The same with every other field that Gamehall sends, so that the messages are of one size. */
export function fullState(table, seat) {
  const state = essentials(table, seat);
  state.players.forEach((player, index) => {
    player.isOnline = true;
    player.isBot = player.isAutoplay = player.isRemovable = player.hasLeft = false;
    player.wins = table.players[index].wins;
  });
  state.roundCount = table.games;
  state.maxPlayers = state.minPlayers = SEATS.length;
  state.serverTime = Date.now();
  state.deadline = state.serverTime + 600_000;
  state.hostId = table.players[0].id;
  state.options = { turnSeconds: 600, handSize: null, trios: false, customDeal: false };
  state.rated = false;
  return state;
}
