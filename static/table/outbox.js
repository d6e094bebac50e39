// One's own lines of chat until the server has them. They outlive a reload of the page.

/** @import { ChatLine } from "gamehall-client" */
import { newRequestId } from "../client/connection.js";
import { byId, el, fill, icon, pageData } from "../dom.js";
import { hall, sentenceOf } from "../hall.js";
import { gettext } from "../i18n.js";
import { toast } from "../toasts.js";
import { countUnread } from "./panel.js";

/** @typedef {(message: string, how: { requestId: string }) => Promise<unknown>} Say */
/** @typedef {{ message: string, requestId: string, at: number }} Unsent */

const MOST_UNSENT = 20;
const CLOCK_ERROR_MS = 2000;

/** @param {Say} say */
export function openOutbox(say) {
  const { roomId, partyId, username } = pageData("room-data");
  const storageKey = `unsent:${roomId ?? partyId}:${username}`;
  /** @type {Map<Unsent, HTMLElement>} */
  const waiting = new Map();
  const store = () => sessionStorage.setItem(storageKey, JSON.stringify([...waiting.keys()]));

  /** @param {Unsent} line */
  function add(line) {
    waiting.set(line, byId("chat-outbox").appendChild(el("p", { class: "chat-line mine" })));
    store();
  }

  /** @param {Unsent} line */
  function remove(line) {
    waiting.get(line)?.remove();
    waiting.delete(line);
    store();
  }

  /**
   * @param {Unsent} line
   * @param {HTMLElement[]} status
   */
  function draw(line, ...status) {
    const element = waiting.get(line);
    if (element) fill(element, el("span", { class: "said", dir: "auto" }, line.message), status);
  }

  /**
   * @param {Unsent} line
   * @param {string} [why]
   */
  function drawUnsent(line, why) {
    const drop = {
      class: "button small quiet",
      "aria-label": gettext("Delete"),
      onclick: () => remove(line),
    };
    draw(
      line,
      el("small", { class: "errorlist", role: "alert" }, gettext("Not sent"), why && ` · ${why}`),
      el("button", { class: "button small", onclick: () => send(line) }, gettext("Send again")),
      el("button", drop, icon("close")),
    );
  }

  function pointOut() {
    if (countUnread()) toast(gettext("Your message was not sent."), "bad");
  }

  /** @param {Unsent} line Sent again under the same id, it is still said only once. */
  async function send(line) {
    draw(line, el("small", { class: "sending" }, gettext("Sending…")));
    try {
      await say(line.message, { requestId: line.requestId });
      remove(line);
    } catch (refusal) {
      drawUnsent(line, sentenceOf(refusal));
      pointOut();
    }
  }

  /** @type {Unsent[]} */
  const restored = JSON.parse(sessionStorage.getItem(storageKey) ?? "[]");
  for (const line of restored) {
    add(line);
    drawUnsent(line);
  }

  return {
    /** @param {string} message Returns whether there was room for it. */
    offer(message) {
      if (waiting.size >= MOST_UNSENT) {
        toast(gettext("Your message was not sent."), "bad");
        return false;
      }
      const line = { message, requestId: newRequestId(), at: hall.now() };
      add(line);
      send(line);
      return true;
    },
    /** @param {Pick<ChatLine, "message" | "at">[]} said One's own lines. Some may have arrived just before a reload. */
    reconcile(said) {
      for (const line of restored.splice(0)) {
        if (said.some(({ message, at }) => message === line.message && at > line.at - CLOCK_ERROR_MS))
          remove(line);
        else pointOut();
      }
    },
  };
}
