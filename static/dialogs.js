// Modal dialogs: `data-opens="id"` opens one; `data-closes`, Escape or the backdrop closes it.

/** @import { Child } from "./dom.js" */
import { byId, el, icon, targetOf } from "./dom.js";
import { gettext } from "./i18n.js";

/** @typedef {{ title: string, text: string, action: string }} Question */

document.addEventListener("click", (event) => {
  const id = targetOf(event, "[data-opens]")?.dataset.opens;
  if (id) /** @type {HTMLDialogElement} */ (byId(id)).showModal();
  targetOf(event, "[data-closes]")?.closest("dialog")?.close();
});

// On the press, not the click: a text selection dragged out of the dialog ends in a click on the backdrop.
document.addEventListener("mousedown", ({ target, offsetX, offsetY, detail }) => {
  // The second half of a double tap on a dialog's opener lands on its backdrop.
  if (!(target instanceof HTMLDialogElement) || "insists" in target.dataset || detail > 1) return;
  if (offsetX < 0 || offsetY < 0 || offsetX > target.offsetWidth || offsetY > target.offsetHeight)
    target.close();
});

// A form, or its button, with `data-confirm="what will follow"` asks first.
document.addEventListener("submit", async (event) => {
  const form = /** @type {HTMLFormElement} */ (event.target);
  const submitter = /** @type {HTMLButtonElement | null} */ (event.submitter);
  const { confirm: text, confirmTitle: title, confirmAction } = { ...form.dataset, ...submitter?.dataset };
  if (!text) return;
  event.preventDefault();
  const action = confirmAction ?? submitter?.textContent?.trim() ?? "";
  if (!(await confirmed({ title: title ?? action, text, action }))) return;
  // Unlike a click, `submit` knows nothing of the button. The lobby may have redrawn the form meanwhile.
  const sent = form.isConnected ? form : document.body.appendChild(form);
  if (submitter?.name)
    sent.append(el("input", { type: "hidden", name: submitter.name, value: submitter.value }));
  if (submitter?.hasAttribute("formaction")) sent.action = submitter.formAction;
  sent.submit();
});

/**
 * Show a dialog that is thrown away when it closes.
 * @param {string} title
 * @param {Child} body
 */
export function openDialog(title, body) {
  const close = { class: "button quiet square", "data-closes": true, "aria-label": gettext("Close") };
  /** @type {HTMLDialogElement} */
  const dialog = el(
    "dialog",
    { "aria-label": title, onclose: () => dialog.remove() },
    el(
      "div",
      { class: "dialog-head" },
      el("h2", {}, el("bdi", {}, title)),
      el("button", close, icon("close")),
    ),
    body,
  );
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * Ask before something that cannot be undone. Resolves to whether the person agreed.
 * @param {Question} question
 * @returns {Promise<boolean>}
 */
export function confirmed({ title, text, action }) {
  const dialog = openDialog(
    title,
    el(
      "form",
      { method: "dialog", class: "dialog-body stack" },
      el("p", {}, text),
      el(
        "div",
        { class: "row" },
        el("button", { class: "button", autofocus: true }, gettext("Cancel")),
        el("button", { class: "button primary", value: "yes" }, action),
      ),
    ),
  );
  return new Promise((resolve) =>
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes")),
  );
}
