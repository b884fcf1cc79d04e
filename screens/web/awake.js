// Keeps the screen on: by a wake lock, or where there is none, as on plain HTTP, by playing a video.

let isHeld = false; // or asked for
let video;
let sound;

async function takeLock() {
  if (isHeld) return;
  isHeld = true;
  try {
    const lock = await navigator.wakeLock.request("screen");
    lock.addEventListener("release", () => {
      isHeld = false;
      // Not at once: a browser that is saving its battery may release each lock as it grants it.
      setTimeout(stayAwake, 1000);
    });
  } catch {
    // Safari grants it only within a tap, so the next tap asks again.
    isHeld = false;
  }
}

function silentTrack() {
  // Asks iOS not to stop the table's music for it.
  if (navigator.audioSession) navigator.audioSession.type = "ambient";
  sound = new AudioContext();
  const silence = new ConstantSourceNode(sound, { offset: 0 });
  const output = silence.connect(sound.createMediaStreamDestination());
  silence.start();
  return output.stream.getAudioTracks()[0];
}

// Chromium and Firefox stay awake for a muted video if it is a stream. WebKit does only for one with sound.
function blankVideo() {
  const canvas = Object.assign(document.createElement("canvas"), { width: 2, height: 2 });
  const pen = canvas.getContext("2d");
  const stream = canvas.captureStream();
  const isWebKit = navigator.vendor.startsWith("Apple");
  if (isWebKit) stream.addTrack(silentTrack());
  const video = document.createElement("video");
  Object.assign(video, { muted: !isWebKit, playsInline: true, srcObject: stream });
  video.setAttribute("aria-hidden", "true");
  // It counts only while it is on the screen and its frames keep coming.
  video.style.cssText = "position: fixed; top: 0; left: 0; opacity: 0.01; pointer-events: none";
  const drawFrame = () => pen.fillRect(0, 0, 2, 2);
  drawFrame();
  setInterval(drawFrame, 1000);
  return document.body.appendChild(video);
}

function playVideo() {
  video ??= blankVideo();
  // Sound may start only within a tap, so the next tap asks again.
  if (sound && sound.state !== "running") sound.resume().catch(() => {});
  if (video.paused) video.play().catch(() => {});
}

function stayAwake() {
  if (document.hidden) return;
  if (navigator.wakeLock) takeLock();
  // Before iOS 18.4, an app on the home screen has a wake lock that does nothing.
  if (!navigator.wakeLock || navigator.standalone) playVideo();
}

export function keepAwake() {
  // Flutter cancels a touch's click.
  for (const gesture of ["touchend", "click", "keydown"]) addEventListener(gesture, stayAwake, true);
  document.addEventListener("visibilitychange", stayAwake);
  stayAwake();
}
