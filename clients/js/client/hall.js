// One user's connection to one server. It is at one table and in one party at a time.

/** @import * as Api from "../types/index.js" */
/** @import { Frame, Retrying, SocketOptions } from "./connection.js" */
import { Connection } from "./connection.js";
import { Party } from "./party.js";
import { Refusal } from "./refusal.js";
import { path, RestClient } from "./rest.js";
import { Table } from "./table.js";

/** @typedef {SocketOptions & {token?: string | null, csrfToken?: string}} HallOptions */

/**
 * A promise that listeners settle. `listen` returns the functions that stop them, which are then called.
 * @template T
 * @param {(resolve: (value: T) => void, reject: (error: unknown) => void) => (() => void)[]} listen
 * @returns {Promise<T>}
 */
function whileListening(listen) {
  /** @type {(() => void)[]} */
  let stops = [];
  return new Promise((resolve, reject) => {
    stops = listen(resolve, reject);
  }).finally(() => {
    for (const stop of stops) stop();
  });
}

/** @implements {Api.Hall} */
export class Hall extends RestClient {
  /** @type {Api.Hall["me"]} Null until `open` has resolved. */
  me = /** @type {never} */ (null);
  /** @type {Table | null} */
  table = null;
  /** @type {Party | null} */
  party = null;

  #connection;
  /** @type {Table | null} While a table is being entered, the one before it, which may still get a result. */
  #previousTable = null;

  /**
   * @param {string} url
   * @param {HallOptions} options
   */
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

  /**
   * Connect, or connect again after the connection has ended. Resolves once the server has said hello.
   * @returns {Promise<void>}
   */
  open({ failsFast = false } = {}) {
    if (this.status === "open" && this.me) return Promise.resolve();
    if (this.status === "idle" || this.#connection.isFinal) this.#connection.connect();
    return whileListening((resolve, reject) => [
      this.on("hello", () => resolve()),
      this.on("status", (code) => {
        if (this.#connection.isFinal) reject(new Refusal({ code, message: `turned away: ${code}` }));
        else if (failsFast && code !== "open") reject(this.unreachable());
      }),
    ]);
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

  /** @type {<Answer = Api.Json>(type: string, data?: Api.Json, how?: Retrying & {requestId?: string}) => Promise<Answer>} */
  async request(type, data = {}, { requestId, ...how } = {}) {
    if (this.status === "idle") this.#connection.connect();
    const answer = await this.#connection.request({ type, requestId, data }, how);
    if (answer.type === "error") throw new Refusal(answer.data);
    return answer.data;
  }

  /** @type {(type: string, data?: Api.Json) => boolean} */
  send(type, data = {}) {
    return this.#connection.send({ type, data });
  }

  /** @type {Api.Hall["register"]} */
  async register(details) {
    const account = await this.signIn("register", details);
    this.me = /** @type {never} */ (null);
    this.#connection.connect();
    await this.open();
    return account;
  }

  async logout() {
    this.close();
    await this.api("POST", "auth/logout");
  }

  /** @type {Api.Hall["create"]} */
  async create(settings = {}) {
    /** @type {Api.Replies["POST /api/rooms"]} */
    const { roomId } = await this.api("POST", "rooms", settings);
    return this.enter(roomId);
  }

  /** @type {Api.Hall["retry"]} */
  async retry(matchId, step, seat) {
    /** @type {Api.Replies["POST /api/matches/{match}/retry"]} */
    const { roomId } = await this.api("POST", path`matches/${matchId}/retry`, { step, seat });
    return this.enter(roomId);
  }

  /** @type {Api.Hall["enter"]} */
  enter(room, { password } = {}) {
    return this.#showTable("room.enter", room, password);
  }

  /** @type {Api.Hall["watch"]} */
  watch(room, { password } = {}) {
    return this.#showTable("room.watch", room, password);
  }

  /** @type {Api.Hall["queue"]} */
  queue(gameId, { bots = false, onWaiting } = {}) {
    return whileListening((resolve, reject) => {
      /** @param {Api.Ticket} ticket */
      const take = (ticket) => (ticket.roomId ? resolve(ticket) : onWaiting?.(ticket));
      /** @type {() => Promise<Api.Ticket>} */
      const enter = () => this.request("queue.enter", { gameId, bots });
      const ask = () => enter().then(take, reject);
      /** @param {Api.Status} code */
      const onStatus = (code) =>
        this.#connection.isFinal && reject(new Refusal({ code, message: "no longer in the queue" }));
      ask();
      return [this.on("queue", take), this.on("hello", ask), this.on("status", onStatus)];
    });
  }

  /** @type {Api.Hall["quickMatch"]} */
  async quickMatch(gameId, { bots = false } = {}) {
    const ticket = await this.queue(gameId, { bots });
    return this.enter(/** @type {string} */ (ticket.roomId));
  }

  /** @type {Api.Hall["createParty"]} */
  async createParty(settings = {}) {
    /** @type {Api.PartyState} */
    const { partyId } = await this.api("POST", "parties", settings);
    return this.enterParty(partyId);
  }

  /** @type {Api.Hall["joinParty"]} */
  async joinParty(party, { password } = {}) {
    /** @type {Api.PartyState} */
    const { partyId } = await this.api("POST", path`parties/${party}/join`, { password });
    return this.enterParty(partyId);
  }

  /** @type {Api.Hall["enterParty"]} */
  enterParty(party, entering = {}) {
    return this.#show("party", new Party(this, entering), "party.enter", { party, ...entering });
  }

  /** @type {Api.Hall["notices"]} */
  notices() {
    return this.request("notices.list");
  }

  /** @type {Api.Hall["dismissNotice"]} */
  async dismissNotice(url) {
    await this.request("notices.dismiss", { url });
  }

  /** @type {Api.Hall["setVisible"]} */
  async setVisible(visible) {
    await this.request("page.visible", { visible });
  }

  /** @type {(type: string, room: string, password?: string) => Promise<Table>} */
  async #showTable(type, room, password) {
    this.#previousTable = this.table;
    try {
      return await this.#show("table", new Table(this, password), type, { room, password });
    } finally {
      this.#previousTable = null;
    }
  }

  /**
   * Frames go to the new table or party from now on. If the server refuses it, the old one stays.
   * @template {Table | Party} Shown
   * @param {"table" | "party"} slot
   * @param {Shown} shown
   * @param {string} type
   * @param {Api.Json} data
   */
  async #show(slot, shown, type, data) {
    const previous = this[slot];
    shown.isEntering = true;
    Object.assign(this, { [slot]: shown });
    try {
      await this.request(type, data);
    } catch (refusal) {
      if (this[slot] === shown) Object.assign(this, { [slot]: previous });
      throw refusal;
    }
    shown.isEntering = false;
    return shown;
  }

  /** @param {Frame} frame */
  #received({ type, requestId, data }) {
    if (type === "hello") this.#greeted(data);
    if (type === "state") this.#connection.version = data.version;
    if (type === "removed") this.#connection.version = null;
    if (type === "state" || type === "removed") this.#toItsTable(type, data);
    if (type === "chat" || type === "signal") this.table?.receive(type, data);
    if (type.startsWith("party")) this.party?.receive(/** @type {keyof Api.PartyEvents} */ (type), data);
    if (requestId === undefined || requestId === null)
      this.emit(/** @type {keyof Api.Events} */ (type), data);
  }

  /** @type {(type: "state" | "removed", data: {room?: Api.Room, roomId?: string}) => void} */
  #toItsTable(type, data) {
    const previous = this.#previousTable;
    const isPrevious = previous?.state && previous.id === (data.room ?? data).roomId;
    if (isPrevious) previous.receive(type, data);
    // The new table may be the same room, entered again, so it gets the states too.
    if (type === "state" || !isPrevious) this.table?.receive(type, data);
  }

  /** @param {Api.Events["hello"]} hello */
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
