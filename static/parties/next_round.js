// The organiser's view of the next round: the tables that it would make, and swapping people between them.

/** @import { Party, RoundPreview } from "gamehall-client" */
/** @import { People } from "./parts.js" */
import { byId, el, fill, find } from "../dom.js";
import { sentenceOf } from "../hall.js";
import { gettext, interpolate, listOf, ngettext } from "../i18n.js";
import { offerStyles, pointAtRefusedField } from "../rooms/options.js";
import { botCount, byeCard, naming, peopleIn, personChip, tableCard, tableTitle } from "./parts.js";
import { chosenRound, followLastRound, form } from "./round_form.js";

/** @typedef {{ tables: string[][], byes: string[] }} Arrangement */

const TYPING_PAUSE_MS = 200;
const LEFT_OUT = {
  sitsOut: gettext("Sitting out: %(names)s."),
  missing: gettext("Missing: %(names)s."),
  seatedElsewhere: gettext("At another table: %(names)s."),
  knockedOut: gettext("Knocked out: %(names)s."),
  waits: gettext("Already through: %(names)s."),
};

const problem = find(form, "[role=alert]");
const start = /** @type {HTMLButtonElement} */ (byId("start"));

/** @param {any} [refusal] */
function tell(refusal) {
  Object.assign(problem, { textContent: refusal ? sentenceOf(refusal) : "", hidden: !refusal });
  pointAtRefusedField(form);
}

/** @type {(plan: RoundPreview) => Arrangement} */
const arrangementOf = ({ tables, byes }) => ({ tables: tables.map(({ usernames }) => usernames), byes });

/** @param {RoundPreview} plan */
function summary({ tables, stage, deals }) {
  const [count, bots] = [tables.length, tables.reduce((sum, table) => sum + table.bots, 0)];
  const parts = [
    stage === 1 && gettext("A new knockout"),
    deals > 0 &&
      interpolate(ngettext("%(count)s duplicate deal", "%(count)s duplicate deals", deals), { count: deals }),
    interpolate(ngettext("%(count)s table", "%(count)s tables", count), { count }),
    bots > 0 && botCount(bots),
  ];
  return parts.filter(Boolean).join(" · ");
}

/** @type {(plan: RoundPreview, person: People) => (HTMLElement | false)[]} */
function leftOut({ skipped }, person) {
  return Object.entries(LEFT_OUT).map(([why, sentence]) => {
    const names = skipped.filter(({ reason }) => reason === why).map(({ username }) => person(username).name);
    return names.length > 0 && el("p", { class: "help" }, interpolate(sentence, { names: listOf(names) }));
  });
}

/**
 * Returns the function that shows the form, or hides it, after each change of the party.
 * @param {Party} party
 */
export function offerNextRound(party) {
  /** @type {RoundPreview | null} */
  let plan = null;
  /** @type {Arrangement | null} What the organiser arranged by hand, for as long as it fits. */
  let byHand = null;
  /** @type {string | null} The first of two who are to be swapped. */
  let picked = null;
  let whyRearranged = "";
  /** Who could play when the plan was made. */
  let plannedFor = "";
  let timer = 0;

  /** @param {string} username */
  function pick(username) {
    const other = picked;
    picked = other ? null : username;
    if (plan && other && other !== username) {
      const swapped = (/** @type {string[]} */ list) =>
        list.map((each) => (each === other ? username : each === username ? other : each));
      const tables = plan.tables.map((table) => ({ ...table, usernames: swapped(table.usernames) }));
      plan = { ...plan, tables, byes: swapped(plan.byes) };
      [byHand, whyRearranged] = [arrangementOf(plan), ""];
    }
    draw();
  }

  function seatAfresh() {
    byHand = null;
    preview();
  }

  /** @type {(shown: RoundPreview, person: People) => HTMLElement[]} */
  function tablesOf(shown, person) {
    const chip = (/** @type {string} */ username) =>
      personChip(person(username), { "aria-pressed": username === picked, onclick: () => pick(username) });
    const cards = shown.tables.map(({ usernames, bots }, index) =>
      tableCard(tableTitle(index + 1), usernames.map(chip), { bots }),
    );
    const help = byHand
      ? el("button", { type: "button", class: "button small", onclick: seatAfresh }, gettext("Undo my swaps"))
      : el("span", { class: "help" }, gettext("Tap two names to swap them."));
    return [
      el("p", { class: "row" }, el("strong", {}, summary(shown)), help),
      el("ul", { class: "party-tables" }, cards, byeCard(shown.byes.map(chip), shown.deals > 0)),
    ];
  }

  function draw() {
    start.disabled = !plan;
    find(start, "span").textContent = plan?.walkover
      ? gettext("End the knockout")
      : gettext("Start the round");
    if (!plan) return fill(byId("preview"));
    const person = peopleIn(party.state);
    const walkover = gettext("Only %(name)s is free to play, and would win the knockout by walkover.");
    return fill(
      byId("preview"),
      whyRearranged && el("p", { class: "notice warn", role: "status" }, whyRearranged),
      plan.walkover ? el("p", {}, naming(walkover, person(plan.walkover))) : tablesOf(plan, person),
      leftOut(plan, person),
    );
  }

  /** @param {number} askedBy The timer that fired. A later one makes this answer stale. */
  async function ask(askedBy) {
    const answer = await party.preview({ ...chosenRound(), ...byHand }).catch((refusal) => refusal);
    if (askedBy !== timer) return;
    if (answer.code === "bad_seating" && byHand) {
      const sentence = gettext("Your own seating no longer fits, so the tables are made afresh: %(why)s.");
      whyRearranged = interpolate(sentence, { why: sentenceOf(answer) });
      seatAfresh();
      return;
    }
    if (answer.code === "unreachable" || answer.code === "unavailable") plannedFor = "";
    [plan, picked] = [answer.code ? null : answer, null];
    tell(answer.code && answer);
    draw();
  }

  function preview() {
    start.disabled = true;
    clearTimeout(timer);
    timer = setTimeout(() => ask(timer), TYPING_PAUSE_MS);
  }

  offerStyles(form);
  form.addEventListener("input", preview);
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (!plan) return;
    start.disabled = true;
    try {
      await party.startRound({ ...chosenRound(), ...arrangementOf(plan) });
      [byHand, whyRearranged] = [null, ""];
    } catch (/** @type {any} */ refusal) {
      tell(refusal);
      if (refusal.code === "bad_seating") preview();
      else start.disabled = false;
    }
  });

  let followed = "";
  return (/** @type {boolean} */ mayStart) => {
    const { members, round, contenders, champion } = party.state;
    const lastRound = `${round?.number} ${champion}`;
    if (mayStart && lastRound !== followed) {
      followLastRound(party.state);
      [followed, byHand] = [lastRound, null];
    }
    const players = JSON.stringify([
      lastRound,
      contenders,
      members.map((each) => [each.username, each.sitsOut]),
    ]);
    form.hidden = !mayStart;
    if (mayStart && players !== plannedFor) preview();
    plannedFor = mayStart ? players : "";
  };
}
