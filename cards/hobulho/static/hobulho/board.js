// The board of HOBULHO, for live play, watching and replays.

/** @import { BoardScript } from "../table/types.js" */
/** @import { Table, View } from "./types.js" */
import { el, fill, targetOf } from "../dom.js";
import { gettext } from "../i18n.js";
import { attackForm } from "./attack.js";
import { cardFace, tally } from "./cards.js";
import { defenceChoice } from "./defence.js";
import { scene } from "./scene.js";
import { place } from "./seats.js";
import { turnSentence } from "./story.js";

export { describe } from "./story.js";

// How long the last reveal is on show before the result covers it. The server paces all the others.
const LAST_REVEAL_MS = 2400;

/**
 * @param {Table} table
 * @param {View} view
 */
function ownControls(table, view) {
  if (!table.seat || !table.isPlaying) return null;
  if (view.players.find(({ seat }) => seat === table.seat)?.out) {
    return el("p", { class: "awaited" }, gettext("You are out. Stay to see who wins."));
  }
  const cards = tally(view.hand).map(([kind, count]) => cardFace(kind, count));
  const hand = el("div", { class: "hand", role: "group", "aria-label": gettext("Your hand") }, cards);
  if (!table.isMyTurn) return hand;
  if (view.step !== "defend" || !view.pending) return attackForm(table, view);
  return [defenceChoice(table, view.pending, view.targets.length > 0), hand];
}

/** @type {BoardScript<"HOBULHO">["createBoard"]} */
export function createBoard(root, table) {
  const far = el("ul", { class: "places", "aria-label": gettext("Players") });
  const near = el("ul", { class: "places own" });
  const [stage, caption] = [el("div", { class: "scene" }), el("div", { class: "caption" })];
  const controls = el("div", { class: "controls", tabindex: -1 });
  let [shownKey, askedKey] = ["", ""];
  root.classList.add("bluff-table");
  root.append(
    el("div", { class: "tabletop" }, far, el("div", { class: "middle" }, stage, caption), near),
    controls,
  );

  // A player's place picks them as the target too.
  root.addEventListener("click", (event) => {
    const seat = targetOf(event, ".place")?.dataset.place;
    [...root.querySelectorAll("input")]
      .find(({ name, value }) => name === "target" && value === seat)
      ?.click();
  });

  /** @type {(view: View, sceneKey: string) => void} */
  function drawControls(view, sceneKey) {
    // Somebody else's reconnection must not wipe a half-made choice.
    const key = table.isMyTurn ? sceneKey + view.targets : "";
    if (key && key === askedKey) return;
    askedKey = key;
    const hadFocus = root.contains(document.activeElement) || document.activeElement === document.body;
    fill(controls, ownControls(table, view));
    // The focus goes to the form and not to a button, so that an Enter meant for the last move makes no new one.
    if (table.isMyTurn && hadFocus) controls.focus({ preventScroll: true });
  }

  return {
    show: (event) =>
      table.sound(event.kind !== "judge" ? "card" : event.taker === table.seat ? "hit" : "pass"),
    draw(state, { isEntry }) {
      const { view } = state;
      const key = JSON.stringify([
        view.players.map(({ count }) => count),
        view.pending,
        view.reveal,
        view.step,
      ]);
      const isNew = key !== shownKey;
      const isAttacking = table.isMyTurn && view.step !== "defend";
      /** @param {{seat: string}} occupant */
      const draw = ({ seat }) => {
        const player = view.players.find((each) => each.seat === seat);
        return (
          player &&
          place(table, view, player, {
            taken: isNew ? view.reveal : null,
            isTarget: isAttacking && view.targets.includes(seat),
          })
        );
      };
      shownKey = key;
      root.classList.toggle("attacking", isAttacking);
      fill(
        far,
        table
          .players({ fromMe: true })
          .filter(({ seat }) => seat !== table.seat)
          .map(draw),
      );
      fill(near, table.seat && draw({ seat: table.seat }));
      fill(caption, table.isPlaying && !table.isMyTurn && el("p", {}, turnSentence(table, state)));
      drawControls(view, key);
      if (!isNew) return 0;
      root.classList.toggle("still", isEntry);
      fill(stage, scene(table, view));
      return view.reveal && !table.isPlaying ? LAST_REVEAL_MS : 0;
    },
  };
}
