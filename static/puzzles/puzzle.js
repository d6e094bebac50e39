// Playing a position against perfect defence, with undo and "show me".

import { callApi } from "../api.js";
import { byId, pageData } from "../dom.js";
import { playName } from "../doudizhu/names.js";
import { cardsFor } from "../doudizhu/notation.js";
import { gettext, interpolate } from "../i18n.js";
import { sound } from "../sounds.js";
import { mountBoard } from "../table/board.js";
import { announce } from "../toasts.js";
import { after, asPosition, asState, DEFENCE, forcedMoves, start, YOU } from "./line.js";
import { recordSolved } from "./progress.js";

/**
 * @import { Card } from "../cards/cards.js"
 * @import { Point } from "./line.js"
 */

// Long enough to see one's own cards land before the answer covers them.
const ANSWER_MS = 650;

const [table, coach, undo, restart, showMe] = ["card-table", "coach", "undo", "restart", "show-me"].map(byId);
const next = document.getElementById("next");
const game = /** @type {any} */ ({ script: new URL("../doudizhu/board.js", import.meta.url).href });
const board = await mountBoard(table, game, {
  source: {
    move: async ({ cards = [] }) => void move(/** @type {Card[]} */ (cards)),
    legal: async () => forcedMoves(point),
  },
});
const opening = coach.textContent;
const answers = new Map();
/** @type {Point[]} */
const earlier = [];
/** @type {Point} */
let point = { ...start(pageData("position")), isWon: "isPuzzle" in table.dataset || null };
let wasShown = false;

/** @type {(shown: Point, text?: string | null, tone?: string) => void} */
function show(shown, text, tone = "") {
  point = shown;
  const isMyTurn = point.turn === YOU && point.winner === null;
  board.show(asState(point), { isEntry: true });
  undo.setAttribute("aria-disabled", String(!earlier.length));
  restart.setAttribute("aria-disabled", String(!earlier.length));
  showMe.setAttribute("aria-disabled", String(!isMyTurn && point.winner !== DEFENCE));
  next?.classList.toggle("primary", point.winner === YOU);
  if (text) say(text, tone);
}

/** @param {string} text */
function say(text, tone = "") {
  coach.textContent = text;
  coach.dataset.tone = tone;
}

/**
 * For whoever is to move.
 * @type {(at: Point) => Promise<{ cards: Card[], wins?: boolean, refusal?: string }>}
 */
async function bestMove(at) {
  const position = asPosition(at);
  const key = JSON.stringify(position);
  const { data, refusal } = answers.get(key) ?? (await callApi("POST", "doudizhu/best-move", position));
  if (refusal) return { refusal, cards: [] };
  answers.set(key, { data });
  if (data.winner === null)
    return { refusal: gettext("This position is too large to play perfectly."), cards: [] };
  return { wins: data.winner === 0, cards: cardsFor(data.move, at.hands[at.turn]) };
}

/** @param {Card[]} cards */
async function move(cards) {
  const before = point;
  const played = after(before, cards);
  earlier.push(before);
  show(played);
  sound(cards.length ? "card" : "pass");
  if (played.winner === YOU) return celebrate();
  const [answer] = await Promise.all([bestMove(played), new Promise((done) => setTimeout(done, ANSWER_MS))]);
  if (point !== played) return; // taken back meanwhile
  if (answer.refusal) return show(earlier.pop() ?? before, answer.refusal, "bad");
  const answered = { ...after(played, answer.cards), isWon: !answer.wins };
  announce(
    answer.cards.length
      ? interpolate(gettext("The defence plays: %(play)s"), { play: playName(answer.cards) })
      : gettext("The defence passes."),
  );
  sound(answer.cards.length ? "card" : "pass");
  show(answered, ...comment(before, answered));
}

/** @type {(before: Point, now: Point) => [text: string, tone: string]} */
function comment(before, now) {
  if (now.winner === DEFENCE) return [gettext("The defence went out first. Undo, or start again."), "bad"];
  if (now.isWon) return [gettext("Good: you are still winning."), "good"];
  if (before.isWon) return [gettext("That let the win slip. Undo, or play on to see why."), "bad"];
  return [gettext("Against perfect defence there is no win from here."), "bad"];
}

function celebrate() {
  const { level, number } = table.dataset;
  if (level && number) recordSolved(level, Number(number));
  say(wasShown ? gettext("Solved, with a little help.") : gettext("Solved!"), "good");
  sound("win");
  next?.focus({ preventScroll: true });
  coach.scrollIntoView({ block: "nearest" });
}

/** @returns {Promise<void>} */
async function reveal() {
  if (point.winner === DEFENCE) backTo(-1);
  const asked = point;
  const { refusal, wins, cards } = await bestMove(asked);
  if (point !== asked) return;
  if (refusal) return say(refusal, "bad");
  if (!wins && earlier.some(({ isWon }) => isWon)) {
    backTo(earlier.map(({ isWon }) => Boolean(isWon)).lastIndexOf(true));
    return reveal();
  }
  if (!wins) return say(gettext("Against perfect defence there is no win from here."), "bad");
  wasShown = true;
  board.showMove(cards.length ? { kind: "play", cards } : { kind: "pass" });
  say(
    cards.length
      ? interpolate(gettext("This wins: %(play)s"), { play: playName(cards) })
      : gettext("Passing wins."),
  );
}

/** @param {number} index */
function backTo(index) {
  const [restored] = earlier.splice(index);
  show(restored, earlier.length ? gettext("Taken back. Try another move.") : opening);
  board.showMove(null);
}

/**
 * A button is never `disabled`, which would throw the keyboard's focus away.
 * @type {(button: HTMLElement, action: () => unknown) => void}
 */
function whenPressed(button, action) {
  button.addEventListener("click", () => button.getAttribute("aria-disabled") === "true" || action());
}

whenPressed(undo, () => backTo(-1));
whenPressed(restart, () => backTo(0));
whenPressed(showMe, reveal);
show(point);

// A position from the editor may be beyond the solver. That is better said before a move than after it.
if (point.isWon === null)
  bestMove(point).then(({ refusal }) => refusal && !earlier.length && say(refusal, "bad"));
