// A form with a game's options: its named styles, which field a refusal is about, and whether its games would be rated.

import { find } from "../dom.js";
import { gettext, interpolate } from "../i18n.js";

const TYPING_PAUSE_MS = 200;

/**
 * A refusal names a field as the protocol spells it. This points at that field, and calls it by its label.
 * A refusal that came with the page has the label already, and the spelling in `data-field`.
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
    const named = refusal.getAttribute("data-field");
    if (named ? named !== input.name : !spelling.test(text)) continue;
    const label = interpolate(gettext("“%(label)s”"), { label: field.firstElementChild?.textContent });
    if (!named && input.type !== "password") refusal.textContent = text.replace(spelling, label);
    input.setAttribute("aria-invalid", "true");
    input.closest("details")?.toggleAttribute("open", true);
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

/** @param {Element} rules */
const fieldsIn = (rules) =>
  /** @type {HTMLInputElement[]} */ ([...rules.querySelectorAll("[name]:not([type=hidden])")]);

/** @type {(field: HTMLInputElement, choice: URLSearchParams) => object} A box that is not named is unticked. */
const stateOf = ({ name, type, value }, choice) =>
  type === "checkbox" ? { checked: choice.has(name) } : { value: choice.get(name) ?? value };

/**
 * Each button in `.house-rules` sets the fields that its `data-style` spells as a query string, and unticks the
 * boxes that other styles name. The button whose style is in force is pressed.
 * @param {HTMLFormElement} form
 */
export function offerStyles(form) {
  for (const rules of form.querySelectorAll(".house-rules")) {
    const styles = [...rules.querySelectorAll("button")].map((button) => ({
      button,
      style: new URLSearchParams(button.dataset.style),
    }));
    const fields = fieldsIn(rules).filter(({ name }) => styles.some(({ style }) => style.has(name)));
    for (const { button, style } of styles) {
      const holds = (/** @type {HTMLInputElement} */ field) =>
        field.type === "checkbox"
          ? field.checked === style.has(field.name)
          : field.value === style.get(field.name);
      const mark = () => button.setAttribute("aria-pressed", String(fields.every(holds)));
      button.addEventListener("click", () => {
        for (const field of fields) Object.assign(field, stateOf(field, style));
        form.dispatchEvent(new Event("input"));
      });
      form.addEventListener("input", mark);
      mark();
    }
  }
}

/**
 * Start from the house rules that this browser last opened such a table with.
 * @param {HTMLFormElement} form
 */
export function rememberHouseRules(form) {
  const fields = [...form.querySelectorAll(".house-rules")].flatMap(fieldsIn);
  const key = `house-rules ${location.pathname}`;
  const kept = localStorage.getItem(key);
  // After a refusal, the form holds what was just sent.
  if (kept && !form.querySelector("[role=alert]"))
    for (const field of fields) Object.assign(field, stateOf(field, new URLSearchParams(kept)));
  form.addEventListener("submit", () => {
    const chosen = fields.filter(({ type, checked }) => type !== "checkbox" || checked);
    if (fields.length)
      localStorage.setItem(key, String(new URLSearchParams(chosen.map(({ name, value }) => [name, value]))));
  });
}
