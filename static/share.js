// Handing an invitation on (parts/invitation.html): by the clipboard, or the phone's share sheet if it has one.

import { find, targetOf } from "./dom.js";
import { gettext } from "./i18n.js";

for (const invitation of document.querySelectorAll(".invitation")) {
  const link = find(invitation, "input");
  const status = find(invitation, "[role=status]");
  const share = find(invitation, "[data-shares]");
  link.addEventListener("focus", () => link.select());
  find(invitation, "[data-copies]").addEventListener("click", () => {
    link.select();
    // navigator.clipboard needs HTTPS, and a server on a home network has none.
    status.textContent = document.execCommand("copy") ? gettext("Link copied.") : "";
  });
  share.hidden = !navigator.share;
  // Closing the sheet is reported as an error.
  share.addEventListener("click", () =>
    navigator.share({ url: link.value, title: document.title }).catch(() => {}),
  );
}

// The sheet also lists the people whom a signed-in user knows.
document.addEventListener("click", async (event) => {
  if (document.body.dataset.user && targetOf(event, "[data-opens=invite-dialog]"))
    await (await import("./people/sheet.js")).refresh();
});
