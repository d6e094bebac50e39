// Asking a watcher for a locked room's password.

import { byId, find } from "../dom.js";

/**
 * Resolves to what they typed. `refusal` says why an earlier one was refused.
 * @returns {Promise<string>}
 */
export function askPassword(refusal = "") {
  const dialog = /** @type {HTMLDialogElement} */ (byId("password-dialog"));
  const input = find(dialog, "input");
  Object.assign(find(dialog, ".notice"), { textContent: refusal, hidden: !refusal });
  dialog.showModal();
  input.select();
  return new Promise((resolve) => {
    dialog.onclose = () => resolve(input.value);
    dialog.oncancel = () => location.assign("/");
  });
}
