// A form with a game's options: which field a refusal is about, and whether its games would be rated.

import { gettext, interpolate } from "../i18n.js";

const TYPING_PAUSE_MS = 200;

/** A refusal names a field as the protocol spells it. This points at that field, and calls it by its label. */
export function pointAtRefusedField(form) {
  const refusal = form.querySelector("[role=alert]");
  for (const input of refusal ? form.querySelectorAll(".fields .field [name]") : []) {
    const spelling = new RegExp(`\\b${input.name}\\b`, "i");
    input.removeAttribute("aria-invalid");
    if (!spelling.test(refusal.textContent)) continue;
    const label = input.closest(".field").firstElementChild.textContent;
    if (input.type !== "password") {
      refusal.textContent = refusal.textContent.replace(
        spelling,
        interpolate(gettext("“%(label)s”"), { label }),
      );
    }
    input.setAttribute("aria-invalid", true);
    input.focus();
  }
}

/** The game's own rules say what is rated, so the server is asked as the fields change. */
export function watchRating(form) {
  const note = form.querySelector("[data-rating]");
  let timer;

  async function ask(mine) {
    const options = [...new FormData(form)].filter(([name]) =>
      form.querySelector(`.options [name="${name}"]`),
    );
    const reply = await fetch(`${note.dataset.rating}?${new URLSearchParams(options)}`).catch(() => null);
    const text = reply?.ok ? await reply.text() : "";
    if (mine === timer) note.textContent = text;
  }

  if (!note) return;
  form.addEventListener("input", () => {
    clearTimeout(timer);
    timer = setTimeout(() => ask(timer), TYPING_PAUSE_MS);
  });
}
