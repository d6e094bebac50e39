// The chat: what was said, and one's own lines until the server has them.

import { newRequestId } from "../client/connection.js";
import { el, fill, icon } from "../dom.js";
import { sentenceOf } from "../hall.js";
import { gettext } from "../i18n.js";
import { sound } from "../sounds.js";
import { toast } from "../toasts.js";
import { countUnread, following } from "./panel.js";

const KEPT_LINES = 200;
const MOST_UNSENT = 20;
const PREVIEW_CHARACTERS = 80;

const log = document.getElementById("chat-log");
const outbox = document.getElementById("chat-outbox");
const form = document.getElementById("chat-form");

function preview({ name, message }) {
  const letters = [...message];
  const start = letters.slice(0, PREVIEW_CHARACTERS).join("");
  toast(`\u2068${name}\u2069: ${start}${letters.length > PREVIEW_CHARACTERS ? "…" : ""}`);
}

/** A line waits under the log until it is accepted. Sent again under the same id, it is still said only once. */
async function send(say, message, requestId = newRequestId(), line = el("p", { class: "chat-line mine" })) {
  const text = el("span", { class: "said" }, message);
  fill(line, text, el("small", { class: "sending" }, gettext("Sending…")));
  if (!line.isConnected) outbox.append(line);
  try {
    await say(message, { requestId });
    line.remove();
  } catch (refusal) {
    const again = { class: "button small", onclick: () => send(say, message, requestId, line) };
    const drop = {
      class: "button small quiet",
      "aria-label": gettext("Delete"),
      onclick: () => line.remove(),
    };
    const why = el(
      "small",
      { class: "errorlist", role: "alert" },
      gettext("Not sent"),
      " · ",
      sentenceOf(refusal),
    );
    fill(line, text, why, el("button", again, gettext("Send again")), el("button", drop, icon("close")));
    if (countUnread()) toast(gettext("Your message was not sent."), "bad");
  }
}

function takeLines(say) {
  const offer = (message) => {
    const hasRoom = outbox.children.length < MOST_UNSENT;
    if (hasRoom) send(say, message);
    else toast(gettext("Your message was not sent."), "bad");
    return hasRoom;
  };
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const input = form.elements.message;
    if (input.value.trim() && offer(input.value.trim())) input.value = "";
  });
  for (const phrase of document.querySelectorAll("#chat-phrases button")) {
    phrase.addEventListener("click", () => offer(phrase.textContent));
  }
}

/** `me` is the viewer's username. `named(line)` tells namesakes apart, and `onPerson` hears of a tap on a name. */
export function openChat({ me, say, named = (line) => line, onPerson }) {
  let lines = [];
  const drawn = new WeakMap();
  const isMine = (line) => line.isMine ?? (Boolean(me) && line.username === me);

  function element(line) {
    const speaker = named(line);
    if (drawn.get(line)?.name === speaker.name) return drawn.get(line).element;
    const name = el("bdi", {}, speaker.name);
    const choose = { class: "speaker", type: "button", onclick: () => onPerson(speaker) };
    const made = el(
      "p",
      { class: ["chat-line", isMine(line) && "mine"] },
      onPerson && line.username && !isMine(line)
        ? el("button", choose, name)
        : el("span", { class: "speaker" }, name),
      " ",
      el("span", { class: "said" }, line.message),
      line.aside && el("small", {}, gettext("to watchers only")),
    );
    drawn.set(line, { name: speaker.name, element: made });
    return made;
  }

  // Lines that are there already are left alone, or a screen reader would read them all again.
  function draw() {
    lines = lines.slice(-KEPT_LINES);
    const wanted = lines.map(element);
    following(log, () => {
      for (const shown of [...log.children]) if (!wanted.includes(shown)) shown.remove();
      wanted.forEach((each, place) => {
        if (log.children[place] !== each) log.insertBefore(each, log.children[place] ?? null);
      });
    });
  }

  const isKnown = ({ id }) => id !== undefined && lines.some((line) => line.id === id);

  if (form) takeLines(say);
  return {
    draw,
    speakers: () => lines,
    add(line) {
      if (isKnown(line)) return;
      lines.push(line);
      draw();
      if (isMine(line)) return;
      sound("chat");
      if (countUnread()) preview(named(line));
    },
    /** Take in what was said before this page came, or while it was away. */
    catchUp(history) {
      lines = [...lines, ...history.filter((line) => !isKnown(line))].sort((a, b) => a.id - b.id);
      draw();
    },
    keepOnly(isKept) {
      lines = lines.filter(isKept);
      draw();
    },
  };
}
