// The page's end of the worker that runs Python.

/** Starts Python and joins Flet's client to it. Resolves to whether a game is in progress. */
export function startPython(settings, onStep) {
  const worker = new Worker("worker.js", { type: "module" });
  let deliver;
  const started = new Promise((resolve, reject) => {
    worker.onerror = (event) => reject(new Error(event.message ?? "Python did not load"));
    worker.onmessage = ({ data }) => {
      if (data.frames) data.frames.forEach((frame) => deliver(frame));
      else if (data.step) onStep();
      else if (data.failure) reject(new Error(data.failure));
      else resolve(data.isMidGame);
    };
  });
  worker.postMessage(settings);

  // Flet's client calls these three by name.
  window.jsConnect = async (_app, _arguments, onMessage) => {
    deliver = onMessage;
    await started;
  };
  window.jsSend = (_app, frame) => worker.postMessage(frame, [frame.buffer]);
  window.jsDisconnect = () => worker.terminate();
  return started;
}
