// A room, as a player or a watcher has it.

/** @import * as Api from "../types/index.js" */
/** @import { Hall } from "./hall.js" */
import { Emitter } from "./emitter.js";
import { Refusal } from "./refusal.js";
import { path } from "./rest.js";

// A bot that answers at once can outrun the limit on commands. Its turn must not fail for that.
const DURING_A_TURN = { retried: ["unavailable", "rate_limited"] };
export const PREPARING = { retried: ["unavailable", "server_error"], prepares: true };

// The room moved on while a command was on its way. A later state or removal shows how.
const OVERTAKEN = ["stale_version", "not_your_turn", "wrong_state", "not_member", "room_closed", "removed"];

/** @typedef {Api.TableEvents<any>["state"]} Update The view's type is known only to the table's user. */

/**
 * The newer state, with the events of both. A state that came on entering holds every event already.
 * @type {(older: Update, newer: Update) => Update}
 */
function mergeStates([older, { isEntry: wasEntry }], [newer, { isEntry }]) {
  if (isEntry) return [newer, { isEntry }];
  return [{ ...newer, events: [...older.events, ...newer.events] }, { isEntry: wasEntry }];
}

/** @type {(older: Update, newer: Update) => Update[]} */
function mergeKeepingResults(older, newer) {
  const { result } = older[0];
  return result && result.matchId !== newer[0].result?.matchId ? [older, newer] : [mergeStates(older, newer)];
}

/**
 * @extends {Emitter<Api.TableEvents<any>>}
 * @implements {Api.Table<any>}
 */
export class Table extends Emitter {
  /** @type {Update[0]} Set before the table is handed to its user. */
  state = /** @type {never} */ (null);
  isEntering = false;

  #hall;
  #password;
  #expectsEntry = true;
  /** @type {Update | null} What a new listener gets first. It gathers events until there is a listener. */
  #firstUpdate = null;
  #isFollowed = false;

  /**
   * @param {Hall} hall
   * @param {string} [password]
   */
  constructor(hall, password) {
    super();
    this.#hall = hall;
    this.#password = password;
  }

  get id() {
    return this.state.room.roomId;
  }

  get inviteCode() {
    return this.state.room.inviteCode;
  }

  get seat() {
    return this.state.you.seat;
  }

  get isMyTurn() {
    return this.seat !== null && this.state.toMove.includes(this.seat);
  }

  /** @type {Api.Table<any>["on"]} */
  on(type, listener) {
    if (type !== "state") return super.on(type, listener);
    this.#isFollowed = true;
    const onState = /** @type {(...update: Update) => unknown} */ (listener);
    /** @param {Update} update */
    const tolerant = (...update) => {
      const outcome = onState(...update);
      if (!(outcome instanceof Promise)) return outcome;
      // A bot may still be thinking when its turn or its game ends. Its late move must not crash it.
      return outcome.catch((error) => {
        const isLate = this.state.version !== update[0].version;
        if (!(isLate && error instanceof Refusal && OVERTAKEN.includes(error.code))) throw error;
      });
    };
    return this.follow("state", tolerant, this.#firstUpdate, mergeKeepingResults);
  }

  /** @type {(type: keyof Api.TableEvents, data: any) => void} */
  receive(type, data) {
    if (type === "removed") this.#forget();
    if (type !== "state") return this.emit(type, data);
    // While a table is being entered, a last state of the previous room may still arrive.
    const isEntry = this.#expectsEntry || data.room.roomId !== this.id;
    /** @type {Update} */
    const values = [data, { isEntry }];
    this.state = data;
    this.#expectsEntry = false;
    this.#firstUpdate =
      this.#firstUpdate && !this.#isFollowed ? mergeStates(this.#firstUpdate, values) : values;
    this.emit(type, ...values);
  }

  /** Come back after a reconnection. A seat that was lost meanwhile is not taken again unasked. */
  async reenter() {
    const isSeated = this.#hall.me.seat?.roomId === this.id;
    if (this.seat && !isSeated) return this.receive("removed", { reason: "unseated" });
    this.#expectsEntry = true;
    try {
      if (isSeated) await this.#hall.request("room.return", { room: this.id }, PREPARING);
      else await this.#hall.request("room.watch", { room: this.id, password: this.#password }, PREPARING);
    } catch (refusal) {
      if (!(refusal instanceof Refusal) || refusal.code === "unreachable") throw refusal;
      this.receive("removed", { reason: refusal.code === "not_member" ? "unseated" : refusal.code });
    }
  }

  async legal() {
    /** @type {{moves: Api.Move[]}} */
    const { moves } = await this.#request("legal", {}, DURING_A_TURN);
    return moves;
  }

  async hint() {
    return (await this.advice()).move;
  }

  /** @type {Api.Table["advice"]} */
  advice() {
    return this.#request("hint", {}, DURING_A_TURN);
  }

  /** @type {Api.Table["move"]} */
  async move(move, { version = this.state.version } = {}) {
    await this.#request("move", { move, version }, DURING_A_TURN);
  }

  /** @type {Api.Table["gesture"]} */
  gesture(gesture) {
    return this.#hall.table === this && this.#hall.send("gesture", gesture);
  }

  /** @type {Api.Table["chat"]} */
  async chat(message, { requestId } = {}) {
    await this.#request("room.chat", { message }, { requestId });
  }

  async chatHistory() {
    /** @type {Api.Replies["GET /api/rooms/{room}/chat"]} */
    const { messages } = await this.#hall.api("GET", path`rooms/${this.id}/chat`);
    return messages;
  }

  async leave() {
    try {
      await this.#ask("leave");
    } catch (refusal) {
      // If the table is gone already, an earlier try succeeded and only its answer was lost.
      if (this.#hall.table === this) throw refusal;
    }
    this.#forget();
  }

  ready(ready = true) {
    return this.#ask("ready", { ready });
  }

  rematch() {
    return this.#ask("rematch");
  }

  sit(wanted = true) {
    return this.#ask("sit", { wanted });
  }

  stand() {
    return this.#ask("stand");
  }

  autoplay(on = true) {
    return this.#ask("autoplay", { on });
  }

  start() {
    return this.#ask("start");
  }

  addBot() {
    return this.#ask("addBot");
  }

  /** @type {Api.Table["kick"]} */
  kick(seat) {
    return this.#ask("kick", { seat });
  }

  /** @type {Api.Table["unkick"]} */
  unkick(seat) {
    return this.#ask("unkick", { seat });
  }

  /** @type {Api.Table["transfer"]} */
  transfer(seat) {
    return this.#ask("transfer", { seat });
  }

  /** @type {Api.Table["team"]} */
  team(seat, team) {
    return this.#ask("team", { seat, team });
  }

  /** @type {Api.Table["configure"]} */
  async configure(settings) {
    await this.#ask("configure", settings);
    this.#password = settings.password ?? this.#password;
  }

  /** @type {(command: string, data?: Api.Json) => Promise<void>} */
  async #ask(command, data) {
    await this.#request(`room.${command}`, data);
  }

  /**
   * A command names no room, so one from a table that was left would act on the next table.
   * @type {Hall["request"]}
   */
  async #request(type, data, how) {
    if ((this.#hall.table ?? this) !== this)
      throw new Refusal({ code: "removed", message: "you have gone to another table" });
    return this.#hall.request(type, data, how);
  }

  #forget() {
    if (this.#hall.table === this) this.#hall.table = null;
  }
}
