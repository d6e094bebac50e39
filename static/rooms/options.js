// A form with a game's options: which field a refusal is about, and whether its games would be rated.

import { find } from "../dom.js";
import { gettext, interpolate } from "../i18n.js";

const TYPING_PAUSE_MS = 200;

/**
 * A refusal names a field as the protocol spells it. This points at that field, and calls it by its label.
 * @param {HTMLFormElement} form
 */
export function pointAtRefusedField(form) {
  const refusal = form.querySelector("[role=alert]");
  if (!refusal) return;
  for (const field of form.querySelectorAll(".fields:not([hidden]) .field")) {
    const input = /** @type {HTMLInputElement} */ (find(field, "[name]"));
    const spelling = new RegExp(`\\b${input.name}\\b`, "i");
    const text = refusal.textContent ?? "";
    input.removeAttribute("aria-invalid");
    if (!spelling.test(text)) continue;
    const label = interpolate(gettext("“%(label)s”"), { label: field.firstElementChild?.textContent });
    if (input.type !== "password") refusal.textContent = text.replace(spelling, label);
    input.setAttribute("aria-invalid", "true");
    input.focus();
  }
}

/**
 * The game's own rules say what is rated, so the server is asked as the fields change.
 * @param {HTMLFormElement} form
 */
export function watchRating(form) {
  const note = find(form, "[data-rating]");
  let timer = 0;

  /** @param {number} askedBy The timer that fired. A later one makes this answer stale. */
  async function ask(askedBy) {
    const options = [...new FormData(form)]
      .filter(([name]) => form.querySelector(`.options [name="${name}"]`))
      .map(([name, value]) => [name, String(value)]);
    const reply = await fetch(`${note.dataset.rating}?${new URLSearchParams(options)}`).catch(() => null);
    const text = reply?.ok ? await reply.text() : "";
    if (askedBy === timer) note.textContent = text;
  }

  if (!note) return;
  form.addEventListener("input", () => {
    clearTimeout(timer);
    timer = setTimeout(() => ask(timer), TYPING_PAUSE_MS);
  });
}
