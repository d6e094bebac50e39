// One user's connection to one server. It is at one table and in one party at a time.

import { Connection } from "./connection.js";
import { Party } from "./party.js";
import { Refusal } from "./refusal.js";
import { path, RestClient } from "./rest.js";
import { Table } from "./table.js";

const TABLE_FRAMES = ["state", "chat", "signal", "removed"];

export class Hall extends RestClient {
  me = null;
  table = null;
  party = null;

  #connection;

  constructor(url, options = {}) {
    super(url, options);
    const address = () => `${this.url}/ws/play${this.token ? path`?token=${this.token}` : ""}`;
    this.#connection = new Connection(address, options);
    this.#connection.on("status", (status) => this.emit("status", status));
    this.#connection.on("delayed", ({ data }) => this.emit("delayed", new Refusal(data)));
    this.#connection.on("frame", (frame) => this.#received(frame));
  }

  get status() {
    return this.#connection.status;
  }

  /** Connect, or connect again after the connection has ended. Resolves once the server has said hello. */
  open({ failsFast = false } = {}) {
    if (this.status === "open" && this.me) return Promise.resolve();
    if (this.status === "idle" || this.#connection.isFinal) this.#connection.connect();
    return new Promise((resolve, reject) => {
      const finish = (settle, value) => {
        for (const stop of listening) stop();
        settle(value);
      };
      const listening = [
        this.on("hello", () => finish(resolve)),
        this.on("status", (code) => {
          if (this.#connection.isFinal)
            finish(reject, new Refusal({ code, message: `turned away: ${code}` }));
          else if (failsFast && code !== "open") finish(reject, this.unreachable());
        }),
      ];
    });
  }

  close() {
    this.#connection.close();
  }

  wake() {
    this.#connection.wake();
  }

  now() {
    return this.#connection.now();
  }

  async request(type, data = {}, { requestId, ...how } = {}) {
    if (this.status === "idle") this.#connection.connect();
    const answer = await this.#connection.request({ type, requestId, data }, how);
    if (answer.type === "error") throw new Refusal(answer.data);
    return answer.data;
  }

  send(type, data = {}) {
    return this.#connection.send({ type, data });
  }

  /** A guest keeps their history. */
  async register(details) {
    const { token, ...account } = await this.api("POST", "auth/register", details);
    this.token = token;
    this.me = null;
    this.#connection.connect();
    await this.open();
    return account;
  }

  async logout() {
    this.close();
    await this.api("POST", "auth/logout");
  }

  async create(settings = {}) {
    const { roomId } = await this.api("POST", "rooms", settings);
    return this.enter(roomId);
  }

  enter(room, { password } = {}) {
    return this.#show("table", new Table(this, password), "room.enter", { room, password });
  }

  watch(room, { password } = {}) {
    return this.#show("table", new Table(this, password), "room.watch", { room, password });
  }

  /** Resolves to the ticket, once a table has been found. `onWaiting(ticket)` hears of each wait before that. */
  queue(gameId, { bots = false, onWaiting } = {}) {
    return new Promise((resolve, reject) => {
      const finish = (settle, value) => {
        for (const stop of listening) stop();
        settle(value);
      };
      const take = (ticket) => (ticket.roomId ? finish(resolve, ticket) : onWaiting?.(ticket));
      const ask = () =>
        this.request("queue.enter", { gameId, bots }).then(take, (refusal) => finish(reject, refusal));
      const onStatus = (code) =>
        this.#connection.isFinal && finish(reject, new Refusal({ code, message: "no longer in the queue" }));
      const listening = [this.on("queue", take), this.on("hello", ask), this.on("status", onStatus)];
      ask();
    });
  }

  async quickMatch(gameId, { bots = false } = {}) {
    const ticket = await this.queue(gameId, { bots });
    return this.enter(ticket.roomId);
  }

  async createParty(settings = {}) {
    return this.enterParty((await this.api("POST", "parties", settings)).partyId);
  }

  async joinParty(party, { password } = {}) {
    return this.enterParty((await this.api("POST", path`parties/${party}/join`, { password })).partyId);
  }

  enterParty(party, { password } = {}) {
    return this.#show("party", new Party(this, password), "party.enter", { party, password });
  }

  /** Frames go to the new table or party from now on. If the server refuses it, the old one stays. */
  async #show(slot, shown, type, data) {
    const previous = this[slot];
    shown.isEntering = true;
    this[slot] = shown;
    try {
      await this.request(type, data);
    } catch (refusal) {
      if (this[slot] === shown) this[slot] = previous;
      throw refusal;
    }
    shown.isEntering = false;
    return shown;
  }

  #received({ type, requestId, data }) {
    if (type === "hello") this.#greeted(data);
    if (type === "state") this.#connection.version = data.version;
    if (type === "removed") this.#connection.version = null;
    if (TABLE_FRAMES.includes(type)) this.table?.receive(type, data);
    if (type.startsWith("party")) this.party?.receive(type, data);
    if (requestId === undefined || requestId === null) this.emit(type, data);
  }

  async #greeted({ username, name, seat, serverTime }) {
    this.me = { username, name, seat };
    this.#connection.version = null;
    this.#connection.setClock(serverTime);
    try {
      for (const shown of [this.party, this.table]) if (shown && !shown.isEntering) await shown.reenter();
      this.#connection.release();
    } catch {
      // The server is away again, or still cannot answer.
      if (this.status === "open") this.#connection.connect();
    }
  }
}
