// The REST routes: accounts, listings and records.

import { Emitter } from "./emitter.js";
import { Refusal } from "./refusal.js";

/** A path with its values escaped: path`matches/${id}`. */
export function path(parts, ...values) {
  return String.raw({ raw: parts }, ...values.map(encodeURIComponent));
}

function query(values = {}) {
  return new URLSearchParams(Object.entries(values).filter(([, value]) => value !== undefined));
}

/** An address as people type it: with or without its scheme or a trailing slash. */
function readAddress(typed) {
  const text = String(typed)
    .trim()
    .replace(/^ws(s?):/, "http$1:");
  try {
    return new URL(text.includes("://") ? text : `http://${text}`).href.replace(/\/+$/, "");
  } catch {
    throw new Refusal({ code: "unreachable", message: `${typed} is not an address` });
  }
}

export class RestClient extends Emitter {
  #csrfToken;

  /** Gamehall's own pages have a session and give its `csrfToken`; everybody else gives a `token`. */
  constructor(url, { token = null, csrfToken }) {
    super();
    this.url = readAddress(url);
    this.token = token?.trim() ?? null;
    this.#csrfToken = csrfToken;
  }

  async api(method, route, body) {
    const headers = { "Content-Type": "application/json" };
    if (this.token) headers.Authorization = `Bearer ${this.token}`;
    if (this.#csrfToken) headers["X-CSRFToken"] = this.#csrfToken;
    const reply = await fetch(`${this.url}/api/${route}`, { method, headers, body: JSON.stringify(body) })
      .then((response) => response.json())
      .catch(() => null);
    if (reply?.code === 0) return reply.data;
    if (reply?.reason) throw new Refusal({ ...reply, code: reply.reason }, reply.status);
    throw this.unreachable();
  }

  unreachable() {
    return new Refusal({ code: "unreachable", message: `no Gamehall server answers at ${this.url}` });
  }

  account() {
    return this.api("GET", "auth/me");
  }

  rooms(filter) {
    return this.api("GET", `rooms?${query(filter)}`);
  }

  room(room) {
    return this.api("GET", path`rooms/${room}`);
  }

  matches(filter) {
    return this.api("GET", `matches?${query(filter)}`);
  }

  match(matchId) {
    return this.api("GET", path`matches/${matchId}`);
  }

  replay(matchId) {
    return this.api("GET", path`matches/${matchId}/replay`);
  }

  player(username) {
    return this.api("GET", path`players/${username}`);
  }

  leaderboard(filter) {
    return this.api("GET", `leaderboard?${query(filter)}`);
  }

  report({ username, reason, roomId, partyId }) {
    return this.api("POST", "reports", { username, reason, roomId, partyId });
  }

  block(username) {
    return this.api("POST", "blocks", { username });
  }

  unblock(username) {
    return this.api("DELETE", "blocks", { username });
  }
}
