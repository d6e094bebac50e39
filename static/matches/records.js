// What the server cannot draw on the record pages: the table's own avatars, and times in the reader's zone.

import { avatar } from "../dom.js";

const times = new Intl.DateTimeFormat(document.documentElement.lang, {
  dateStyle: "medium",
  timeStyle: "short",
});

for (const time of document.querySelectorAll("time")) {
  if (time.dateTime) time.textContent = times.format(new Date(time.dateTime));
}

for (const place of document.querySelectorAll("[data-avatar]")) {
  place.replaceWith(avatar(place.getAttribute("data-avatar") ?? "", place.hasAttribute("data-bot")));
}
