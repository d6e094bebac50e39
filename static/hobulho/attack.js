// The attacker's form: a card, a player and a claim, each asked for in turn.

import { avatar, el } from "../dom.js";
import { gettext, interpolate } from "../i18n.js";
import { cardFace, KINDS, NAMES, picture } from "./cards.js";
import { nameOf } from "./story.js";

/** Those to whom the mover may hand a card. */
export function targetsIn(state) {
  const barred = [state.turnUserId, ...(state.pending?.seenBy ?? [])];
  return state.players.filter((player) => !player.isOut && !barred.includes(player.userId));
}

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

function summary(state, { card, targetId, claim }) {
  const sentence =
    card === claim ? gettext("Tell %(name)s the truth: “%(kind)s”") : gettext("Bluff %(name)s: “%(kind)s”");
  return interpolate(sentence, { name: nameOf(state, targetId), kind: NAMES[claim] });
}

/** `onAttack({ targetId, card, claim })`. After a toss the card is the one on the table. */
export function attackForm(state, onAttack) {
  const targets = targetsIn(state);
  const send = el("button", { class: "button brass send", "data-key": "send" });
  const questions = [
    !state.pending &&
      question(
        "card",
        gettext("Your turn! Pick a card to get rid of"),
        state.hand.map((kind) => [kind, cardFace(kind)]),
      ),
    question(
      "targetId",
      state.pending ? gettext("Now hand it on. Who gets it?") : gettext("Who gets it, face down?"),
      targets.map(({ userId, name, isBot }) => [
        userId,
        el("span", { class: "option" }, avatar(name, isBot), el("bdi", {}, name)),
      ]),
      targets.length === 1 && targets[0].userId,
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
  const chosen = () => ({ card: state.pending?.card, ...Object.fromEntries(new FormData(form)) });
  const unanswered = () => questions.find((each) => !each.querySelector(":checked"));

  function guide() {
    const next = unanswered();
    for (const each of questions) each.classList.toggle("next", each === next);
    send.textContent = next ? gettext("Hand it over") : summary(state, chosen());
    send.setAttribute("aria-disabled", Boolean(next));
  }

  function onsubmit(event) {
    event.preventDefault();
    if (unanswered()) unanswered().querySelector("input").focus();
    else onAttack(chosen());
  }

  guide();
  return form;
}
