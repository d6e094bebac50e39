// The fields of the organiser's form. The page is left for every game, so this browser keeps what was chosen.

/** @import { NewRound, PartyState } from "gamehall-client" */
import { byId, pageData } from "../dom.js";

const STORAGE_KEY = "party-round";

export const form = /** @type {HTMLFormElement} */ (byId("next-round"));
const { partyId } = pageData("room-data");
const optionFields = /** @type {HTMLInputElement[]} */ ([
  ...form.querySelectorAll("fieldset [name]:not([type=hidden])"),
]);

/** @param {string} name */
const field = (name) => /** @type {RadioNodeList} */ (form.elements.namedItem(name));

/** @param {HTMLInputElement} input */
const keyOf = (input) => `${input.closest("fieldset")?.dataset.game} ${input.name}`;

/** @param {HTMLInputElement} input */
const propertyOf = (input) => (input.type === "checkbox" ? "checked" : "value");

function showOptionsOfGame() {
  for (const options of form.querySelectorAll("fieldset")) {
    options.hidden = options.disabled = options.dataset.game !== field("gameId").value;
  }
}

/** @returns {NewRound} */
export function chosenRound() {
  // A game's own form calls the size of its table `maxPlayers`.
  const { maxPlayers: tableSize, ...rest } = /** @type {any} */ (Object.fromEntries(new FormData(form)));
  return { ...rest, tableSize };
}

/** @param {PartyState} party The next round is like the last, unless that one ended a knockout. */
export function followLastRound({ round, champion }) {
  if (!round) return;
  field("gameId").value = round.gameId;
  field("seating").value = champion ? "mixed" : round.seating;
  showOptionsOfGame();
}

function keepOptions() {
  const options = Object.fromEntries(optionFields.map((input) => [keyOf(input), input[propertyOf(input)]]));
  localStorage.setItem(STORAGE_KEY, JSON.stringify({ partyId, options }));
}

function restoreOptions() {
  const kept = JSON.parse(localStorage.getItem(STORAGE_KEY) ?? "{}");
  if (kept.partyId !== partyId) return;
  for (const input of optionFields.filter((each) => keyOf(each) in kept.options)) {
    Object.assign(input, { [propertyOf(input)]: kept.options[keyOf(input)] });
  }
}

restoreOptions();
showOptionsOfGame();
form.addEventListener("input", showOptionsOfGame);
form.addEventListener("input", keepOptions);
