// The invitation's copy button.

import { gettext } from "../i18n.js";

const link = document.getElementById("invite-link");

link.addEventListener("focus", () => link.select());

document.getElementById("invite-copy").addEventListener("click", () => {
  link.select();
  // navigator.clipboard needs HTTPS, and a server on a home network has none.
  const copied = document.execCommand("copy");
  document.getElementById("invite-copied").textContent = copied ? gettext("Link copied.") : "";
});
