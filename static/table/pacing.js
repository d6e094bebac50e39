// Showing states one after another, so that a quick opponent cannot sweep an outcome away unseen.

const HURRY_AFTER_MS = 5_000;
const GIVE_UP_AFTER_MS = 15_000;
const HURRIED = 1 / 3;

export function createPacing() {
  /** @type {{ steps: Generator<unknown>, since: number }[]} */
  let waiting = [];
  let timer = 0;

  /**
   * @param {unknown} wanted
   * @param {number} since When the state arrived.
   */
  function pause(wanted, since) {
    const behind = Date.now() - since;
    if (typeof wanted !== "number" || document.hidden || behind > GIVE_UP_AFTER_MS) return 0;
    return behind > HURRY_AFTER_MS ? wanted * HURRIED : wanted;
  }

  /**
   * A board's bug in one state must not stop those that follow.
   * @param {Generator<unknown>} steps
   */
  function next(steps) {
    try {
      return steps.next();
    } catch (error) {
      reportError(error);
      return { done: true, value: null };
    }
  }

  function advance(skips = false) {
    clearTimeout(timer);
    timer = 0;
    while (waiting.length) {
      const { steps, since } = waiting[0];
      const { done, value } = next(steps);
      if (done) waiting.shift();
      else if (!skips && pause(value, since) > 0) {
        timer = setTimeout(advance, pause(value, since));
        return;
      }
    }
  }

  return {
    /** @param {Generator<unknown>} steps Draws a state in steps, and yields the milliseconds to wait after each. */
    add(steps) {
      waiting.push({ steps, since: Date.now() });
      if (waiting.length === 1) advance();
    },
    /** Draw all that waits, at once. */
    skip: () => timer && advance(true),
    /** Forget all that waits. */
    clear() {
      clearTimeout(timer);
      timer = 0;
      waiting = [];
    },
  };
}
