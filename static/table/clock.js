// The turn clock: rings that empty towards a deadline, round the seconds that are left.

import { el } from "../dom.js";
import { gettext, interpolate } from "../i18n.js";
import { sound } from "../sounds.js";
import { announce } from "../toasts.js";

const URGENT_SECONDS = 10;
const TICKING_SECONDS = 5;
const REDRAW_MS = 250;

/** `now()` is the server's time, and `rings()` gives those of its rings that are on show. */
export function createClock(now, rings) {
  let turn = {};
  let warnedAt;
  const secondsLeft = () => Math.min(turn.seconds, Math.max(0, (turn.deadline - now()) / 1000));

  function paint(ring) {
    ring.hidden = !turn.deadline;
    if (!turn.deadline) return ring;
    const shown = Math.ceil(secondsLeft());
    ring.style.setProperty("--left", secondsLeft() / turn.seconds);
    if (ring.textContent !== String(shown)) ring.textContent = shown;
    ring.classList.toggle("urgent", shown <= URGENT_SECONDS);
    return ring;
  }

  function tick() {
    for (const ring of rings()) paint(ring);
    const seconds = Math.ceil(secondsLeft());
    if (!turn.deadline || !turn.isMine || seconds === warnedAt) return;
    warnedAt = seconds;
    if (seconds === URGENT_SECONDS) announce(interpolate(gettext("%(seconds)s seconds left."), { seconds }));
    if (seconds <= TICKING_SECONDS) sound("tick");
  }

  const timer = setInterval(tick, REDRAW_MS);
  return {
    ring: () =>
      paint(el("span", { class: "turn-clock", role: "timer", "aria-label": gettext("Seconds left") })),
    /** `deadline` is Unix milliseconds or null. Without a whole turn's `seconds`, the ring starts full. */
    set(deadline, seconds, isMine = false) {
      const whole = deadline === turn.deadline ? turn.seconds : Math.max(1, (deadline - now()) / 1000);
      turn = { deadline, seconds: seconds || whole, isMine };
      tick();
    },
    close: () => clearInterval(timer),
  };
}
