// The Report and Block buttons that templates/club/buttons.html draws.

import { find } from "../dom.js";
import { gettext } from "../i18n.js";
import { once } from "../once.js";
import { report, toggleBlock } from "./moderation.js";

for (const buttons of document.querySelectorAll("[data-person]")) {
  const person = {
    username: buttons.getAttribute("data-person") ?? "",
    name: buttons.getAttribute("data-name") ?? "",
  };
  find(buttons, "[data-reports]").addEventListener("click", () => report(person));
  const block = find(buttons, "[data-blocks]");
  block.addEventListener(
    "click",
    once(async () => {
      block.textContent = (await toggleBlock(person)) ? gettext("Unblock") : gettext("Block");
    }),
  );
}
