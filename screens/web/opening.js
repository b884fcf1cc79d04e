// Tells from Python's first messages whether it has opened the app's page.

// In Flet's protocol, a frame's third byte is its kind.
const PATCH = 2;
const CRASH = 6;

let settle;

export const opened = new Promise((resolve, reject) => {
  settle = (kind) => {
    if (kind === PATCH) resolve();
    if (kind === CRASH) reject(new Error("Python could not open the page"));
  };
});

/** Takes each frame on its way from Python to Flet's client, as a Uint8Array. */
export function inspectFrame(frame) {
  settle(frame[2]);
}
