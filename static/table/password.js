// Asking a watcher for a locked room's password.

/** Resolves to what they typed. `refusal` says why an earlier one was refused. */
export function askPassword(refusal = "") {
  const dialog = document.getElementById("password-dialog");
  const input = dialog.querySelector("input");
  Object.assign(dialog.querySelector(".notice"), { textContent: refusal, hidden: !refusal });
  dialog.showModal();
  input.select();
  return new Promise((resolve) => {
    dialog.onclose = () => resolve(input.value);
    dialog.oncancel = () => location.assign("/");
  });
}
