// The attacker's form: a card, a player and a claim, each asked for in turn.

import { avatar, el } from "../dom.js";
import { gettext, interpolate } from "../i18n.js";
import { cardFace, KINDS, NAMES, picture, tally } from "./cards.js";

function question(name, text, options, chosen) {
  const choice = ([value, ...looks], index) => {
    const input = { type: "radio", name, value, checked: value === chosen, "data-key": `${name} ${index}` };
    return el("label", { class: "choice" }, el("input", input), looks);
  };
  return el(
    "fieldset",
    { class: `question ask-${name}` },
    el("legend", {}, text),
    el("div", { class: name === "card" ? "hand" : "choices" }, options.map(choice)),
  );
}

function summary(table, { card, target, claim }) {
  const sentence =
    card === claim ? gettext("Tell %(name)s the truth: “%(kind)s”") : gettext("Bluff %(name)s: “%(kind)s”");
  return interpolate(sentence, { name: table.name(target), kind: NAMES[claim] });
}

/** After a toss the card is the one on the table. */
export function attackForm(table, view) {
  const targets = view.targets.map((seat) => table.player(seat));
  const send = el("button", { class: "button brass send", "data-key": "send" });
  const questions = [
    !view.pending &&
      question(
        "card",
        gettext("Your turn! Pick a card to get rid of"),
        tally(view.hand).map(([kind, count]) => [kind, cardFace(kind, count)]),
      ),
    question(
      "target",
      view.pending ? gettext("Now hand it on. Who gets it?") : gettext("Who gets it, face down?"),
      targets.map(({ seat, username, name, isBot }) => [
        seat,
        el("span", { class: "option" }, avatar(name, isBot, username), el("bdi", {}, name)),
      ]),
      targets.length === 1 && targets[0].seat,
    ),
    question(
      "claim",
      gettext("What do you say it is? You may lie"),
      KINDS.map((kind) => [
        kind,
        el("span", { class: "option", "data-kind": kind }, picture(kind), NAMES[kind]),
      ]),
    ),
  ].filter(Boolean);
  const form = el("form", { class: "attack", onchange: guide, onsubmit }, questions, send);
  const chosen = () => Object.fromEntries(new FormData(form));
  const unanswered = () => questions.find((each) => !each.querySelector(":checked"));

  function guide() {
    const next = unanswered();
    for (const each of questions) {
      each.classList.toggle("next", each === next);
      each.classList.toggle("answered", Boolean(each.querySelector(":checked")));
    }
    send.textContent = next
      ? gettext("Hand it over")
      : summary(table, { card: view.pending?.card, ...chosen() });
    send.setAttribute("aria-disabled", Boolean(next));
  }

  function onsubmit(event) {
    event.preventDefault();
    if (unanswered()) unanswered().querySelector("input").focus();
    else table.move({ kind: "attack", ...chosen() });
  }

  guide();
  return form;
}
