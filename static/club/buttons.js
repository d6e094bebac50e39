// The Report and Block buttons that templates/club/buttons.html draws.

import { gettext } from "../i18n.js";
import { once } from "../once.js";
import { report, toggleBlock } from "./moderation.js";

for (const buttons of document.querySelectorAll("[data-person]")) {
  const person = { username: buttons.dataset.person, name: buttons.dataset.name };
  buttons.querySelector("[data-reports]").addEventListener("click", () => report(person));
  const block = buttons.querySelector("[data-blocks]");
  block.addEventListener(
    "click",
    once(async () => {
      block.textContent = (await toggleBlock(person)) ? gettext("Unblock") : gettext("Block");
    }),
  );
}
