// A party: a group that outlives its tables.

import { Emitter } from "./emitter.js";
import { path } from "./rest.js";
import { PREPARING } from "./table.js";

export class Party extends Emitter {
  state = null;
  isEntering = false;

  #hall;
  #password;

  constructor(hall, password) {
    super();
    this.#hall = hall;
    this.#password = password;
  }

  get id() {
    return this.state.partyId;
  }

  get inviteCode() {
    return this.state.inviteCode;
  }

  /** The id of the room where this user plays in the running round, or null. */
  get myRoomId() {
    const isMine = ({ usernames, isOver }) => !isOver && usernames.includes(this.#hall.me.username);
    return this.state.round?.tables.find(isMine)?.roomId ?? null;
  }

  on(type, listener) {
    return type === "party"
      ? this.follow(type, listener, this.state && [this.state])
      : super.on(type, listener);
  }

  receive(type, data) {
    if (type === "party") this.state = data;
    if (type === "party.removed") this.#forget();
    this.emit(type, data);
  }

  async reenter() {
    try {
      await this.#hall.request("party.enter", { party: this.id, password: this.#password }, PREPARING);
    } catch (refusal) {
      if (refusal.code === "unreachable") throw refusal;
      this.#forget();
      this.emit("party.removed", { reason: refusal.code });
    }
  }

  startRound(round) {
    return this.#post("rounds", round);
  }

  preview(round) {
    return this.#post("preview", round);
  }

  chat(message, { requestId } = {}) {
    return this.#hall.request("party.chat", { message }, { requestId });
  }

  async chatHistory() {
    return (await this.#hall.api("GET", path`parties/${this.id}/chat`)).messages;
  }

  remove(username) {
    return this.#post("remove", { username });
  }

  readmit(username) {
    return this.#post("readmit", { username });
  }

  transfer(username) {
    return this.#post("transfer", { username });
  }

  endTable(roomId) {
    return this.#post("end-table", { roomId });
  }

  reset() {
    return this.#post("reset");
  }

  close() {
    return this.#post("close");
  }

  sitOut(out = true) {
    return this.#post("sit-out", { out });
  }

  async leave() {
    await this.#post("leave");
    this.#forget();
  }

  #post(action, body = {}) {
    return this.#hall.api("POST", path`parties/${this.id}/${action}`, body);
  }

  #forget() {
    if (this.#hall.party === this) this.#hall.party = null;
  }
}
