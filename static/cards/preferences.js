// Each player's own settings for the card table, which their browser keeps.

import { openDialog } from "../dialogs.js";
import { el } from "../dom.js";
import { gettext } from "../i18n.js";

/** @import { Table } from "./table.js" */

/** @type {(key: string, usual: boolean) => { isOn: boolean }} */
const setting = (key, usual) => ({
  get isOn() {
    return JSON.parse(localStorage.getItem(`cards:${key}`) ?? String(usual));
  },
  set isOn(value) {
    localStorage.setItem(`cards:${key}`, String(value));
  },
});

export const highOnLeft = setting("highOnLeft", document.documentElement.lang.startsWith("zh"));
export const speech = setting("speech", false);

/**
 * A quick pass tells people something, so the choice made against bots is kept apart from that among people.
 * @param {Table} table
 */
export function autoPass(table) {
  const isAlone = table.players().every(({ seat, isBot }) => isBot || seat === table.seat);
  return isAlone ? setting("autoPassWithBots", true) : setting("autoPass", false);
}

/**
 * Say a play in the browser's own voice, at a pitch of each seat's own.
 * @param {string} words
 * @param {number} place
 */
export function speak(words, place) {
  if (!speech.isOn) return;
  // A voice that has fallen behind the table drops what it had still to say.
  if (speechSynthesis.pending) speechSynthesis.cancel();
  const voice = { lang: document.documentElement.lang, rate: 1.15, pitch: [1, 1.3, 0.75, 1.15][place % 4] };
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(words), voice));
}

// An iPhone lets a page speak only once it has done so in answer to a tap.
document.addEventListener("click", () => speak("", 0), { once: true });

/**
 * @param {Table} table
 * @param {{ hasPassing: boolean, onChange: () => void }} options
 */
export function openPreferences(table, { hasPassing, onChange }) {
  /** @type {(chosen: { isOn: boolean }, label: string, help?: string) => HTMLElement} */
  function choice(chosen, label, help) {
    const onchange = () => {
      chosen.isOn = !chosen.isOn;
      if (chosen === speech) speak(label, 0);
      onChange();
    };
    const box = el("input", { type: "checkbox", checked: chosen.isOn, onchange });
    return el(
      "div",
      {},
      el("label", { class: "check" }, box, label),
      help && el("p", { class: "help" }, help),
    );
  }

  const choices = [
    choice(highOnLeft, gettext("High cards on the left")),
    "speechSynthesis" in window && choice(speech, gettext("Speak the plays")),
    hasPassing &&
      choice(
        autoPass(table),
        gettext("Pass for me when nothing I hold beats the play"),
        gettext("The others may notice, and learn something about your hand."),
      ),
  ];
  openDialog(gettext("Your preferences"), el("div", { class: "dialog-body stack" }, choices));
}
