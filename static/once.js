// Every button and form acts once, however often it is tapped. accounts/once.py does the same for the server.

// The answer to the first tap of a double tap can arrive before the second.
export const DOUBLE_TAP_MS = 400;
// A page that is still here after this long was stopped, or its form began a download.
const NAVIGATION_MS = 5000;

/** @type {Set<string | HTMLElement>} The controls that are acting, by their `data-key` if they have one. */
const acting = new Set();
let actedAt = -Infinity;
let sentAt = -Infinity;

/** @param {Element} control Marked if it replaces, under the same `data-key`, one that is acting. */
export function inheritBusy(control) {
  if (acting.has(control.getAttribute("data-key") ?? "")) control.setAttribute("aria-busy", "true");
}

/** @param {string | HTMLElement} id */
function release(id) {
  acting.delete(id);
  const controls =
    typeof id === "string" ? document.querySelectorAll(`[data-key="${CSS.escape(id)}"]`) : [id];
  for (const control of controls) control.removeAttribute("aria-busy");
}

/**
 * A listener for `click` or `submit`. If `handler` returns a promise, its control is deaf until that settles.
 * @template {Event} E
 * @param {(event: E) => unknown} handler
 * @returns {(event: E) => Promise<void>}
 */
export function once(handler) {
  return async (event) => {
    const control = /** @type {HTMLElement} */ (event.currentTarget);
    const id = control.dataset.key ?? control;
    if (acting.has(id)) return event.preventDefault();
    const outcome = handler(event);
    if (!(outcome instanceof Promise)) return;
    actedAt = performance.now();
    acting.add(id);
    control.setAttribute("aria-busy", "true");
    await Promise.allSettled([outcome, new Promise((resolve) => setTimeout(resolve, DOUBLE_TAP_MS))]);
    release(id);
    control.removeAttribute("aria-busy");
    await outcome;
  };
}

// What the first tap did may have put another button under the finger.
window.addEventListener(
  "click",
  (event) => {
    if (event.detail < 2 || performance.now() - actedAt > DOUBLE_TAP_MS) return;
    event.preventDefault();
    event.stopPropagation();
  },
  { capture: true },
);

// A form that loads a page. On the window, this runs after every listener that sends a form by itself.
window.addEventListener("submit", (event) => {
  if (event.defaultPrevented || /** @type {Element} */ (event.target).getAttribute("method") !== "post")
    return;
  if (performance.now() - sentAt < NAVIGATION_MS) event.preventDefault();
  else sentAt = performance.now();
});

// Going back can bring this page out of the browser's cache, and the server would take its forms for repeats.
window.addEventListener("pageshow", ({ persisted }) => {
  if (persisted && Math.max(sentAt, actedAt) > 0) location.reload();
});
