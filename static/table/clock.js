// The turn clock: rings that empty towards a deadline, round the seconds that are left.

import { el } from "../dom.js";
import { gettext, interpolate } from "../i18n.js";
import { sound } from "../sounds.js";
import { announce } from "../toasts.js";

const URGENT_SECONDS = 10;
const TICKING_SECONDS = 5;
const REDRAW_MS = 250;

/**
 * @param {() => number} now The server's time.
 * @param {() => Iterable<HTMLElement>} rings The rings that are on show.
 */
export function createClock(now, rings) {
  let turn = { deadline: 0, seconds: 0, isMine: false };
  let warnedAt = Infinity;
  const secondsLeft = () => Math.min(turn.seconds, Math.max(0, (turn.deadline - now()) / 1000));

  /** @param {HTMLElement} ring */
  function paint(ring) {
    ring.hidden = !turn.deadline;
    if (!turn.deadline) return ring;
    const shown = Math.ceil(secondsLeft());
    ring.style.setProperty("--left", String(secondsLeft() / turn.seconds));
    if (ring.textContent !== String(shown)) ring.textContent = String(shown);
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
    /**
     * @param {number | null} deadline In Unix milliseconds.
     * @param {number} [seconds] A whole turn. Without it, the ring starts full.
     */
    set(deadline, seconds, isMine = false) {
      const whole = deadline === turn.deadline ? turn.seconds : Math.max(1, ((deadline ?? 0) - now()) / 1000);
      turn = { deadline: deadline ?? 0, seconds: seconds || whole, isMine };
      tick();
    },
    close: () => clearInterval(timer),
  };
}
