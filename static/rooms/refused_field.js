// A refusal names a field as the protocol spells it. This points at that field, and calls it by its label.

import { gettext, interpolate } from "../i18n.js";

const refusal = document.querySelector(".doorway [role=alert]");

for (const input of refusal ? document.querySelectorAll(".fields .field [name]") : []) {
  const spelling = new RegExp(`\\b${input.name}\\b`, "i");
  if (!spelling.test(refusal.textContent)) continue;
  const label = input.closest(".field").firstElementChild.textContent;
  refusal.textContent = refusal.textContent.replace(spelling, interpolate(gettext("“%(label)s”"), { label }));
  input.setAttribute("aria-invalid", true);
  input.focus();
}
