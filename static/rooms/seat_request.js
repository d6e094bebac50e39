// A watcher's request for the next free seat, from the form in rooms/seat_request.html.

import { gettext } from "../i18n.js";
import { room } from "./room.js";

/** `sit()` sends the protocol's request; `renew` repeats it after each `watch`. Null for a player. */
export function offerSeat(sit) {
  const element = document.getElementById("seat-request");
  if (!element) return null;
  let isWanted;

  function want(wanted) {
    isWanted = wanted;
    element.querySelector("button").hidden = wanted;
    element.querySelector("p").textContent = wanted
      ? gettext("You will be seated as soon as a seat is free.")
      : "";
  }

  // A visitor has no name yet: their form goes to the server, which sends them back as a guest, with "?sit".
  if (room.username) {
    want(new URLSearchParams(location.search).has("sit"));
    element.addEventListener("submit", (event) => {
      event.preventDefault();
      want(true);
      sit();
    });
  }
  return { element, renew: () => isWanted && sit(), withdraw: () => want(false) };
}
