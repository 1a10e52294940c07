/** Sound and vibration, each of which the player can switch off in the menu. */

import { findAll } from "./elements.js";
import { thisDevice } from "./memory.js";

/** Notes in hertz, how many seconds each lasts, and milliseconds of buzz and rest. */
const ALERTS = {
  turn: { notes: [659, 880], seconds: 0.14, buzz: [120] },
  event: { notes: [392, 392, 523], seconds: 0.12, buzz: [60, 60, 60] },
  win: { notes: [523, 659, 784, 1047], seconds: 0.16, buzz: [80, 60, 80, 60, 240] },
  tick: { notes: [1175], seconds: 0.04, buzz: [25] },
};
const LOUDNESS = 0.25;

/** @type {Record<string, boolean>} */
const wanted = { sound: true, vibration: true, ...thisDevice.recall("alerts") };
/** @type {AudioContext | undefined} */
let audio;
/** Until then a browser allows neither, and complains of the attempt. */
let wasTouched = false;

/** @param {keyof typeof ALERTS} kind */
export function alert(kind) {
  if (!wasTouched) return;
  const { notes, seconds, buzz } = ALERTS[kind];
  if (wanted.vibration) navigator.vibrate?.(buzz);
  // Notes for a suspended context would all sound together once it wakes.
  if (wanted.sound && audio?.state === "running") chime(audio, notes, seconds);
}

export function connectAlerts() {
  addEventListener("click", wake, true);
  for (const box of /** @type {HTMLInputElement[]} */ (findAll("[data-alerts]"))) {
    const way = box.dataset.alerts ?? "";
    box.checked = wanted[way];
    if (way === "vibration" && !("vibrate" in navigator)) box.closest("label")?.remove();
    box.addEventListener("change", () => {
      wanted[way] = box.checked;
      thisDevice.keep("alerts", wanted);
      wake();
      if (box.checked) alert("turn");
    });
  }
}

/** @param {Event} [event] */
function wake(event) {
  if (event && !event.isTrusted) return;
  wasTouched = true;
  if (!wanted.sound || !("AudioContext" in window)) return;
  audio ??= new AudioContext();
  // A phone suspends it whenever it sleeps or rings.
  if (audio.state !== "running") audio.resume().catch(() => {});
}

/**
 * @param {AudioContext} audio
 * @param {number[]} notes
 * @param {number} seconds
 */
function chime(audio, notes, seconds) {
  notes.forEach((frequency, index) => {
    const start = audio.currentTime + index * seconds;
    const end = start + seconds * 2;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0, start);
    volume.gain.linearRampToValueAtTime(LOUDNESS, start + 0.008);
    volume.gain.exponentialRampToValueAtTime(0.001, end);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(end);
  });
}
