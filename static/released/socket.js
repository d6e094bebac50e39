// The socket of release 0.1.0's pages, as another spelling of the client's connection.

import { Connection } from "../client/connection.js";
import { wakeWithPage } from "../connection.js";

const PATIENCE_MS = 60_000;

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

export class Socket extends Connection {
  finalCloses = { 1000: "ended", 4401: "unauthorized", 4403: "removed", 4409: "replaced" };
  #dialect;

  constructor({ path, dialect = TYPED, onMessage, onOpen = () => {}, onStatus = () => {} }) {
    super(() => location.origin + path, { patienceMs: PATIENCE_MS });
    this.#dialect = dialect;
    this.on("status", onStatus);
    this.on("frame", ({ message }) => onMessage(message));
    this.on("open", () => this.release(onOpen));
    wakeWithPage(this);
    this.connect();
  }

  encode({ type, data, extra, requestId }) {
    return this.#dialect.frame(type, data, extra, requestId);
  }

  decode(message) {
    const requestId = message.requestId ?? message.data?.requestId;
    return { type: this.#dialect.nameOf(message), requestId, data: message.data, message };
  }

  send(type, data, extra) {
    return super.send({ type, data, extra });
  }

  /** Resolves to the answer, or to null if none came. */
  request(type, data, extra) {
    return super.request({ type, data, extra }).then(
      ({ message }) => message,
      () => null,
    );
  }

  saw(version) {
    this.version = version;
  }
}
