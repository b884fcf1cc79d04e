// Answers the page from the version in use, so that it needs no network. versions.js fills the caches.

const { scope } = self.registration;

async function answer(request) {
  const [address] = request.url.split(/[?#]/);
  // Caches are listed oldest first, and the oldest that is complete is the one in use.
  for (const cacheName of await caches.keys()) {
    if (cacheName.startsWith(`${scope} `) && (await caches.match(`${scope}complete`, { cacheName }))) {
      const kept = await caches.match(address === scope ? `${scope}index.html` : address, { cacheName });
      return kept ?? new Response(null, { status: 404 });
    }
  }
  return fetch(request);
}

self.addEventListener("fetch", (event) => {
  const isDownload = ["contents.json", "packs/"].some((name) => event.request.url.startsWith(scope + name));
  if (!isDownload) event.respondWith(answer(event.request));
});
