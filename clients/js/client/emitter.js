// Events, by name.

import { Refusal } from "./refusal.js";

/**
 * Run a listener. If the hall is closed while the listener waits for a request, that is no error.
 * @param {() => unknown} listener
 */
async function call(listener) {
  try {
    await listener();
  } catch (error) {
    if (!(error instanceof Refusal && error.code === "closed")) throw error;
  }
}

/** @template {Record<string, unknown[]>} Heard The arguments of each event's listeners. */
export class Emitter {
  /** @type {{[Type in keyof Heard]?: Set<(...values: Heard[Type]) => unknown>}} */
  #listeners = Object.create(null);

  /**
   * Returns a function that stops the listening.
   * @template {keyof Heard} Type
   * @param {Type} type
   * @param {(...values: Heard[Type]) => unknown} listener
   * @returns {() => void}
   */
  on(type, listener) {
    const listeners = this.#listeners[type] ?? new Set();
    this.#listeners[type] = listeners.add(listener);
    return () => listeners.delete(listener);
  }

  /**
   * @template {keyof Heard} Type
   * @param {Type} type
   * @param {Heard[Type]} values
   */
  emit(type, ...values) {
    for (const listener of [...(this.#listeners[type] ?? [])]) call(() => listener(...values));
  }

  /**
   * Listen to an event that carries a whole value. While the listener's promise is pending, newer values
   * are merged, so it never acts twice on one turn, or on a turn that it has just played.
   * @template {keyof Heard} Type
   * @param {Type} type
   * @param {(...values: Heard[Type]) => unknown} listener
   * @param {Heard[Type] | null} current What the listener starts with.
   * @param {(older: Heard[Type], newer: Heard[Type]) => Heard[Type][]} merge Gives what is left of the two.
   */
  follow(type, listener, current, merge = (_, newer) => [newer]) {
    const waiting = current ? [current] : [];
    let isBusy = true;

    async function deliver() {
      isBusy = true;
      try {
        for (let values = waiting.shift(); values; values = waiting.shift()) {
          const outcome = listener(...values);
          if (outcome instanceof Promise) await outcome;
        }
      } finally {
        isBusy = false;
        if (waiting.length) call(deliver); // the listener has thrown, and must still get the newer values
      }
    }

    /** @param {Heard[Type]} values */
    const take = (...values) => {
      const older = waiting.pop();
      waiting.push(...(older ? merge(older, values) : [values]));
      return isBusy || deliver();
    };
    const stop = Emitter.prototype.on.call(this, type, /** @type {never} */ (take));
    queueMicrotask(() => call(deliver));
    return () => {
      waiting.length = 0;
      stop();
    };
  }
}
