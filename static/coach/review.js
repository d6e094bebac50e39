// The review page: follows the review as it fills in, and shows one decision at a time on the game's board.

/** @import { Move, Review, State } from "gamehall-client" */
/** @import { Decision } from "./chart.js" */
import { byId, el, fill, pageData, targetOf } from "../dom.js";
import { hall, sentenceOf } from "../hall.js";
import { gettext, interpolate } from "../i18n.js";
import { mountBoard } from "../table/board.js";
import { chart } from "./chart.js";

const POLL_MS = 700;
const AFTER_TROUBLE_MS = 5000;
const PASSING_TROUBLE = ["unreachable", "unavailable", "rate_limited"];
const MOST_MOMENTS = 5;
const GRADES = {
  best: gettext("Best move"),
  good: gettext("Good move"),
  mistake: gettext("Mistake"),
  blunder: gettext("Blunder"),
};

/** @type {{ matchId: string, seat: string, room: State["room"], positions: Record<number, { state: State, hands: object | null }> }} */
const { matchId, seat, room, positions } = pageData("review-data");
const openHands = /** @type {HTMLInputElement} */ (byId("open-hands"));
const game = pageData("game-data");
// The card table shows a seat's own side only to its player. With no source, such a board sends nothing.
const [ownBoard, openBoard] = await Promise.all([
  mountBoard(byId("own-board"), game, { mode: game.isOnCardTable ? "play" : "replay", steps: [] }),
  mountBoard(byId("open-board"), game, { mode: "replay", steps: [] }),
]);

/** @type {Review} */
let review;
/** The step that the reader chose. Until they do, the worst move so far is on show. */
let chosen = Number(new URLSearchParams(location.search).get("step"));
/** @type {Decision | undefined} */
let shown;

/** @param {Decision} decision */
const isMarked = ({ grade }) => grade === "mistake" || grade === "blunder";
/** @param {Decision} decision */
const gradeOf = ({ grade, isMeasured }) =>
  isMeasured ? GRADES[grade] : grade === "best" ? gettext("Like the bot") : gettext("Unlike the bot");
/** @param {Decision[]} decisions */
const worstFirst = (decisions) => decisions.filter(isMarked).sort((one, other) => other.loss - one.loss);
/** @param {Decision} decision */
const inItsDeal = ({ dealNumber }) => review.decisions.filter((each) => each.dealNumber === dealNumber);
/** @param {Decision} decision */
const numbered = (decision) =>
  interpolate(gettext("Move %(number)s"), { number: inItsDeal(decision).indexOf(decision) + 1 });

/** @param {Decision | undefined} decision */
function choose(decision) {
  if (!decision) return;
  chosen = decision.step;
  history.replaceState(null, "", `?seat=${seat}&step=${chosen}`);
  draw();
}

/** @param {number} offset */
const neighbour = (offset) => shown && review.decisions[review.decisions.indexOf(shown) + offset];

/** @type {(decision: Decision, attributes: object, label?: string) => HTMLElement} */
function buttonFor(decision, attributes, label) {
  const { step, grade } = decision;
  const look = { type: "button", "data-key": step, "data-grade": grade, "aria-current": decision === shown };
  const name = label ? null : `${numbered(decision)}: ${gradeOf(decision)}`;
  return el("button", { ...look, "aria-label": name, onclick: () => choose(decision), ...attributes }, label);
}

/** @param {Decision} current */
function drawOverview(current) {
  const firsts = review.decisions.filter(
    (each, index, all) => each.dealNumber !== all[index - 1]?.dealNumber,
  );
  const deals = firsts.map((first) => {
    const label = interpolate(gettext("Deal %(number)s"), { number: first.dealNumber });
    const look = { "aria-current": first.dealNumber === current.dealNumber, "data-key": label };
    return buttonFor(worstFirst(inItsDeal(first))[0] ?? first, look, label);
  });
  fill(byId("deals"), deals.length > 1 && deals);

  const deal = inItsDeal(current);
  byId("chart").hidden = deal.every(({ prospects }) => prospects === null);
  fill(byId("chart"), chart(deal, review.unit, buttonFor));
  const unmeasured = deal.filter(({ grade, isMeasured }) => !isMeasured && grade !== "best");
  const moments = (byId("chart").hidden ? unmeasured : worstFirst(deal)).slice(0, MOST_MOMENTS);
  moments.sort((one, other) => one.step - other.step);
  fill(
    byId("moments"),
    moments.map((each) => buttonFor(each, {}, `${numbered(each)} · ${gradeOf(each)}`)),
  );
}

/** @param {Decision} decision */
function drawDecision(decision) {
  const { step, grade, text, playedText } = decision;
  const mark = review.marks.find((each) => each.step === step);
  const played = interpolate(gettext("%(move)s: %(played)s"), {
    move: numbered(decision),
    played: playedText,
  });
  fill(byId("grade"), el("span", { class: "grade", "data-grade": grade }, gradeOf(decision)), " ", played);
  const why = [text, mark?.text].filter(Boolean);
  if (byId("why").textContent !== why.join(""))
    fill(
      byId("why"),
      why.map((line) => el("p", {}, line)),
    );
  byId("previous").setAttribute("aria-disabled", String(!neighbour(-1)));
  byId("next").setAttribute("aria-disabled", String(!neighbour(1)));
  byId("step").setAttribute("value", String(step));
}

/** @param {Decision} decision */
function drawPosition({ step, best }) {
  const { state, hands } = positions[step];
  const isOpen = openHands.checked && hands !== null;
  /** @type {HTMLElement} */ (openHands.parentElement).hidden = !hands;
  byId("own-board").hidden = isOpen;
  byId("open-board").hidden = !isOpen;
  const [board, view] = isOpen ? [openBoard, { ...state.view, hands }] : [ownBoard, state.view];
  const focused = /** @type {HTMLElement | null} */ (document.activeElement);
  const { scrollX, scrollY } = window;
  board.show({ ...state, room, view, deadline: null }, { isEntry: true });
  board.showMove(/** @type {Move} */ (best), { seat });
  // A board takes the focus to its player's hand, but here nobody is playing.
  if (byId("stage").contains(document.activeElement)) {
    /** @type {HTMLElement} */ (document.activeElement).blur();
    focused?.focus({ preventScroll: true });
    scrollTo(scrollX, scrollY);
  }
}

function draw() {
  const { decisions, status, progress, text } = review;
  const before = shown?.step;
  shown = decisions.find(({ step }) => step === chosen) ?? worstFirst(decisions)[0] ?? decisions[0];
  byId("summary").textContent = text ?? gettext("The coach is going through the moves…");
  byId("progress").setAttribute("value", String(progress));
  byId("progress").hidden = status === "ready";
  byId("stage").hidden = byId("judgement").hidden = !shown;
  if (!shown) return;
  drawOverview(shown);
  drawDecision(shown);
  if (shown.step !== before) drawPosition(shown);
}

async function follow() {
  try {
    review = await hall.review(matchId, seat);
  } catch (/** @type {any} */ refusal) {
    byId("summary").textContent = sentenceOf(refusal);
    if (PASSING_TROUBLE.includes(refusal.code)) setTimeout(follow, AFTER_TROUBLE_MS);
    return;
  }
  draw();
  if (review.status === "pending") setTimeout(follow, POLL_MS);
}

byId("previous").addEventListener("click", () => choose(neighbour(-1)));
byId("next").addEventListener("click", () => choose(neighbour(1)));
openHands.addEventListener("change", () => shown && drawPosition(shown));
document.addEventListener("keydown", (event) => {
  const offset = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (offset && !(event.altKey || event.ctrlKey || event.metaKey || targetOf(event, "select")))
    choose(neighbour(offset));
});
follow();
