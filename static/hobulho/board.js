// Draws one state of HOBULHO, for live play, watching and replays.

import { el, fill } from "../dom.js";
import { gettext } from "../i18n.js";
import { scene } from "./scene.js";
import { seat } from "./seats.js";
import { resultSentence, sceneKey, turnSentence } from "./story.js";

/** Fills `root`. The result's `controls` is the caller's to fill. */
export function createBoard(root, { clock } = {}) {
  const far = el("ul", { class: "places", "aria-label": gettext("Players") });
  const near = el("ul", { class: "places own" });
  const stage = el("div", { class: "scene" });
  const caption = el("div", { class: "caption" });
  const controls = el("div", { class: "controls" });
  let shownKey;
  root.classList.add("bluff-table");
  root.replaceChildren(far, el("div", { class: "middle" }, stage, caption), near, controls);

  function drawCaption(state, viewerId) {
    if (state.phase === "ENDED")
      fill(caption, el("h2", { class: "result" }, resultSentence(state, viewerId)));
    else fill(caption, ![null, viewerId].includes(state.turnUserId) && el("p", {}, turnSentence(state)));
  }

  return {
    controls,
    /** With no state the table is bare. `isStill` skips the animations. */
    draw(state, viewerId = null, isStill = false) {
      if (!state) {
        for (const part of [far, near, stage, caption]) fill(part);
        shownKey = null;
        return;
      }
      const isNew = sceneKey(state) !== shownKey;
      shownKey = sceneKey(state);
      const mine = state.players.findIndex((player) => player.userId === viewerId);
      const others = [...state.players.slice(mine + 1), ...state.players.slice(0, Math.max(mine, 0))];
      const place = (player) => seat(player, state, { isViewer: player.userId === viewerId, isNew, clock });
      fill(far, others.map(place));
      fill(near, mine >= 0 && place(state.players[mine]));
      drawCaption(state, viewerId);
      if (!isNew) return;
      root.classList.toggle("still", isStill);
      fill(stage, scene(state, viewerId));
    },
  };
}
