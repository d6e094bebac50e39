// Events, by name.

import { Refusal } from "./refusal.js";

/** A listener that was in the middle of a request when its hall was closed has done nothing wrong. */
async function call(listener, values) {
  try {
    await listener(...values);
  } catch (error) {
    if (!(error instanceof Refusal && error.code === "closed")) throw error;
  }
}

export class Emitter {
  #listeners = new Map();

  /** Returns a function that stops the listening. */
  on(type, listener) {
    if (!this.#listeners.has(type)) this.#listeners.set(type, new Set());
    this.#listeners.get(type).add(listener);
    return () => this.#listeners.get(type).delete(listener);
  }

  emit(type, ...values) {
    for (const listener of [...(this.#listeners.get(type) ?? [])]) call(listener, values);
  }

  /**
   * Listen to an event that carries a whole value, starting with `current` if there is one.
   * While the listener's promise is pending, newer values are merged into one, which it gets next.
   * So it never acts twice on one turn, or on a turn that it has just played.
   */
  follow(type, listener, current, merge = (_, newer) => newer) {
    let waiting = current;
    let isBusy = true;
    let isStopped = false;

    async function deliver() {
      isBusy = true;
      try {
        while (waiting && !isStopped) {
          const values = waiting;
          waiting = null;
          const outcome = listener(...values);
          if (outcome instanceof Promise) await outcome;
        }
      } finally {
        isBusy = false;
      }
    }

    const stop = Emitter.prototype.on.call(this, type, (...values) => {
      waiting = waiting ? merge(waiting, values) : values;
      return isBusy || deliver();
    });
    queueMicrotask(() => call(deliver, []));
    return () => {
      isStopped = true;
      stop();
    };
  }
}
