// Making a move: a hand, a line that names the selection before it is played, and the buttons.

import { el, icon } from "../dom.js";
import { gettext, interpolate } from "../i18n.js";
import { announce } from "../toasts.js";
import { beats, classify } from "./combinations.js";
import { Hand } from "./hand.js";
import { playName } from "./names.js";

/** What to say of a selection, and whether it may be played. */
function judge(cards, { toBeat, rules, isMyTurn, mustPass, shouldPass }) {
  if (!cards.length) {
    if (!isMyTurn) return { text: "" };
    if (shouldPass) return { text: gettext("The hint is to pass.") };
    if (mustPass) return { text: gettext("Your turn: nothing you hold beats it") };
    return { text: toBeat ? gettext("Your turn: beat it, or pass") : gettext("Your turn: lead anything") };
  }
  const made = rules.classify(cards);
  if (!made && classify(cards, true))
    return { text: gettext("In this room a trio needs one single"), tone: "bad" };
  if (!made) return { text: gettext("These cards make no play"), tone: "bad" };
  const play = playName(cards);
  if (!toBeat) return { text: play, tone: "good" };
  if (beats(made, rules.classify(toBeat) ?? classify(toBeat, true))) {
    return { text: interpolate(gettext("%(play)s beats the table"), { play }), tone: "good" };
  }
  return { text: interpolate(gettext("%(play)s does not beat the table"), { play }), tone: "bad" };
}

// Never `disabled`: that would throw the keyboard's focus away at the end of each turn.
function button(look, shortcut, action, ...label) {
  const onclick = () => element.getAttribute("aria-disabled") === "true" || action();
  const element = el("button", { class: ["button", look], type: "button", onclick }, label);
  if (shortcut) element.setAttribute("aria-keyshortcuts", shortcut);
  return element;
}

/** Put `element` near the player, and call `offer` with every state. `rules` are `classify` and `canBeat`. */
export function createMoves(table, rules) {
  let turn = { rules, toBeat: null, isMyTurn: false, mustPass: false };
  let hints = null;
  const onPlay = (cards) => table.move({ kind: "play", cards });
  const onPass = async () => (await table.move({ kind: "pass" })) && hand.select([]);
  const verdict = el("p", { class: "verdict", role: "status" });
  const hint = button("hint", "H", nextHint, icon("hint"), gettext("Hint"));
  const pass = button("", "P", () => onPass(), gettext("Pass"));
  const play = button("brass", null, () => onPlay(hand.selected), gettext("Play"));
  const hand = new Hand({ onChange: refresh, onSubmit: submit });
  const buttons = el("div", { class: "move-buttons" }, hint, pass, play);
  const element = el("div", { class: "moves" }, verdict, buttons, hand.element);

  function refresh() {
    const { text, tone } = judge(hand.selected, turn);
    if (verdict.textContent !== text) verdict.textContent = text;
    verdict.dataset.tone = tone ?? "";
    element.classList.toggle("my-turn", turn.isMyTurn);
    pass.classList.toggle("brass", turn.mustPass || turn.shouldPass === true);
    hint.hidden = !table.mayHint;
    hint.setAttribute("aria-disabled", !turn.isMyTurn);
    pass.setAttribute("aria-disabled", !turn.isMyTurn || !turn.toBeat);
    play.setAttribute("aria-disabled", !turn.isMyTurn || tone !== "good");
  }

  /** The bot's choice first, and then each other answer in turn. */
  async function nextHint() {
    const asked = turn;
    if (!hints) {
      const [best, legal] = await Promise.all([table.hint(), table.legal()]);
      if (!best || turn !== asked) return;
      const keyOf = ({ cards = [] }) =>
        cards
          .map(({ value }) => value)
          .sort()
          .join();
      hints = [best, ...legal.filter((move) => move.cards && keyOf(move) !== keyOf(best))];
    }
    const { cards = [] } = hints[0];
    hints.push(hints.shift());
    turn.shouldPass = !cards.length;
    hand.select(cards);
  }

  function submit() {
    if (play.getAttribute("aria-disabled") === "false") onPlay(hand.selected);
    else announce(turn.isMyTurn ? verdict.textContent : gettext("It is not your turn."));
  }

  element.addEventListener("keydown", ({ key, ctrlKey, metaKey, altKey, repeat }) => {
    const pressed = { h: hint, p: pass }[key.toLowerCase()];
    if (pressed && !pressed.hidden && !(ctrlKey || metaKey || altKey || repeat)) pressed.click();
  });

  return {
    element,
    hand,
    offer({ hand: cards, lastPlay }, isMyTurn) {
      const toBeat = lastPlay && lastPlay.seat !== table.seat ? lastPlay.cards : null;
      const key = JSON.stringify([cards, toBeat, isMyTurn]);
      if (key !== turn.key) {
        const made = toBeat && (rules.classify(toBeat) ?? classify(toBeat, true));
        turn = {
          key,
          rules,
          toBeat,
          isMyTurn,
          mustPass: isMyTurn && toBeat !== null && !rules.canBeat(cards, made),
        };
        hints = null;
      }
      hand.hold(cards);
      refresh();
    },
  };
}
