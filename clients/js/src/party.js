// A party: a group that outlives its tables.

import { Emitter } from "./emitter.js";
import { path } from "./rest.js";
import { PREPARING } from "./table.js";

export class Party extends Emitter {
  state = null;
  isEntering = false;

  #hall;

  constructor(hall) {
    super();
    this.#hall = hall;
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
    this.emit(type, data);
  }

  async reenter() {
    try {
      await this.#hall.request("party.enter", { party: this.id }, PREPARING);
    } catch (refusal) {
      if (refusal.code === "unreachable") throw refusal;
      this.#forget();
      this.emit("party.removed", { reason: refusal.code });
    }
  }

  startRound(round) {
    return this.#post("rounds", round);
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
