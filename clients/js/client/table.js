// A room, as a player or a watcher has it.

import { Emitter } from "./emitter.js";
import { path } from "./rest.js";

// A bot that answers at once can outrun the limit on commands. Its turn must not fail for that.
const DURING_A_TURN = { retried: ["unavailable", "rate_limited"] };
export const PREPARING = { retried: ["unavailable", "server_error"], prepares: true };

/** The newer state, with the events of both. One that came on entering holds every event already. */
function mergeStates([older, { isEntry: wasEntry }], [newer, { isEntry }]) {
  if (isEntry) return [newer, { isEntry }];
  return [{ ...newer, events: [...older.events, ...newer.events] }, { isEntry: wasEntry }];
}

export class Table extends Emitter {
  state = null;
  isEntering = false;

  #hall;
  #password;
  #expectsEntry = true;
  /** What a listener starts from. Until the first one listens, no event is dropped. */
  #opening = null;
  #isFollowed = false;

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
    return this.state.toMove.includes(this.seat);
  }

  on(type, listener) {
    if (type !== "state") return super.on(type, listener);
    this.#isFollowed = true;
    return this.follow(type, listener, this.#opening, mergeStates);
  }

  receive(type, data) {
    if (type === "removed") this.#forget();
    if (type !== "state") return this.emit(type, data);
    const values = [data, { isEntry: this.#expectsEntry }];
    this.state = data;
    this.#expectsEntry = false;
    this.#opening = this.#opening && !this.#isFollowed ? mergeStates(this.#opening, values) : values;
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
      if (refusal.code === "unreachable") throw refusal;
      this.receive("removed", { reason: refusal.code === "not_member" ? "unseated" : refusal.code });
    }
  }

  async legal() {
    return (await this.#hall.request("legal", {}, DURING_A_TURN)).moves;
  }

  async hint() {
    return (await this.advice()).move;
  }

  /** The hint as `move`, with the reason for it as `text` where the game gives one. */
  advice() {
    return this.#hall.request("hint", {}, DURING_A_TURN);
  }

  async move(move, { version = this.state.version } = {}) {
    await this.#hall.request("move", { move, version }, DURING_A_TURN);
  }

  gesture(gesture) {
    return this.#hall.send("gesture", gesture);
  }

  /** Giving the `requestId` of a line whose fate is unknown makes sure that it is said only once. */
  async chat(message, { requestId } = {}) {
    await this.#hall.request("room.chat", { message }, { requestId });
  }

  async chatHistory() {
    return (await this.#hall.api("GET", path`rooms/${this.id}/chat`)).messages;
  }

  async leave() {
    try {
      await this.#ask("leave");
    } catch (refusal) {
      // The answer to an earlier try was lost with the connection.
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

  kick(seat) {
    return this.#ask("kick", { seat });
  }

  unkick(seat) {
    return this.#ask("unkick", { seat });
  }

  transfer(seat) {
    return this.#ask("transfer", { seat });
  }

  team(seat, team) {
    return this.#ask("team", { seat, team });
  }

  async configure(settings) {
    await this.#ask("configure", settings);
    this.#password = settings.password ?? this.#password;
  }

  async #ask(command, data) {
    await this.#hall.request(`room.${command}`, data);
  }

  #forget() {
    if (this.#hall.table === this) this.#hall.table = null;
  }
}
