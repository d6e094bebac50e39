// The replay page: joins the stage to the controls, the list of steps and the address bar.

import { callApi } from "../api.js";
import { el, fill, icon, pageData } from "../dom.js";
import { gettext, interpolate } from "../i18n.js";
import { toast } from "../toasts.js";
import { createMoments, elapsed, markNote } from "./moments.js";
import { createPlayback } from "./playback.js";
import { createStage } from "./stage.js";

// Safari allows a page 100 changes of address in 10 seconds, and one drag of the scrubber makes more.
const ADDRESS_DELAY_MS = 150;

const byId = (id) => document.getElementById(id);
const [felt, scrubber, caption, toggle] = ["stage", "scrubber", "caption", "toggle"].map(byId);
const replay = pageData("replay");
const { steps } = replay;
// A line of chat has no frame of its own.
const frameAt = (index) =>
  steps
    .slice(0, index + 1)
    .filter(({ frame }) => frame)
    .at(-1).frame;
const last = steps.length - 1;
// An admin who looks into a running match wants the hands as they are now.
const opening = replay.endedAt ? 0 : last;

felt.replaceChildren();
const stage = await createStage(felt, replay);
const moments = createMoments(byId("moments"), steps, (index) => playback.seek(index));
const playback = createPlayback(steps, {
  isRealtime: stage.pace === "realtime",
  onStep: show,
  onBetween: (index, fraction) => stage.between(steps[index], steps[index + 1], fraction),
  onToggle: showToggle,
});
let addressTimer;

function address() {
  return new URL(`?step=${playback.index}`, location.href).href;
}

function show(index, isPlaying) {
  stage.draw({ ...steps[index], frame: frameAt(index) }, { index, isPlaying });
  const worded = moments.before(index + 1);
  const { text, mark } = steps[worded];
  moments.show(worded);
  fill(caption, el("bdi", {}, text), mark && markNote(mark));
  scrubber.value = index;
  scrubber.setAttribute(
    "aria-valuetext",
    interpolate(gettext("Step %(index)s of %(last)s"), { index, last }),
  );
  byId("elapsed").textContent = `${elapsed(steps, index)} / ${elapsed(steps, last)}`;
  byId("previous").setAttribute("aria-disabled", index === 0);
  byId("next").setAttribute("aria-disabled", index === last);
}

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
    steps[step].mark = text;
    moments.mark(step, text);
    byId("pins").append(el("i", { "--along": step / last }));
  }
  if (data?.marks.length && !playback.isPlaying) show(playback.index, false);
}

async function share() {
  playback.pause();
  try {
    await navigator.clipboard.writeText(address());
    toast(gettext("The link is copied."));
  } catch {
    // Browsers lend the clipboard only over HTTPS.
    toast(gettext("The address bar now holds the link to this step."));
  }
}

const playOrPause = () => (playback.isPlaying ? playback.pause() : playback.play());
const stepBack = () => playback.seek(moments.before(playback.index));
const stepOn = () => playback.seek(moments.after(playback.index));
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
byId("speed").addEventListener("change", ({ target }) => {
  playback.speed = Number(target.value);
});
scrubber.addEventListener("input", () => playback.seek(scrubber.valueAsNumber));
document.addEventListener("keydown", (event) => {
  const owners = event.key === " " ? "button, select, summary" : "input, select";
  if (!KEYS[event.key] || event.altKey || event.ctrlKey || event.metaKey || event.target.closest(owners))
    return;
  event.preventDefault();
  KEYS[event.key]();
});

scrubber.max = last;
playback.speed = Number(byId("speed").value);
playback.seek(Number.parseInt(new URLSearchParams(location.search).get("step"), 10) || opening);
if ("hasMarks" in felt.dataset) showMarks();
