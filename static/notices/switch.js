// The button that turns pushes on and off (notices/switch.html), and the choice of their kinds.

import { Refusal } from "../client/refusal.js";
import { byId, find } from "../dom.js";
import { accepted, hall, sentenceOf } from "../hall.js";
import { gettext } from "../i18n.js";
import { once } from "../once.js";
import { toast } from "../toasts.js";
import { isOn, obstacle, turnOff, turnOn } from "./push.js";

const panel = byId("push-switch");
const button = find(panel, "button");
const status = find(panel, "[role=status]");
// In the lobby it is only an offer, which shows while it can be taken.
const isOffer = "offer" in panel.dataset;
let on = false;

async function draw(failure = "") {
  const problem = obstacle();
  on = !problem && (await isOn());
  button.hidden = Boolean(problem);
  button.classList.toggle("primary", !on && !isOffer);
  button.textContent = on ? gettext("Turn notifications off") : gettext("Turn notifications on");
  const state = on ? gettext("Notifications are on for this device.") : "";
  status.textContent = problem ?? (failure || state);
  panel.hidden = isOffer && (on || Boolean(problem));
}

async function toggle() {
  try {
    await (on ? turnOff() : turnOn());
    await draw();
    if (panel.hidden) toast(status.textContent ?? "");
  } catch (error) {
    const unreachable = gettext("The browser could not reach its notification service. Try again later.");
    await draw(error instanceof Refusal ? sentenceOf(error) : unreachable);
  }
}

button.addEventListener("click", once(toggle));
draw();

const boxes = [.../** @type {NodeListOf<HTMLInputElement>} */ (document.querySelectorAll("[name=pushKind]"))];
for (const box of boxes)
  box.addEventListener("change", async () => {
    const kinds = boxes.filter((each) => each.checked).map((each) => /** @type {any} */ (each.value));
    if (await accepted(hall.choosePushKinds(kinds))) toast(gettext("Saved."));
    else box.checked = !box.checked;
  });
