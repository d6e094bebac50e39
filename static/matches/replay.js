// The replay page: joins the stage to the controls, the list of steps and the address bar.

/** @import { Replay } from "gamehall-client" */
import { callApi } from "../api.js";
import { byId, el, fill, icon, pageData, targetOf } from "../dom.js";
import { gettext, interpolate } from "../i18n.js";
import { toast } from "../toasts.js";
import { createMoments, elapsed, markNote } from "./moments.js";
import { createPlayback } from "./playback.js";
import { createStage } from "./stage.js";

// Safari allows a page 100 changes of address in 10 seconds, and one drag of the scrubber makes more.
const ADDRESS_DELAY_MS = 150;

const [felt, caption, toggle] = ["stage", "caption", "toggle"].map((id) => byId(id));
const scrubber = /** @type {HTMLInputElement} */ (byId("scrubber"));
const speed = /** @type {HTMLSelectElement} */ (byId("speed"));
/** @type {Replay} */
const replay = pageData("replay");
const { steps } = replay;
/** @type {Map<number, string>} By step. */
const marks = new Map();
const last = steps.length - 1;
// An admin who looks into a running match wants the hands as they are now.
const firstShown = replay.endedAt ? 0 : last;

felt.replaceChildren();
const stage = await createStage(felt, steps);
const moments = createMoments(byId("moments"), steps, (index) => playback.seek(index));
const playback = createPlayback(steps, {
  isRealtime: stage.isRealtime,
  onStep: show,
  onBetween: stage.drawBetween,
  onToggle: showToggle,
});
let addressTimer = 0;

function address() {
  return new URL(`?step=${playback.index}`, location.href).href;
}

/** @param {number} index */
function show(index) {
  stage.draw(index);
  const moment = moments.before(index + 1);
  const [{ text }, mark] = [steps[moment], marks.get(moment)];
  moments.show(moment);
  fill(caption, el("bdi", {}, text), mark && markNote(mark));
  scrubber.valueAsNumber = index;
  scrubber.setAttribute(
    "aria-valuetext",
    interpolate(gettext("Step %(index)s of %(last)s"), { index, last }),
  );
  byId("elapsed").textContent = `${elapsed(steps, index)} / ${elapsed(steps, last)}`;
  byId("previous").setAttribute("aria-disabled", String(index === 0));
  byId("next").setAttribute("aria-disabled", String(index === last));
}

/** @param {boolean} isPlaying */
function showToggle(isPlaying) {
  fill(toggle, icon(isPlaying ? "pause" : "play"));
  toggle.setAttribute("aria-label", isPlaying ? gettext("Pause") : gettext("Play the replay"));
  caption.setAttribute("aria-live", isPlaying ? "off" : "polite");
  clearTimeout(addressTimer);
  addressTimer = setTimeout(() => history.replaceState(null, "", address()), ADDRESS_DELAY_MS);
}

async function showMarks() {
  const { data } = await callApi("GET", `matches/${replay.id}/marks`);
  for (const { step, text } of data?.marks ?? []) {
    marks.set(step, text);
    moments.mark(step, text);
    byId("pins").append(el("i", { "--along": step / last }));
  }
  if (data?.marks.length && !playback.isPlaying) show(playback.index);
}

async function share() {
  playback.pause();
  try {
    await navigator.clipboard.writeText(address());
    toast(gettext("The link is copied."));
  } catch {
    // The clipboard works only over HTTPS.
    toast(gettext("The address bar now holds the link to this step."));
  }
}

const playOrPause = () => (playback.isPlaying ? playback.pause() : playback.play());
const stepBack = () => playback.seek(moments.before(playback.index));
const stepOn = () => playback.seek(moments.after(playback.index));
/** @type {Record<string, () => void>} */
const KEYS = {
  " ": playOrPause,
  ArrowLeft: stepBack,
  ArrowRight: stepOn,
  Home: () => playback.seek(0),
  End: () => playback.seek(last),
};

toggle.addEventListener("click", playOrPause);
byId("previous").addEventListener("click", stepBack);
byId("next").addEventListener("click", stepOn);
byId("share")?.addEventListener("click", share);
speed.addEventListener("change", () => {
  playback.speed = Number(speed.value);
});
scrubber.addEventListener("input", () => playback.seek(scrubber.valueAsNumber));
document.addEventListener("keydown", (event) => {
  const keyUsers = event.key === " " ? "button, select, summary" : "input, select";
  if (!KEYS[event.key] || event.altKey || event.ctrlKey || event.metaKey || targetOf(event, keyUsers)) return;
  event.preventDefault();
  KEYS[event.key]();
});

for (const button of document.querySelectorAll("#toggle, #share")) button.removeAttribute("aria-disabled");
scrubber.max = String(last);
playback.speed = Number(speed.value);
playback.seek(Number.parseInt(new URLSearchParams(location.search).get("step") ?? "", 10) || firstShown);
if ("hasMarks" in felt.dataset) showMarks();
