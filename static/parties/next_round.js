// The organiser's form: the next game, the tables that it would make, and swapping people between them.

import { el, fill } from "../dom.js";
import { sentenceOf } from "../hall.js";
import { gettext, interpolate, listOf, ngettext } from "../i18n.js";
import { peopleIn, personChip, tableCard } from "./parts.js";

const TYPING_PAUSE_MS = 200;
const LEFT_OUT = {
  sitsOut: gettext("Sitting out: %(names)s."),
  missing: gettext("Missing: %(names)s."),
  seatedElsewhere: gettext("At another table: %(names)s."),
  knockedOut: gettext("Knocked out: %(names)s."),
};

const form = document.getElementById("next-round");
const [problem, start, shown] = ["[role=status]", "#start", "#preview"].map((part) =>
  form.querySelector(part),
);

/** A game's own form calls the size of its table `maxPlayers`. */
function choice() {
  for (const options of form.querySelectorAll("fieldset")) {
    options.hidden = options.disabled = options.dataset.game !== form.elements.gameId.value;
  }
  const { maxPlayers: tableSize, ...rest } = Object.fromEntries(new FormData(form));
  return { ...rest, tableSize };
}

function tell(refusal) {
  Object.assign(problem, { textContent: refusal ? sentenceOf(refusal) : "", hidden: !refusal });
}

function summary({ tables }) {
  const [count, bots] = [tables.length, tables.reduce((sum, table) => sum + table.bots, 0)];
  const parts = [
    interpolate(ngettext("%(count)s table", "%(count)s tables", count), { count }),
    bots > 0 && interpolate(ngettext("%(count)s bot", "%(count)s bots", bots), { count: bots }),
  ];
  return parts.filter(Boolean).join(" · ");
}

function leftOut({ skipped }, person) {
  return Object.entries(LEFT_OUT).map(([why, sentence]) => {
    const names = skipped.filter(({ reason }) => reason === why).map(({ username }) => person(username).name);
    return names.length > 0 && el("p", { class: "help" }, interpolate(sentence, { names: listOf(names) }));
  });
}

/** Returns the function that shows the form, or hides it, after each change of the party. */
export function offerNextRound(party) {
  let plan = null;
  let picked = null;
  let company = "";
  let timer;

  function swapWith(username) {
    const swapped = (list) =>
      list.map((each) => (each === picked ? username : each === username ? picked : each));
    if (picked) {
      plan.tables = plan.tables.map((table) => ({ ...table, usernames: swapped(table.usernames) }));
      plan.byes = swapped(plan.byes);
    }
    picked = picked ? null : username;
    draw();
  }

  function draw() {
    start.disabled = !plan;
    if (!plan) return fill(shown);
    const person = peopleIn(party.state);
    const chip = (username) =>
      personChip(person(username), {
        "aria-pressed": username === picked,
        onclick: () => swapWith(username),
      });
    const cards = plan.tables.map(({ usernames, bots }, index) =>
      tableCard(index + 1, usernames.map(chip), bots),
    );
    return fill(
      shown,
      el(
        "p",
        {},
        el("strong", {}, summary(plan)),
        " ",
        el("span", { class: "help" }, gettext("Tap two names to swap them.")),
      ),
      el(
        "ul",
        { class: "party-tables" },
        cards,
        plan.byes.length > 0 && tableCard(null, plan.byes.map(chip), 0),
      ),
      leftOut(plan, person),
    );
  }

  function preview() {
    const asked = choice();
    const settle = (mine, planned, refusal) => {
      if (mine !== timer) return;
      [plan, picked] = [planned, null];
      if (refusal?.code === "unreachable" || refusal?.code === "unavailable") company = "";
      tell(refusal);
      draw();
    };
    start.disabled = true;
    clearTimeout(timer);
    const mine = setTimeout(() => {
      party.preview(asked).then(
        (planned) => settle(mine, planned),
        (refusal) => settle(mine, null, refusal),
      );
    }, TYPING_PAUSE_MS);
    timer = mine;
  }

  form.addEventListener("input", preview);
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    start.disabled = true;
    try {
      await party.startRound({
        ...choice(),
        tables: plan.tables.map((table) => table.usernames),
        byes: plan.byes,
      });
    } catch (refusal) {
      tell(refusal);
      if (refusal.code === "bad_seating") preview();
      else start.disabled = false;
    }
  });

  return (mayStart) => {
    const { members, round, bracket, champion } = party.state;
    const now = mayStart
      ? JSON.stringify([round?.number, members.map((each) => [each.username, each.sitsOut])])
      : "";
    if (mayStart && form.hidden && round) {
      form.elements.gameId.value = round.gameId;
      form.elements.seating.value = bracket.length && champion ? "mixed" : round.seating;
    }
    form.hidden = !mayStart;
    if (mayStart && now !== company) preview();
    company = now;
  };
}
