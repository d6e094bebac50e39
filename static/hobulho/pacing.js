// Shows states one after another, so that a quick opponent cannot sweep a reveal away unread.

import { sceneKey } from "./story.js";

const REVEAL_MS = 2400;
const CLAIM_MS = 1000;
const MOST_BEHIND_MS = 4500;

/** `show(state)` gets every state in order. `skip()` catches up at once. */
export function paced(show) {
  const waiting = [];
  let shownKey;
  let heldUntil = 0;
  let timer;

  function advance() {
    clearTimeout(timer);
    while (waiting.length) {
      const wait = Math.min(heldUntil, waiting[0].arrived + MOST_BEHIND_MS) - Date.now();
      if (wait > 0 && !document.hidden) {
        timer = setTimeout(advance, wait);
        return;
      }
      present(waiting.shift().state);
    }
  }

  function present(state) {
    if (sceneKey(state) !== shownKey) heldUntil = Date.now() + (state.reveal ? REVEAL_MS : CLAIM_MS);
    shownKey = sceneKey(state);
    show(state);
  }

  return {
    add(state) {
      waiting.push({ state, arrived: Date.now() });
      advance();
    },
    skip() {
      while (waiting.length) present(waiting.shift().state);
      heldUntil = 0;
    },
  };
}
