// The versions of the app that this browser holds, a cache each: the one in use, and perhaps the next.

const scope = new URL(".", document.baseURI).href;

const TYPES = {
  css: "text/css",
  html: "text/html",
  js: "text/javascript",
  json: "application/json",
  mjs: "text/javascript",
  png: "image/png",
  svg: "image/svg+xml",
  wasm: "application/wasm",
};
const POLICY = "default-src 'self' 'unsafe-inline' 'unsafe-eval' blob: data:";

const cacheNames = async () => (await caches.keys()).filter((name) => name.startsWith(`${scope} `));

/** The names of the complete versions, the one in use first. */
export async function installed() {
  const names = await cacheNames();
  const marks = await Promise.all(names.map((cacheName) => caches.match("complete", { cacheName })));
  return names.filter((_, index) => marks[index]);
}

async function download(address, options) {
  const response = await fetch(address, options);
  if (!response.ok) throw new Error(`${address} answered ${response.status}`);
  return response;
}

async function unpack({ name, pack }, count) {
  const counter = new TransformStream({
    transform(chunk, next) {
      count(chunk.length);
      next.enqueue(chunk);
    },
  });
  const body = (await download(pack)).body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
  const type = TYPES[name.split(".").pop()] ?? "application/octet-stream";
  const headers = { "Content-Type": type, "Content-Security-Policy": POLICY, Pack: pack };
  return new Response(await new Response(body).arrayBuffer(), { headers });
}

/** Fetches the site's version unless it is here already. It is used only once every file has arrived. */
export async function fetchLatest(onProgress = () => {}) {
  const { version, files } = await (await download("contents.json", { cache: "no-store" })).json();
  const latest = `${scope} ${version}`;
  const complete = await installed();
  for (const name of await cacheNames()) {
    if (name !== latest && name !== complete[0]) await caches.delete(name);
  }
  if (complete.includes(latest)) return;

  const cache = await caches.open(latest);
  const total = files.reduce((sum, file) => sum + file.size, 0);
  let done = 0;
  const count = (bytes) => onProgress((done += bytes) / total);
  await Promise.all(
    files.map(async (file) => {
      const held = (await cache.match(file.name)) ?? (await caches.match(file.name));
      const isSame = held?.headers.get("Pack") === file.pack;
      if (isSame) count(file.size);
      await cache.put(file.name, isSame ? held : await unpack(file, count));
    }),
  );
  await cache.put("complete", new Response(version));
}

/** Gives up the version in use if a newer one is ready, and says whether it did. */
export async function moveOn() {
  const [current, next] = await installed();
  return next !== undefined && caches.delete(current);
}
