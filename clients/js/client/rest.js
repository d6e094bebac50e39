// The REST routes: accounts, listings and records.

/** @import * as Api from "../types/index.js" */
import { readAddress } from "./address.js";
import { Emitter } from "./emitter.js";
import { Refusal } from "./refusal.js";

/** @param {{code?: string, message?: string} | undefined} cause Why `fetch` failed. Only Node says. */
function tlsFault(cause) {
  if (/CERT|SIGNATURE/.test(cause?.code ?? "")) return `has no valid HTTPS certificate (${cause?.message})`;
  return cause?.code?.startsWith("ERR_SSL") ? "does not speak HTTPS" : "";
}

/**
 * A path with its values escaped: path`matches/${id}`.
 * @param {TemplateStringsArray} parts
 * @param {string[]} values
 */
export function path(parts, ...values) {
  return String.raw({ raw: parts }, ...values.map(encodeURIComponent));
}

/** @param {Record<string, string | number | undefined>} values */
function query(values = {}) {
  const given = Object.entries(values).filter(([, value]) => value !== undefined);
  return new URLSearchParams(given.map(([name, value]) => [name, String(value)]));
}

/** @extends {Emitter<Api.HallEvents>} */
export class RestClient extends Emitter {
  #csrfToken;

  /**
   * Gamehall's own pages have a session and give its `csrfToken`; everybody else gives a `token`.
   * @param {string} url
   * @param {{token?: string | null, csrfToken?: string}} credentials
   */
  constructor(url, { token = null, csrfToken }) {
    super();
    this.url = readAddress(url);
    this.token = token?.trim() ?? null;
    this.#csrfToken = csrfToken;
  }

  /** @type {Api.Hall["api"]} */
  async api(method, route, body) {
    /** @type {Record<string, string>} */
    const headers = { "Content-Type": "application/json" };
    if (this.token) headers.Authorization = `Bearer ${this.token}`;
    if (this.#csrfToken) headers["X-CSRFToken"] = this.#csrfToken;
    const request = { method, headers, body: JSON.stringify(body) };
    const response = await fetch(`${this.url}/api/${route}`, { ...request, redirect: "manual" }).catch(
      ({ cause }) => {
        throw this.unreachable(tlsFault(cause));
      },
    );
    const target = response.headers.get("Location")?.split("/api/")[0];
    if (response.type === "opaqueredirect" || (response.status >= 300 && response.status < 400))
      throw this.unreachable(`redirects to ${target || "another address"}: give the server's own address`);
    const reply = await response.json().catch(() => null);
    if (reply?.code === 0) return reply.data;
    if (reply?.reason) throw new Refusal({ ...reply, code: reply.reason }, reply.status);
    throw this.unreachable();
  }

  /** @param {string} fault What is wrong with the address, if that is known. */
  unreachable(fault = "") {
    const message = fault ? `${this.url} ${fault}` : `no Gamehall server answers at ${this.url}`;
    return new Refusal({ code: "unreachable", message });
  }

  /**
   * Get a token, and use it from now on.
   * @param {"guest" | "login" | "register"} route
   * @param {Api.Json} details
   */
  async signIn(route, details) {
    /** @type {Api.Replies["POST /api/auth/login"]} */
    const { token, ...account } = await this.api("POST", `auth/${route}`, details);
    this.token = token;
    return account;
  }

  /** @type {Api.Hall["account"]} */
  account() {
    return this.api("GET", "auth/me");
  }

  /** @type {Api.Hall["rooms"]} */
  rooms(filter) {
    return this.api("GET", `rooms?${query(filter)}`);
  }

  /** @type {Api.Hall["room"]} */
  room(room) {
    return this.api("GET", path`rooms/${room}`);
  }

  /** @type {Api.Hall["matches"]} */
  matches(filter) {
    return this.api("GET", `matches?${query(filter)}`);
  }

  /** @type {Api.Hall["match"]} */
  match(matchId) {
    return this.api("GET", path`matches/${matchId}`);
  }

  /** @type {Api.Hall["replay"]} */
  replay(matchId) {
    return this.api("GET", path`matches/${matchId}/replay`);
  }

  /** @type {Api.Hall["review"]} */
  review(matchId, seat) {
    return this.api("GET", path`matches/${matchId}/review?seat=${seat}`);
  }

  /** @type {Api.Hall["player"]} */
  player(username) {
    return this.api("GET", path`players/${username}`);
  }

  /** @type {Api.Hall["leaderboard"]} */
  leaderboard(filter) {
    return this.api("GET", `leaderboard?${query(filter)}`);
  }

  /** @type {Api.Hall["createSeason"]} */
  async createSeason(settings) {
    /** @type {Api.SeasonState} */
    const { seasonId } = await this.api("POST", "seasons", settings);
    return this.season(seasonId);
  }

  /** @type {Api.Hall["seasons"]} */
  seasons() {
    return this.api("GET", "seasons");
  }

  /** @type {Api.Hall["season"]} */
  season(id) {
    /** @type {(action: string, body?: object) => Promise<Api.SeasonState>} */
    const post = (action, body) => this.api("POST", path`seasons/${id}/${action}`, body);
    return {
      id,
      read: () => this.api("GET", path`seasons/${id}`),
      unlock: (password) => post("unlock", { password }),
      follow: (on = true) => post("follow", { on }),
      plan: (evenings) => post("evenings", evenings),
      move: (eveningId, time) => post("move", { eveningId, ...time }),
      cancel: (eveningId) => post("cancel", { eveningId }),
      count: (eveningId, counts) => post("count", { eveningId, counts }),
      configure: (settings) => post("configure", settings),
      transfer: (username) => post("transfer", { username }),
      close: () => post("close"),
    };
  }

  /** @type {Api.Hall["report"]} */
  report({ username, reason, roomId, partyId }) {
    return this.api("POST", "reports", { username, reason, roomId, partyId });
  }

  /** @type {Api.Hall["block"]} */
  block(username) {
    return this.api("POST", "blocks", { username });
  }

  /** @type {Api.Hall["unblock"]} */
  unblock(username) {
    return this.api("DELETE", "blocks", { username });
  }

  /** @type {Api.Hall["people"]} */
  people() {
    return this.api("GET", "people");
  }

  /** @type {Api.Hall["hidePresence"]} */
  hidePresence(isHidden = true) {
    return this.api("POST", "presence", { isHidden });
  }

  /** @type {Api.Hall["invite"]} */
  invite(username, target) {
    return this.api("POST", "invites", { username, ...target });
  }

  /** @type {Api.Hall["pushKey"]} */
  pushKey() {
    return this.api("GET", "push");
  }

  /** @type {Api.Hall["addDevice"]} */
  addDevice(subscription) {
    return this.api("POST", "push", subscription);
  }

  /** @type {Api.Hall["removeDevice"]} */
  removeDevice({ endpoint }) {
    return this.api("DELETE", "push", { endpoint });
  }

  /** @type {Api.Hall["choosePushKinds"]} */
  choosePushKinds(kinds) {
    return this.api("POST", "push/kinds", { kinds });
  }
}
