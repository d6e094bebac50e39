// The log of the game: a sentence for each event, which a screen reader hears as it happens.

/** @import { GameEvent } from "gamehall-client" */
import { byId, el, sentence } from "../dom.js";
import { gettext } from "../i18n.js";
import { announce } from "../toasts.js";
import { following } from "./panel.js";

const lines = byId("game-log");

/**
 * @param {string | null} look
 * @param {string} text
 * @param {string | false} [remark]
 */
function write(look, text, remark) {
  const line = el("p", { class: ["log-line", look] }, sentence(text), remark && el("small", {}, remark));
  following(lines, () => lines.append(line));
}

/** @param {(event: GameEvent) => string | null} describe The game's sentence for an event. */
export function openLog(describe) {
  /** @param {GameEvent} event */
  function record(event) {
    const text = describe(event);
    if (text) write(null, text, event.auto && gettext("automatic"));
    return text;
  }

  return {
    /**
     * Start afresh, from the events of the match so far.
     * @param {GameEvent[]} events
     */
    restart(events) {
      lines.replaceChildren();
      events.forEach(record);
    },
    /** @param {GameEvent} event */
    add(event) {
      const text = record(event);
      if (text) announce(text);
    },
    /**
     * A line of the room's own, such as a result.
     * @param {string} text
     */
    mark(text) {
      write("milestone", text);
      announce(text);
    },
  };
}
