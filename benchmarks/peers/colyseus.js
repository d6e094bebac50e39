// The stand-in game on Colyseus: one JSON state for each seat after each change, and nothing saved.

import { Room, Server } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { act, fullState, hasEnded, newTable } from "./rules.js";

class CardRoom extends Room {
  maxClients = 4;
  table = newTable();

  onCreate() {
    this.patchRate = null; // it has no schema state, so the patch timer would be pure cost
    this.onMessageBytes("c", (client, bytes) => this.take(client, JSON.parse(bytes)));
  }

  onJoin(client) {
    client.userData = { seat: this.clients.length - 1 };
    this.tell(client, "state", fullState(this.table, client.userData.seat));
  }

  take(sender, command) {
    const { table } = this;
    if (!act(table, sender.userData.seat, command)) {
      this.tell(sender, "error", { code: "illegal" });
      return;
    }
    for (const client of this.clients) {
      this.tell(client, "state", fullState(table, client.userData.seat));
      if (hasEnded(table)) this.tell(client, "gameOver", { winnerId: table.players[table.turn].id });
    }
  }

  tell(client, type, data) {
    const timestamp = Math.floor(Date.now() / 1000);
    client.sendBytes("e", Buffer.from(JSON.stringify({ type, data, timestamp })));
  }
}

const server = new Server({ transport: new WebSocketTransport(), greet: false });
server.define("cards", CardRoom);
await server.listen(Number(process.argv[2]), "127.0.0.1");
