// The position editor: its text fields hold the position, and the cards and the keypad mirror them.

import { callApi } from "../api.js";
import { byValue, SMALL_JOKER } from "../cards/cards.js";
import { cardFace, fan } from "../cards/faces.js";
import { cardName, indexOf } from "../cards/names.js";
import { byId, el, fill, find, pageData } from "../dom.js";
import { playName } from "../doudizhu/names.js";
import { dealOut, LETTERS, letterOf, makeOut, PASS, write } from "../doudizhu/notation.js";
import { gettext, interpolate } from "../i18n.js";
import "./progress.js";

/** @import { Card } from "../cards/cards.js" */

const form = /** @type {HTMLFormElement} */ (byId("editor"));
const [keypad, solution] = ["keypad", "solution"].map(byId);
/** @type {HTMLInputElement[]} */
const fields = [form.mover, form.opponent, form.toBeat];
const spellings = pageData("spellings");
let target = form.mover;
/** @type {object | null} */
let question = null;

/** @param {Card} card */
const nameOf = (card) => (card.value < SMALL_JOKER ? indexOf(card.value) : cardName(card));
/** @param {HTMLInputElement} field */
const zoneOf = (field) => /** @type {HTMLElement} */ (field.closest(".zone"));
/** @param {HTMLInputElement} field */
const lettersIn = (field) => makeOut(field.value, spellings);

/** @type {(field: HTMLInputElement, cards: Card[]) => void} */
function setCards(field, cards) {
  field.value = write(cards);
  changed();
}

/** @type {(field: HTMLInputElement, cards: Card[]) => void} */
function drawHand(field, cards) {
  /** @type {(card: Card, place: number) => HTMLElement} */
  const removable = (card, place) => {
    const label = interpolate(gettext("Remove %(card)s"), { card: nameOf(card) });
    const remove = () =>
      setCards(
        field,
        cards.filter((_, other) => other !== place),
      );
    // By keyboard the text field does the same, so these are no tab stops.
    return el(
      "button",
      { type: "button", tabindex: -1, "aria-label": label, onclick: remove },
      cardFace(card),
    );
  };
  const row = find(zoneOf(field), ".fan");
  row.style.setProperty("--count", String(cards.length || 1));
  fill(row, cards.map(removable));
}

/** @param {Card[]} used */
function drawKeypad(used) {
  /** @param {Card} card */
  const key = (card) => {
    const left = (card.value < SMALL_JOKER ? 4 : 1) - used.filter(({ value }) => value === card.value).length;
    const name = nameOf(card);
    const attributes = {
      type: "button",
      "data-key": letterOf(card),
      "aria-label": interpolate(gettext("Add %(card)s"), { card: name }),
      "aria-disabled": left <= 0,
      title: name,
      onclick: () => left > 0 && setCards(target, dealOut(lettersIn(target) + letterOf(card))[0]),
    };
    return el("button", attributes, cardFace(card));
  };
  fill(keypad, dealOut(LETTERS)[0].map(key));
}

function draw() {
  const hands = dealOut(...fields.map(lettersIn));
  for (const [place, field] of fields.entries()) drawHand(field, hands[place].sort(byValue));
  drawKeypad(hands.flat());
}

function changed() {
  question = null;
  fill(solution);
  draw();
}

/** @param {HTMLInputElement} field */
function aimAt(field) {
  target = field;
  for (const each of fields) zoneOf(each).classList.toggle("aimed", each === field);
}

/** @param {{ winner: number | null, move: string }} solved */
function answer({ winner, move }) {
  if (winner === null)
    return el("p", { class: "notice" }, gettext("Undecided: this position needs more time."));
  if (winner === 1) return el("p", { class: "notice bad" }, gettext("The opponent wins, whatever you play."));
  if (move === PASS) return el("p", { class: "notice good" }, gettext("You win, by passing now."));
  const [cards] = dealOut(move);
  const text = interpolate(gettext("You win. Start with: %(play)s"), { play: playName(cards) });
  return el("div", { class: "notice good row" }, fan(cards), el("p", {}, text));
}

async function solve() {
  const asked = {
    hands: [form.mover.value, form.opponent.value],
    toBeat: form.toBeat.value,
    trios: form.trios.checked,
  };
  question = asked;
  // The address now holds the position, for a bookmark or a friend.
  history.replaceState(
    null,
    "",
    `${form.action}?${new URLSearchParams(/** @type {any} */ (new FormData(form)))}`,
  );
  fill(solution, el("p", { class: "muted" }, gettext("Thinking…")));
  const { data, refusal } = await callApi("POST", "doudizhu/solve", asked);
  if (question !== asked) return;
  fill(solution, data ? answer(data) : el("p", { class: "notice bad" }, refusal));
  solution.scrollIntoView({ block: "nearest" });
}

for (const field of fields) {
  field.addEventListener("focus", () => aimAt(field));
  zoneOf(field).addEventListener("click", () => aimAt(field));
}
form.addEventListener("input", changed);
form.addEventListener("submit", (event) => {
  if (event.submitter?.hasAttribute("formaction")) return;
  event.preventDefault();
  solve();
});
// The invitation is a form of its own, so that its token and name stay out of the address.
byId("invitation").addEventListener("formdata", ({ formData }) => {
  for (const [name, value] of new FormData(form)) formData.set(name, value);
});
aimAt(target);
draw();
solution.firstElementChild?.scrollIntoView({ block: "center" });
