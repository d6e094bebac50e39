// The one socket of a page, for every protocol: it stays connected, and loses no command on the way.

const PING_EVERY_MS = 10_000;
const PONG_WITHIN_MS = 5_000;
const MOST_PATIENCE = 4;
const OPEN_WITHIN_MS = 8_000;
const CATCH_UP_WITHIN_MS = 1_500;
const FIRST_RETRY_MS = 300;
const SLOWEST_RETRY_MS = 5_000;
const ASK_AGAIN_MS = 2_000;
const ANSWER_WITHIN_MS = 60_000;

// After these, connecting again unasked would be useless, or would fight another tab for the seat.
const FINAL_CLOSES = { 1000: "ended", 4401: "unauthorized", 4403: "removed", 4409: "replaced" };
const RESTARTING = 4503;

/** Frames of the form { type, requestId, data }. */
export const TYPED = {
  frame: (type, data, extra, requestId) => ({ type, ...extra, requestId, data }),
  nameOf: (message) => message.type,
};

/** The room server's frames: { event, data: { requestId } }. */
export const EVENTS = {
  frame: (event, data, extra, requestId) => ({ event, ...extra, data: { ...data, requestId } }),
  nameOf: (message) => message.event,
};

function newRequestId() {
  return [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join("");
}

export class Socket {
  /** connecting, open, reconnecting, restarting, or one of FINAL_CLOSES. */
  status = "connecting";

  #options;
  #wire = null;
  #failures = 0;
  #timer;
  #unanswered = new Map();
  #clockOffset = 0;
  #pingedAt = null;
  #version = null;
  #awaitedVersion = null;

  /** `onOpen` runs on every connection, before unanswered commands are sent again. */
  constructor({ path, dialect = TYPED, onMessage, onOpen = () => {}, onStatus = () => {} }) {
    this.#options = { path, dialect, onMessage, onOpen, onStatus };
    const wake = () => document.hidden || this.#wake();
    document.addEventListener("visibilitychange", wake);
    document.addEventListener("resume", wake);
    for (const event of ["online", "offline", "pageshow"]) window.addEventListener(event, wake);
    this.connect();
  }

  /** Send once, if connected. For what is worthless when late, such as a position. */
  send(name, data, extra) {
    return this.#write(this.#options.dialect.frame(name, data, extra));
  }

  /** Send until answered, across reconnections. Resolves to the answer, or null if none ever comes. */
  request(name, data, extra) {
    const requestId = newRequestId();
    const frame = this.#options.dialect.frame(name, data, extra, requestId);
    return new Promise((resolve) => {
      const expiry = setTimeout(() => this.#settle(requestId, null), ANSWER_WITHIN_MS);
      this.#unanswered.set(requestId, { frame, resolve, expiry });
      if (this.#write(frame)) this.#pingWithin(CATCH_UP_WITHIN_MS);
    });
  }

  /** Note the version on screen. If a pong shows that it stays behind, the socket connects afresh. */
  saw(version) {
    this.#version = version;
  }

  /** The server's clock, in Unix milliseconds. A phone's own may be minutes off. */
  now() {
    return Date.now() + this.#clockOffset;
  }

  connect() {
    this.#hangUp();
    const url = new URL(this.#options.path, location.href);
    url.protocol = url.protocol.replace("http", "ws");
    this.#wire = new WebSocket(url);
    this.#wire.onopen = () => this.#opened();
    this.#wire.onmessage = ({ data }) => this.#received(JSON.parse(data));
    this.#wire.onclose = ({ code }) => this.#lost(code);
    this.#after(OPEN_WITHIN_MS, () => this.#lost());
  }

  /** Hang up for good, without telling `onStatus`. */
  close() {
    this.#hangUp();
    this.status = "ended";
  }

  #opened() {
    this.#report("open");
    this.#options.onOpen(this);
    for (const requestId of this.#unanswered.keys()) this.#resend(requestId);
    this.#ping();
  }

  #received(message) {
    if (this.#options.dialect.nameOf(message) === "pong") {
      this.#ponged(message.data ?? message);
      return;
    }
    const requestId = message.requestId ?? message.data?.requestId;
    // A server that is stopping, or waiting for its database, has not said no: it has said "not now".
    if (message.data?.code === "unavailable") setTimeout(() => this.#resend(requestId), ASK_AGAIN_MS);
    else this.#settle(requestId, message);
    this.#options.onMessage(message);
  }

  #resend(requestId) {
    const request = this.#unanswered.get(requestId);
    if (request) this.#write(request.frame);
  }

  #settle(requestId, answer) {
    const request = this.#unanswered.get(requestId);
    if (!request) return;
    this.#unanswered.delete(requestId);
    clearTimeout(request.expiry);
    request.resolve(answer);
  }

  #ping() {
    this.#pingedAt = Date.now();
    this.send("ping", {});
    // Patience grows with each failure: a slow server is not helped by being asked everything afresh.
    this.#after(PONG_WITHIN_MS * Math.min(1 + this.#failures, MOST_PATIENCE), () => this.#lost());
  }

  #pingWithin(delay) {
    if (this.#pingedAt === null) this.#after(delay, () => this.#ping());
  }

  #ponged({ version, serverTime }) {
    const now = Date.now();
    if (serverTime) this.#clockOffset = serverTime - (now + (this.#pingedAt ?? now)) / 2;
    this.#pingedAt = null;
    this.#failures = 0;
    // A pong may overtake the state that it speaks of, so that state gets until the next pong to arrive.
    if (this.#awaitedVersion !== null && this.#version < this.#awaitedVersion) {
      this.#lost();
      return;
    }
    const isBehind = this.#version !== null && version > this.#version;
    this.#awaitedVersion = isBehind ? version : null;
    this.#pingWithin(isBehind ? CATCH_UP_WITHIN_MS : PING_EVERY_MS);
  }

  #lost(code) {
    this.#hangUp();
    if (code in FINAL_CLOSES) {
      for (const requestId of this.#unanswered.keys()) this.#settle(requestId, null);
      this.#report(FINAL_CLOSES[code]);
      return;
    }
    this.#report(code === RESTARTING || this.status === "restarting" ? "restarting" : "reconnecting");
    const delay = Math.min(SLOWEST_RETRY_MS, FIRST_RETRY_MS * 2 ** this.#failures++);
    // The jitter keeps a restarted server from meeting all its players in one instant.
    this.#after(delay * (0.5 + Math.random() / 2), () => this.connect());
  }

  #wake() {
    if (this.status === "open") this.#pingWithin(0);
    else if (!this.#wire && !Object.values(FINAL_CLOSES).includes(this.status)) this.connect();
  }

  #hangUp() {
    clearTimeout(this.#timer);
    this.#pingedAt = null;
    this.#awaitedVersion = null;
    if (!this.#wire) return;
    Object.assign(this.#wire, { onopen: null, onmessage: null, onclose: null }).close();
    this.#wire = null;
  }

  #write(frame) {
    const isOpen = this.#wire?.readyState === WebSocket.OPEN;
    if (isOpen) this.#wire.send(JSON.stringify(frame));
    return isOpen;
  }

  #after(delay, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, delay);
  }

  #report(status) {
    this.status = status;
    this.#options.onStatus(status);
  }
}
