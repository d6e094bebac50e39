// The chat panel: beside the table on a wide screen, a drawer with an unread count on a narrow one.

import { callApi } from "../api.js";
import { el } from "../dom.js";
import { toast } from "../toasts.js";
import { sound } from "./sounds.js";

const KEPT_LINES = 200;
const PREVIEW_CHARACTERS = 80;

const panel = document.getElementById("chat");
const log = document.getElementById("chat-log");
const form = document.getElementById("chat-form");
const toggle = document.getElementById("chat-toggle");
const unread = document.getElementById("chat-unread");

function line({ name, message, isMine }) {
  return el(
    "p",
    { class: ["chat-line", isMine && "mine"] },
    el("bdi", {}, name),
    " ",
    el("span", {}, message),
  );
}

function append(...lines) {
  const wasAtEnd = log.scrollHeight - log.scrollTop - log.clientHeight < 40;
  log.append(...lines);
  while (log.children.length > KEPT_LINES) log.firstElementChild.remove();
  if (wasAtEnd) log.scrollTop = log.scrollHeight;
}

function setOpen(isOpen) {
  panel.classList.toggle("open", isOpen);
  toggle.setAttribute("aria-expanded", isOpen);
  unread.textContent = "";
  log.scrollTop = log.scrollHeight;
  (isOpen ? (form?.elements.message ?? log) : toggle).focus();
}

export function openChat(room, say) {
  let heard = 0;

  toggle.addEventListener("click", () => setOpen(!panel.classList.contains("open")));
  document.getElementById("chat-close").addEventListener("click", () => setOpen(false));
  panel.addEventListener("keydown", ({ key, isComposing }) => {
    if (key === "Escape" && !isComposing) setOpen(false);
  });
  form?.addEventListener("submit", async (event) => {
    event.preventDefault();
    const input = form.elements.message;
    const text = input.value.trim();
    if (!text) return;
    input.value = "";
    const answer = await say(text);
    const wasRefused = answer?.type === "error" || answer?.data?.response?.success === "false";
    if (wasRefused && !input.value) input.value = text;
  });

  return {
    /** Show a line that somebody said: { name, message, isMine }. */
    add(said) {
      heard += 1;
      append(line(said));
      if (said.isMine) return;
      sound("chat");
      if (panel.offsetParent) return;
      unread.textContent = Math.min(Number(unread.textContent) + 1, 99);
      const letters = [...said.message];
      const preview = letters.slice(0, PREVIEW_CHARACTERS).join("");
      toast(`${said.name}: ${preview}${letters.length > PREVIEW_CHARACTERS ? "…" : ""}`);
    },

    /** Fetch what was said before this page came, or while it was away. */
    async catchUp() {
      if (room.watching && room.isLocked) return;
      const heardBefore = heard;
      const { data } = await callApi("GET", `rooms/${room.roomId}/chat`);
      if (!data) return;
      // A line that arrived meanwhile may or may not be in the reply; only a fresh one is sure to hold it once.
      if (heard !== heardBefore) return this.catchUp();
      log.replaceChildren();
      append(...data.messages.map((said) => line({ ...said, isMine: said.name === room.name })));
    },
  };
}
