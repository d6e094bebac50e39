// The stand-in game on boardgame.io, with its in-memory store and with undo off.

import { createRequire } from "node:module";
import { act, essentials, newTable } from "./rules.js";

const require = createRequire(import.meta.url); // the package has no ES entry points
const { INVALID_MOVE } = require("boardgame.io/core");
const { Server } = require("boardgame.io/server");

const nextToAct = (table) =>
  table.state === 1 ? table.turn : table.players.findIndex((player) => !player.ready);

const cards = {
  name: "cards",
  disableUndo: true,
  setup: newTable,
  // Its own context and log travel with every state, and make up the size of Gamehall's other fields.
  playerView: ({ G, playerID }) => essentials(G, Number(playerID)),
  moves: {
    act: ({ G, playerID, events }, command) => {
      if (!act(G, Number(playerID), command)) return INVALID_MOVE;
      events.endTurn({ next: String(nextToAct(G)) });
    },
  },
};

const { app } = Server({ games: [cards], origins: false });
app.listen(Number(process.argv[2]), "127.0.0.1");
