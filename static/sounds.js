// Optional sounds, made on the spot by WebAudio. They are off until the player turns them on.

/** @type {Record<string, [hertz: number, delay: number, seconds: number, waveform?: OscillatorType][]>} */
const TUNES = {
  turn: [
    [660, 0, 0.14],
    [880, 0.12, 0.25],
  ],
  card: [[240, 0, 0.07, "triangle"]],
  pass: [[170, 0, 0.12]],
  chat: [[1040, 0, 0.07]],
  tick: [[1250, 0, 0.03]],
  shot: [[420, 0, 0.05, "square"]],
  hit: [[130, 0, 0.12, "sawtooth"]],
  boom: [
    [90, 0, 0.4, "sawtooth"],
    [55, 0.04, 0.5, "triangle"],
  ],
  win: [523, 659, 784, 1047].map((hertz, step) => [hertz, step * 0.11, 0.35]),
  lose: [392, 330, 262].map((hertz, step) => [hertz, step * 0.16, 0.3]),
};
const VOLUME = 0.12;
const LATEST_MS = 250;

const toggle = document.getElementById("sound-toggle");
let isOn = localStorage.getItem("sound") === "on";
/** @type {AudioContext | undefined} */
let audio;

/** Resolves once the audio runs. Before the first tap, or on iOS after a call, that takes a tap. */
async function runningAudio() {
  audio ??= new AudioContext();
  if (audio.state !== "running") await audio.resume().catch(() => {});
  return audio;
}

/** @param {string} name */
export async function sound(name) {
  if (!isOn) return;
  const askedAt = performance.now();
  const context = await runningAudio();
  // Otherwise every sound asked for while the audio was suspended would be played at the next tap.
  if (context.state !== "running" || performance.now() - askedAt > LATEST_MS) return;
  for (const [frequency, delay, length, type = "sine"] of TUNES[name]) {
    const start = context.currentTime + delay;
    const note = new OscillatorNode(context, { frequency, type });
    const envelope = new GainNode(context);
    envelope.gain.setValueAtTime(VOLUME, start).exponentialRampToValueAtTime(0.001, start + length);
    note.connect(envelope).connect(context.destination);
    note.start(start);
    note.stop(start + length);
  }
}

document.addEventListener("click", () => isOn && runningAudio());
toggle?.setAttribute("aria-pressed", String(isOn));
toggle?.addEventListener("click", () => {
  isOn = !isOn;
  localStorage.setItem("sound", isOn ? "on" : "off");
  toggle.setAttribute("aria-pressed", String(isOn));
  sound("turn");
});
