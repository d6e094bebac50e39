// Modal dialogs: `data-opens="id"` opens one; `data-closes`, Escape or the backdrop closes it.

import { el } from "./dom.js";
import { gettext } from "./i18n.js";

document.addEventListener("click", ({ target }) => {
  const opener = target.closest("[data-opens]");
  if (opener) document.getElementById(opener.dataset.opens).showModal();
  target.closest("[data-closes]")?.closest("dialog").close();
});

// On the press, not the click: a text selection dragged out of the dialog ends in a click on the backdrop.
document.addEventListener("mousedown", ({ target, offsetX, offsetY }) => {
  if (!(target instanceof HTMLDialogElement) || "insists" in target.dataset) return;
  if (offsetX < 0 || offsetY < 0 || offsetX > target.offsetWidth || offsetY > target.offsetHeight)
    target.close();
});

/** Ask before something that cannot be undone. Resolves to whether the person agreed. */
export function confirmed({ title, text, action }) {
  const dialog = el(
    "dialog",
    { "aria-label": title },
    el("div", { class: "dialog-head" }, el("h2", {}, title)),
    el(
      "form",
      { method: "dialog", class: "dialog-body stack" },
      el("p", {}, text),
      el(
        "div",
        { class: "row" },
        el("button", { class: "button" }, gettext("Cancel")),
        el("button", { class: "button primary", value: "yes" }, action),
      ),
    ),
  );
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(dialog.returnValue === "yes");
    });
  });
}
