// Messages between the page's scripts and screens/bridge.py, as JSON inside frames of Flet's own protocol.

import "./fingers.js";
import { showEffect } from "./effects.js";

// A kind of frame that Flet does not have, and the kind by which its client reports an event.
const OURS = 100;
const EVENT = 3;
// By msgpack's first byte of a string, how many bytes give its length.
const LENGTH_BYTES = { 0xd9: 1, 0xda: 2, 0xdb: 4 };

let sendFrame;
let target;
let voice;

const uint32 = (number) => [24, 16, 8, 0].map((shift) => (number >>> shift) & 255);

function string(text) {
  const bytes = new TextEncoder().encode(text);
  return [0xdb, ...uint32(bytes.length), ...bytes];
}

export function sendFramesBy(send) {
  sendFrame = send;
}

export function tellPython(message) {
  const fields = [string("target"), 0xce, uint32(target), ...["name", "message", "data", JSON.stringify(message)].map(string)];
  sendFrame(Uint8Array.from([0, 0x92, EVENT, 0x83, ...fields.flat()]));
}

/** Takes a frame on its way from Python, as a Uint8Array. If it is ours, Flet's client must not see it. */
export function isOurs(frame) {
  if (frame[0] !== 0 || frame[2] !== OURS) return false;
  const message = JSON.parse(new TextDecoder().decode(frame.subarray(4 + (LENGTH_BYTES[frame[3]] ?? 0))));
  if (message.effect) {
    showEffect(message.effect);
    return true;
  }
  target ??= message.target;
  // The app plays on without it.
  voice ??= import("./voice/listening.js").catch(() => null);
  voice.then((listening) => (listening ? listening.obey(message) : message.listen && tellPython({ trouble: "broken" })));
  return true;
}
