// The lobby's games: on a phone one card at a time unfolds, and the bots' level is remembered.

import { targetOf } from "../dom.js";

document.addEventListener("click", (event) => {
  const tapped = targetOf(event, ".game-fold");
  if (!tapped) return;
  for (const fold of document.querySelectorAll(".game-fold")) {
    const isOpen = fold === tapped && fold.getAttribute("aria-expanded") === "false";
    fold.setAttribute("aria-expanded", String(isOpen));
    fold.closest(".game-card")?.classList.toggle("unfolded", isOpen);
  }
  tapped.closest(".game-card")?.scrollIntoView({ block: "nearest" });
});

for (const level of document.querySelectorAll("input")) {
  if (level.name !== "botLevel") continue;
  if (level.value === localStorage.getItem("botLevel")) level.checked = true;
  level.addEventListener("change", () => localStorage.setItem("botLevel", level.value));
}
