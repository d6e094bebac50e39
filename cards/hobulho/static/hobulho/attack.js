// The attacker's form: a card, a player and a claim, each asked for in turn.

/** @import { Attack, Table, View } from "./types.js" */
import { avatar, el } from "../dom.js";
import { gettext, interpolate } from "../i18n.js";
import { cardFace, KINDS, NAMES, picture, tally } from "./cards.js";

/** @type {(name: string, text: string, options: [value: string, look: Element][], chosen?: string) => Element} */
function question(name, text, options, chosen) {
  /** @type {(option: [string, Element], index: number) => Element} */
  const choice = ([value, look], index) => {
    const input = { type: "radio", name, value, checked: value === chosen, "data-key": `${name} ${index}` };
    return el("label", { class: "choice" }, el("input", input), look);
  };
  return el(
    "fieldset",
    { class: `question ask-${name}` },
    el("legend", {}, text),
    el("div", { class: name === "card" ? "hand" : "choices" }, options.map(choice)),
  );
}

/** @type {(table: Table, attack: Attack) => string} */
function summary(table, { card, target, claim }) {
  const sentence =
    card === claim ? gettext("Tell %(name)s the truth: “%(kind)s”") : gettext("Bluff %(name)s: “%(kind)s”");
  return interpolate(sentence, { name: table.name(target), kind: NAMES[claim] });
}

/**
 * After a toss the card is the one on the table.
 * @type {(table: Table, view: View) => Element}
 */
export function attackForm(table, view) {
  const targets = view.targets.flatMap((seat) => table.player(seat) ?? []);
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
        el("span", { class: "option" }, avatar(name, isBot, username ?? name), el("bdi", {}, name)),
      ]),
      targets.length === 1 ? targets[0].seat : undefined,
    ),
    question(
      "claim",
      gettext("What do you say it is? You may lie"),
      KINDS.map((kind) => [
        kind,
        el("span", { class: "option", "data-kind": kind }, picture(kind), NAMES[kind]),
      ]),
    ),
  ].filter((each) => each !== false);
  const form = el("form", { class: "attack", onchange: showProgress, onsubmit }, questions, send);
  const chosen = () => /** @type {Attack} */ ({ kind: "attack", ...Object.fromEntries(new FormData(form)) });
  const unanswered = () => questions.find((each) => !each.querySelector(":checked"));

  function showProgress() {
    const next = unanswered();
    for (const each of questions) {
      each.classList.toggle("next", each === next);
      each.classList.toggle("answered", Boolean(each.querySelector(":checked")));
    }
    send.textContent = next
      ? gettext("Hand it over")
      : summary(table, { card: view.pending?.card, ...chosen() });
    send.setAttribute("aria-disabled", String(Boolean(next)));
  }

  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    const next = unanswered();
    if (next) next.querySelector("input")?.focus();
    else table.move(chosen());
  }

  showProgress();
  return form;
}
