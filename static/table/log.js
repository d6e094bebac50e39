// The log of the game: a sentence for each event, which a screen reader hears as it happens.

import { el } from "../dom.js";
import { gettext } from "../i18n.js";
import { announce } from "../toasts.js";
import { following } from "./panel.js";

const lines = document.getElementById("game-log");

function write(look, sentence, remark) {
  const line = el(
    "p",
    { class: ["log-line", look] },
    el("bdi", {}, sentence),
    remark && el("small", {}, remark),
  );
  following(lines, () => lines.append(line));
}

/** `describe(event)` is the game's sentence, or null. */
export function openLog(describe) {
  function record(event) {
    const sentence = describe(event);
    if (sentence) write(null, sentence, event.auto && gettext("automatic"));
    return sentence;
  }

  return {
    /** Start afresh, from the events of the match so far. */
    restart(events) {
      lines.replaceChildren();
      events.forEach(record);
    },
    add(event) {
      const sentence = record(event);
      if (sentence) announce(sentence);
    },
    /** A line of the room's own, such as a result. */
    mark(sentence) {
      write("milestone", sentence);
      announce(sentence);
    },
  };
}
