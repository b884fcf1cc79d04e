// Runs in_browser.py under Pyodide, with the games' folder kept in IndexedDB.

import { loadPyodide } from "./pyodide/pyodide.mjs";
import { ARCHIVES, installArchives, PYTHONPATH } from "./archives.js";
import { mountFolder } from "./storage.js";

const GAMES = "/companion-games";

const fail = (error) => postMessage({ failure: String(error) });

// When its wasm does not load, Pyodide only warns, and never starts.
const { instantiateStreaming } = WebAssembly;
WebAssembly.instantiateStreaming = (...parts) => {
  const loading = instantiateStreaming(...parts);
  loading.catch(fail);
  return loading;
};

async function bytes(name) {
  const response = await fetch(`python/${name}`);
  if (!response.ok) throw new Error(`${name} did not load`);
  return new Uint8Array(await response.arrayBuffer());
}

// Flet sends a patch for each component that a tap changes. Posted together, they are drawn in one frame.
const frames = [];
function sendSoon(frame) {
  if (frames.push(frame) === 1) queueMicrotask(() => postMessage({ frames: frames.splice(0) }));
}

async function start({ documentUrl, keepsGames }) {
  const [pyodide, ...archives] = await Promise.all([
    loadPyodide({ stdLibURL: "python/stdlib.zip", env: { PYTHONPATH } }),
    ...ARCHIVES.map(bytes),
  ]);
  postMessage({ step: true });

  const save = await mountFolder(pyodide.FS, GAMES);
  installArchives(pyodide, archives);

  // Flet's Python half finds this by name, and adds `start_connection` and `send` to it.
  const flet = { documentUrl };
  pyodide.registerJsModule("flet_js", flet);
  const inBrowser = pyodide.pyimport("in_browser");
  postMessage({ step: true });

  const isMidGame = await inBrowser.start(GAMES, save, keepsGames);
  await flet.start_connection((frame) => sendSoon(frame.toJs()));
  onmessage = ({ data }) => flet.send(data);
  postMessage({ isMidGame });
}

onmessage = ({ data }) => start(data).catch(fail);
