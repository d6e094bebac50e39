// Handing an invitation on (parts/invitation.html): by the clipboard, or the phone's share sheet if it has one.

import { gettext } from "./i18n.js";

for (const invitation of document.querySelectorAll(".invitation")) {
  const [link, status, share] = ["input", "[role=status]", "[data-shares]"].map((part) =>
    invitation.querySelector(part),
  );
  link.addEventListener("focus", () => link.select());
  invitation.querySelector("[data-copies]").addEventListener("click", () => {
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
