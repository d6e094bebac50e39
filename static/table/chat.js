// The chat: what was said, and the box to say more in.

/** @import { Person } from "./shell.js" */
import { byId, el, find } from "../dom.js";
import { gettext, interpolate } from "../i18n.js";
import { once } from "../once.js";
import { sound } from "../sounds.js";
import { toast } from "../toasts.js";
import { openOutbox } from "./outbox.js";
import { countUnread, following } from "./panel.js";

/** @typedef {Person & { id: number, username: string | null, message: string, at: number, aside?: boolean }} Line */

const KEPT_LINES = 200;
const PREVIEW_CHARACTERS = 80;

const log = byId("chat-log");

/** @param {Line} line */
function preview({ name, message }) {
  const letters = [...message];
  const start = letters.slice(0, PREVIEW_CHARACTERS).join("");
  toast(
    interpolate("%(name)s: %(text)s", {
      name,
      text: letters.length > PREVIEW_CHARACTERS ? `${start}…` : start,
    }),
  );
}

/** @param {(message: string) => boolean} offer */
function takeLines(offer) {
  byId("chat-form").addEventListener("submit", (event) => {
    event.preventDefault();
    const input = find(byId("chat-form"), "input");
    if (input.value.trim() && offer(input.value.trim())) input.value = "";
  });
  for (const phrase of document.querySelectorAll("#chat-phrases button")) {
    phrase.addEventListener(
      "click",
      once(async () => offer(phrase.textContent ?? "")),
    );
  }
  for (const control of document.querySelectorAll("#chat-form *, #chat-phrases *"))
    control.removeAttribute("disabled");
}

/**
 * @param {object} options
 * @param {string | null} options.me The viewer's username.
 * @param {import("./outbox.js").Say} options.say
 * @param {(line: Line) => Line} [options.named] Tells namesakes apart.
 * @param {(speaker: Line) => void} [options.onPerson] Hears of a tap on a name.
 */
export function openChat({ me, say, named = (line) => line, onPerson }) {
  /** @type {Line[]} */
  let lines = [];
  let hasHistory = false;
  const outbox = openOutbox(say);
  /** @type {WeakMap<Line, { name: string, element: HTMLElement }>} */
  const drawn = new WeakMap();
  /** @param {Line} line */
  const isMine = (line) => Boolean(me) && line.username === me;

  /** @param {Line} line */
  function element(line) {
    const speaker = named(line);
    const earlier = drawn.get(line);
    if (earlier?.name === speaker.name) return earlier.element;
    const name = el("bdi", {}, speaker.name);
    const choose = { class: "speaker", type: "button", onclick: () => onPerson?.(speaker) };
    const made = el(
      "p",
      { class: ["chat-line", isMine(line) && "mine"] },
      onPerson && line.username && !isMine(line)
        ? el("button", choose, name)
        : el("span", { class: "speaker" }, name),
      " ",
      el("span", { class: "said", dir: "auto" }, line.message),
      line.aside && el("small", {}, gettext("to watchers only")),
    );
    drawn.set(line, { name: speaker.name, element: made });
    return made;
  }

  // Lines that are there already are left alone, or a screen reader would read them all again.
  function draw() {
    lines = lines.slice(-KEPT_LINES);
    /** @type {Element[]} */
    const wanted = lines.map(element);
    following(log, () => {
      for (const shown of [...log.children]) if (!wanted.includes(shown)) shown.remove();
      wanted.forEach((each, place) => {
        if (log.children[place] !== each) log.insertBefore(each, log.children[place] ?? null);
      });
    });
  }

  /** @param {Line} line */
  const isKnown = ({ id }) => lines.some((line) => line.id === id);

  /** @param {Line[]} arrived */
  function pointOut(arrived) {
    const others = arrived.filter((line) => !isMine(line));
    if (!others.length) return;
    sound("chat");
    if (countUnread(others.length)) preview(named(others[others.length - 1]));
  }

  if (me) takeLines(outbox.offer);
  return {
    draw,
    speakers: () => lines,
    /** @param {Line} line */
    add(line) {
      if (isKnown(line)) return;
      lines.push(line);
      draw();
      pointOut([line]);
    },
    /**
     * Take in what was said before this page came, or while it was away.
     * @param {Line[]} history
     */
    catchUp(history) {
      const missed = history.filter((line) => !isKnown(line));
      lines = [...lines, ...missed].sort((a, b) => a.id - b.id);
      draw();
      if (hasHistory) pointOut(missed.filter((line) => lines.includes(line)));
      hasHistory = true;
      outbox.reconcile(history.filter(isMine));
    },
    /** @param {(line: Line) => boolean} isKept */
    keepOnly(isKept) {
      lines = lines.filter(isKept);
      draw();
    },
  };
}
