// The fields of the organiser's form, which start from the party's earlier rounds.

/** @import { NewRound, PartyState } from "gamehall-client" */
import { byId } from "../dom.js";

export const form = /** @type {HTMLFormElement} */ (byId("next-round"));

/** @param {string} name */
const field = (name) => /** @type {HTMLInputElement} */ (form.elements.namedItem(name));

/** Shows the chosen game's options, and offers duplicate for a card game outside a knockout. */
function showWhatApplies() {
  for (const options of form.querySelectorAll("fieldset")) {
    options.hidden = options.disabled = options.dataset.game !== field("gameId").value;
  }
  const isCardGame = form.querySelector("[name=gameId][data-cards]:checked") !== null;
  byId("duplicate").hidden = field("duplicate").disabled =
    !isCardGame || field("seating").value === "knockout";
}

/** @returns {NewRound} */
export function chosenRound() {
  // A game's own form calls the size of its table `maxPlayers`.
  const { maxPlayers: tableSize, ...rest } = /** @type {any} */ (Object.fromEntries(new FormData(form)));
  return { ...rest, tableSize, split: "duplicate" in rest };
}

/** @param {PartyState["lastOptions"]} lastOptions */
function restoreOptions(lastOptions) {
  for (const { gameId, options } of lastOptions) {
    const chosen = Object.fromEntries(options);
    const fields = form.querySelectorAll(`[data-game="${CSS.escape(gameId)}"] [name]:not([type=hidden])`);
    for (const input of /** @type {NodeListOf<HTMLInputElement>} */ (fields)) {
      const value = chosen[input.name === "maxPlayers" ? "tableSize" : input.name];
      if (value === undefined) continue;
      Object.assign(input, { [input.type === "checkbox" ? "checked" : "value"]: value });
      input.dispatchEvent(new Event("input", { bubbles: true }));
    }
  }
}

/** @param {PartyState} party The next round is like the last, unless that one ended a knockout. */
export function followLastRound({ round, champion, lastOptions }) {
  if (!round) return;
  field("gameId").value = round.gameId;
  field("seating").value = champion ? "mixed" : round.seating;
  field("duplicate").checked = round.duplicate;
  restoreOptions(lastOptions);
  showWhatApplies();
}

showWhatApplies();
form.addEventListener("input", showWhatApplies);
