// The Leave button, which first says what leaving would cost.

/** @import { State } from "gamehall-client" */
import { confirmed } from "../dialogs.js";
import { byId, pageData } from "../dom.js";
import { gettext } from "../i18n.js";
import { once } from "../once.js";

const form = /** @type {HTMLFormElement} */ (byId("leave-form"));

const LOSING = {
  title: gettext("Leave this game?"),
  text: gettext("The game is still running. Leaving now counts as a loss."),
  action: gettext("Leave the game"),
};

const CLOSING = {
  title: gettext("Close this room?"),
  text: gettext(
    "You are the host, so the room closes for everybody when you leave. You can make somebody else the host first.",
  ),
  action: gettext("Close the room"),
};

/** @param {State} [state] Until the room has been entered, what the server wrote into the page stands in. */
export function questionOnLeaving(state) {
  const { leavingLoses, leavingCloses } = pageData("room-data");
  if (!state) return leavingLoses ? LOSING : leavingCloses ? CLOSING : null;
  const { room, you } = state;
  if (!you.seat || room.isSuspended) return null;
  if (room.phase === "playing") return LOSING;
  const hasCompany = room.seats.some(({ seat, isBot, hasLeft }) => seat !== you.seat && !isBot && !hasLeft);
  return room.closesWithHost && room.hostSeat === you.seat && hasCompany ? CLOSING : null;
}

/**
 * The form itself gives the seat up, so it works with no socket.
 * @param {() => import("../dialogs.js").Question | null} question What to ask first, if anything.
 * @param {() => unknown} hangUp
 */
export function guardLeaving(question, hangUp) {
  form.addEventListener(
    "submit",
    once(async (event) => {
      event.preventDefault();
      const asked = question();
      if (asked && !(await confirmed(asked))) return;
      await hangUp();
      form.submit();
    }),
  );
  // Going back may bring this page out of the browser's cache, with its socket closed for good.
  window.addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
}
