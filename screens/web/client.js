// Starts Flet's web client from this site's own files.

import "./back.js";
import { keepAwake } from "./awake.js";
import { catchSavedFiles } from "./saving.js";

const here = new URL(".", document.baseURI).pathname;

// Flutter takes the first that the browser can run. Skwasm is the quicker, to start and to draw.
const RENDERERS = [
  { renderer: "skwasm", compileTarget: "dart2wasm", mainWasmPath: "main.dart.wasm", jsSupportRuntimePath: "main.dart.mjs" },
  { renderer: "canvaskit", compileTarget: "dart2js", mainJsPath: "main.dart.js" },
];

// Flutter's name for a font -> ours, where they differ.
const FONT_FILES = {
  notosans: "notosansdevanagari",
  ...Object.fromEntries(["sc", "tc", "hk", "jp", "kr"].map((region) => [`notosans${region}`, "notosanscjk"])),
};

// Flutter asks for fallback fonts in hundreds of slices, and asks again without end for one that is missing.
// We keep one file a script, so the first slice gets that file and any other gets the plain font.
function answerFallbackFonts() {
  const fetchAsIs = window.fetch.bind(window);
  const given = new Set();
  window.fetch = async (resource, options) => {
    const family = /\bfallback\/(\w+)\//.exec(resource)?.[1];
    if (!family) return fetchAsIs(resource, options);
    const file = `fonts/${FONT_FILES[family] ?? family}.woff2`;
    if (!given.has(file)) {
      const font = await fetchAsIs(file);
      if (font.ok && !given.has(file)) return given.add(file) && font;
    }
    return fetchAsIs("assets/fonts/roboto.woff2");
  };
}

// Flet's client appends a script from a CDN for an animation player that we never use.
function refuseForeignScripts() {
  const append = document.body.append.bind(document.body);
  const isForeign = (node) => node instanceof HTMLScriptElement && !node.src.startsWith(location.origin);
  document.body.append = (...nodes) => append(...nodes.filter((node) => !isForeign(node)));
}

// Flutter does not start if one of the browser's languages is no valid tag, such as the locale C.
function dropInvalidLanguages() {
  const isValid = (tag) => {
    try {
      return Boolean(new Intl.Locale(tag));
    } catch {
      return false;
    }
  };
  if ([navigator.language, ...navigator.languages].every(isValid)) return;
  const languages = [...navigator.languages.filter(isValid), "en"];
  Object.defineProperties(navigator, { language: { value: languages[0] }, languages: { value: languages } });
}

/** Resolves when the first frame is drawn. `flet` and `flutter` are added to the settings of each. */
export async function startClient({ flet, flutter }) {
  answerFallbackFonts();
  refuseForeignScripts();
  dropInvalidLanguages();
  catchSavedFiles();
  // Safari brings a page back from its history with drawing stopped.
  addEventListener("pageshow", (event) => event.persisted && location.reload());
  const paths = { entrypointBaseUrl: here, assetBase: here };
  window.flet = { ...paths, multiView: false, routeUrlStrategy: "hash", ...flet };
  _flutter.buildConfig = { builds: RENDERERS };
  const drawn = new Promise((resolve) => addEventListener("flutter-first-frame", resolve, { once: true }));
  await _flutter.loader.load({
    config: { ...paths, canvasKitBaseUrl: `${here}canvaskit/`, fontFallbackBaseUrl: `${here}fallback/`, ...flutter },
  });
  await drawn;
  keepAwake();
}
