// A party: a group that outlives its tables.

/** @import * as Api from "../types/index.js" */
/** @import { Hall } from "./hall.js" */
import { changed } from "./changes.js";
import { Emitter } from "./emitter.js";
import { Refusal } from "./refusal.js";
import { path } from "./rest.js";
import { PREPARING } from "./table.js";

/**
 * @extends {Emitter<Api.PartyEvents>}
 * @implements {Api.Party}
 */
export class Party extends Emitter {
  /** @type {Api.PartyState} Set before the party is handed to its user. */
  state = /** @type {never} */ (null);
  /** @type {Api.PartyYou | null} */
  you = null;
  isEntering = false;

  #hall;
  #entering;
  #previous;

  /**
   * @param {Hall} hall
   * @param {Api.PartyEntering} entering
   */
  constructor(hall, entering) {
    super();
    this.#hall = hall;
    this.#entering = entering;
    /** @type {Party | null} The server goes on showing it until this one is entered. */
    this.#previous = hall.party;
  }

  get id() {
    return this.state.partyId;
  }

  get inviteCode() {
    return this.state.inviteCode;
  }

  /** The id of the room where this user plays in the running round, or null. */
  get myRoomId() {
    if (this.you) return this.you.roomId;
    const running = this.state.round?.tables.filter(({ isOver }) => !isOver);
    return running?.find(({ usernames }) => usernames.includes(this.#hall.me.username ?? ""))?.roomId ?? null;
  }

  /** @type {Api.Party["on"]} */
  on(type, listener) {
    const present = { party: !this.you && this.state, "party.you": this.you }[/** @type {string} */ (type)];
    if (!present) return super.on(type, listener);
    return this.follow(type, listener, /** @type {any} */ ([present]));
  }

  /** @type {(type: keyof Api.PartyEvents | "party.changes", data: any) => void} */
  receive(type, data) {
    if (type === "party.changes") {
      if (this.state) this.receive("party", changed(this.state, data));
      else this.#previous?.receive(type, data);
      return;
    }
    if (type === "party") [this.state, this.#previous] = [data, null];
    if (type === "party.you") {
      [this.you, this.#previous] = [data, null];
      this.state = /** @type {Api.PartyState} */ ({ partyId: data.partyId });
    }
    if (type === "party.removed") this.#forget();
    this.emit(type, data);
  }

  async reenter() {
    try {
      await this.#hall.request("party.enter", { party: this.id, ...this.#entering }, PREPARING);
    } catch (refusal) {
      if (!(refusal instanceof Refusal) || refusal.code === "unreachable") throw refusal;
      this.#forget();
      this.emit("party.removed", { reason: refusal.code });
    }
  }

  /** @type {Api.Party["startRound"]} */
  startRound(round) {
    return this.#post("rounds", round);
  }

  /** @type {Api.Party["preview"]} */
  preview(round) {
    return this.#post("preview", round);
  }

  /** @type {Api.Party["comparison"]} */
  comparison(roundNumber) {
    return this.#hall.api("GET", path`parties/${this.id}/rounds/${String(roundNumber)}`);
  }

  /** @type {Api.Party["chat"]} */
  chat(message, { requestId } = {}) {
    return this.#hall.request("party.chat", { message }, { requestId });
  }

  async chatHistory() {
    /** @type {Api.Replies["GET /api/parties/{party}/chat"]} */
    const { messages } = await this.#hall.api("GET", path`parties/${this.id}/chat`);
    return messages;
  }

  /** @type {Api.Party["remove"]} */
  remove(username) {
    return this.#post("remove", { username });
  }

  /** @type {Api.Party["readmit"]} */
  readmit(username) {
    return this.#post("readmit", { username });
  }

  /** @type {Api.Party["transfer"]} */
  transfer(username) {
    return this.#post("transfer", { username });
  }

  /** @type {Api.Party["endTable"]} */
  endTable(roomId) {
    return this.#post("end-table", { roomId });
  }

  /** @type {Api.Party["reset"]} */
  reset() {
    return this.#post("reset");
  }

  close() {
    return this.#post("close");
  }

  /** @type {Api.Party["sitOut"]} */
  sitOut(out = true) {
    return this.#post("sit-out", { out });
  }

  async leave() {
    await this.#post("leave");
    this.#forget();
  }

  /** @type {<Answer = Api.PartyState>(action: string, body?: Api.Json) => Promise<Answer>} */
  #post(action, body = {}) {
    return this.#hall.api("POST", path`parties/${this.id}/${action}`, body);
  }

  #forget() {
    if (this.#hall.party === this) this.#hall.party = null;
  }
}
