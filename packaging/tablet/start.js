// The page of the tablet alone: installs the app in the browser, then runs it from there.

import { startClient } from "./client.js";
import { hideLoading, showLoading } from "./loading.js";
import { opened } from "./opening.js";
import { startPython } from "./python.js";
import { fetchLatest, installed, moveOn } from "./versions.js";

/** Resolves once this is the only tab that can write, which it then stays until it closes. */
function becomeTheWriter() {
  const explain = setTimeout(() => {
    showLoading(
      "Companion is open in another tab",
      "Two tabs would overwrite each other's entries. Play in that one, or close it and this one takes over.",
    );
  }, 500);
  return new Promise((resolve) => {
    navigator.locks.request("companion-games", () => {
      clearTimeout(explain);
      resolve();
      return new Promise(() => {});
    });
  });
}

/** Some browsers ask their owner first; the start does not wait for that. */
function browserKeepsGames() {
  const unanswered = new Promise((resolve) => setTimeout(resolve, 1000, false));
  return Promise.race([navigator.storage?.persist?.() ?? false, unanswered]);
}

async function install() {
  const sayFetching = (done) =>
    showLoading("Companion", "Fetching the app. After this it needs no network.", done);
  sayFetching(0);
  await navigator.serviceWorker.register("service-worker.js");
  if ((await installed()).length === 0) await fetchLatest(sayFetching);
  await navigator.serviceWorker.ready;
  location.reload();
}

/** A version that cannot start must not stand in the way of its repair. */
async function repair() {
  await fetchLatest().catch(() => {});
  if (watchdog.isWatching && (await moveOn())) location.reload();
}

async function play() {
  watchdog.onTrouble = repair;
  let steps = 0;
  const step = () => showLoading("Companion", "Starting…", ++steps / 5);
  step();
  const [isMidGame] = await Promise.all([
    startPython({ documentUrl: document.URL, keepsGames: await browserKeepsGames() }, step),
    startClient({ flet: { pyodide: true }, flutter: renderer() }).then(step),
    opened,
  ]);
  if (!isMidGame && (await moveOn())) return location.reload();
  hideLoading();
  // With no network there is simply no news.
  fetchLatest().catch(() => {});
}

/** Of each renderer we carry one variant, and Skwasm's needs these two from the browser. */
function renderer() {
  return { canvasKitVariant: "full", wasmAllowList: { blink: "ImageDecoder" in window && "Segmenter" in Intl } };
}

// The watchdog in index.html reports whatever is thrown from here.
if (!window.DecompressionStream) {
  watchdog.failAsTooOld("no DecompressionStream");
} else if (!navigator.serviceWorker || !navigator.locks) {
  showLoading("Companion cannot run here", "It needs an https:// address, and a window that is not private.");
} else {
  await becomeTheWriter();
  await (navigator.serviceWorker.controller && (await installed()).length ? play() : install());
}
