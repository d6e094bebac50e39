// The settings page's box that hides that its user is online.

import { byId } from "../dom.js";
import { accepted, hall } from "../hall.js";
import { gettext } from "../i18n.js";
import { toast } from "../toasts.js";

const box = /** @type {HTMLInputElement} */ (byId("hides-presence"));
box.addEventListener("change", async () => {
  if (await accepted(hall.hidePresence(box.checked))) toast(gettext("Saved."));
  else box.checked = !box.checked;
});
