// The sounds and the motion that screens/effects.py asks for. The sounds are notes played here, not recordings.

// Each note is a pitch in hertz, its start and its length in seconds. Paying falls, and collecting rises.
const SOUNDS = {
  pay: ["triangle", [784, 0, 0.09], [523, 0.08, 0.16]],
  collect: ["triangle", [659, 0, 0.08], [988, 0.07, 0.08], [1319, 0.14, 0.22]],
  refuse: ["square", [147, 0, 0.1], [131, 0.13, 0.18]],
  note: ["sine", [660, 0, 0.07]],
  fanfare: ["triangle", [523, 0, 0.1], [659, 0.1, 0.1], [784, 0.2, 0.1], [1047, 0.3, 0.35]],
  gavel: ["square", [196, 0, 0.04], [196, 0.14, 0.06]],
};
const VOLUMES = { triangle: 0.3, sine: 0.2, square: 0.1 };
const CONFETTI = ["#d81f2a", "#f7941d", "#f5d800", "#14854a", "#1659b8", "#c9338c"];

let audio;

// Safari lets a page sound only once a touch has woken it, and puts it to sleep again with the screen.
addEventListener("pointerup", () => audio?.state !== "running" && audio?.resume().catch(() => {}), true);

function play(name) {
  const [type, ...notes] = SOUNDS[name];
  audio ??= new AudioContext();
  // Notes given to a sleeping context would all be heard when it wakes.
  if (audio.state !== "running" && audio.currentTime > 0) return;
  for (const [frequency, delay, seconds] of notes) {
    const start = audio.currentTime + delay;
    const tone = new OscillatorNode(audio, { type, frequency });
    const fade = new GainNode(audio, { gain: 0 });
    fade.gain.setValueAtTime(VOLUMES[type], start).exponentialRampToValueAtTime(0.001, start + seconds);
    tone.connect(fade).connect(audio.destination);
    tone.start(start);
    tone.stop(start + seconds);
  }
}

/** Over the app, and no finger can touch it. */
function animate(style, frames, duration) {
  const element = document.body.appendChild(document.createElement("div"));
  element.ariaHidden = "true";
  Object.assign(element.style, { position: "fixed", pointerEvents: "none", zIndex: 1, opacity: 0, ...style });
  element.animate(frames, { duration, easing: "ease-out" }).onfinish = () => element.remove();
}

function flourish([left, top, width, height], isGreat) {
  const box = { left: `${left}px`, top: `${top}px`, width: `${width}px`, height: `${height}px` };
  animate({ ...box, boxSizing: "border-box", border: "4px solid #f2b705", borderRadius: "12px" }, { opacity: [1, 0] }, 300);
  for (let n = 0; n < (isGreat ? 24 : 0); n++) {
    const [x, y] = [width, Math.max(height, 200)].map((reach) => (Math.random() - 0.5) * reach);
    const middle = { left: `${left + width / 2}px`, top: `${top + height / 2}px` };
    const flight = { opacity: [1, 1, 0], transform: ["none", `translate(${x}px, ${y}px) rotate(${n * 45}deg)`] };
    animate({ ...middle, width: "10px", height: "6px", background: CONFETTI[n % CONFETTI.length] }, flight, 800);
  }
}

export function showEffect({ sound, place, isGreat }) {
  // After the frames that show the entry itself.
  setTimeout(() => {
    if (document.hidden) return;
    if (sound && window.AudioContext) play(sound);
    if (place && !matchMedia("(prefers-reduced-motion: reduce)").matches) flourish(place, isGreat);
  }, 70);
}
