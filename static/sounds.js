// Optional sounds, made on the spot by WebAudio. They are off until the player turns them on.

// Each note is [hertz, starts after seconds, lasts seconds, waveform].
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

const toggle = document.getElementById("sound-toggle");
let isOn = localStorage.getItem("sound") === "on";
let audio;

// After a phone call, iOS leaves the audio "interrupted", and lets it go on only in answer to a touch.
function wakeAudio() {
  if (audio && audio.state !== "running") audio.resume().catch(() => {});
}

export function sound(name) {
  if (!isOn) return;
  audio ??= new AudioContext();
  wakeAudio();
  for (const [frequency, delay, length, type = "sine"] of TUNES[name]) {
    const start = audio.currentTime + delay;
    const note = new OscillatorNode(audio, { frequency, type });
    const envelope = new GainNode(audio);
    envelope.gain.setValueAtTime(VOLUME, start).exponentialRampToValueAtTime(0.001, start + length);
    note.connect(envelope).connect(audio.destination);
    note.start(start);
    note.stop(start + length);
  }
}

document.addEventListener("click", () => {
  if (isOn) audio ??= new AudioContext();
  wakeAudio();
});
toggle?.setAttribute("aria-pressed", isOn);
toggle?.addEventListener("click", () => {
  isOn = !isOn;
  localStorage.setItem("sound", isOn ? "on" : "off");
  toggle.setAttribute("aria-pressed", isOn);
  sound("turn");
});
