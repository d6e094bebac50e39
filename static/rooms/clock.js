// The turn clock: a ring that empties towards a deadline, round the seconds that are left.

import { el } from "../dom.js";
import { gettext, interpolate } from "../i18n.js";
import { announce } from "../toasts.js";
import { sound } from "./sounds.js";

const URGENT_SECONDS = 10;
const TICKING_SECONDS = 5;
const REDRAW_MS = 250;

/** `now()` is the server's time. Put `element` anywhere, and call `set` with every state. */
export function turnClock(now) {
  const element = el("span", { class: "turn-clock", role: "timer", "aria-label": gettext("Seconds left") });
  let turn = {};
  let shown;

  function warn(seconds) {
    if (seconds === URGENT_SECONDS) announce(interpolate(gettext("%(seconds)s seconds left."), { seconds }));
    if (seconds <= TICKING_SECONDS) sound("tick");
  }

  function draw() {
    element.hidden = !turn.deadline;
    if (!turn.deadline) return;
    const left = Math.min(turn.seconds, Math.max(0, (turn.deadline - now()) / 1000));
    element.style.setProperty("--left", left / turn.seconds);
    if (Math.ceil(left) === shown) return;
    shown = Math.ceil(left);
    element.textContent = shown;
    element.classList.toggle("urgent", shown <= URGENT_SECONDS);
    if (turn.isMine) warn(shown);
  }

  draw();
  setInterval(draw, REDRAW_MS);
  return {
    element,
    /** `deadline` in Unix milliseconds or null; `seconds` is a whole turn's length. */
    set(deadline, seconds, isMine = false) {
      turn = { deadline, seconds, isMine };
      draw();
    },
  };
}
