// The first release's worker, unchanged below this line. Returning visitors still have it.
// Keeps the site for offline use. This file never has to change between deployments: each
// visit asks the server for the page, and the page names the files that belong with it.
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const HOME = worker.registration.scope;
// Other sites, and other copies of this one, may share the origin. Only this cache is touched.
const CACHE = `parlour:${HOME}`;
const UNHASHED_FILES = ["young-serif.woff2", "manifest.webmanifest", "icon-192.png", "icon-512.png"];
// After this long the kept version is shown, and the new one is there at the next reload.
const PATIENCE_MS = 4000;

/** The script and the wasm that `html` loads, whose names carry a hash of their content.
 * @param {string} html */
const hashedFiles = (html) => [...new Set(html.match(/parlour-[0-9a-f]+(?:\.js|_bg\.wasm)/g))];

/** @param {string} address @param {RequestCache} cache */
async function download(address, cache) {
  const response = await fetch(new URL(address, HOME), { cache });
  if (!response.ok) throw new Error(`${address}: ${response.status}`);
  return response;
}

/** Fetches the page. A new one is kept only once all of its files are, so versions never mix.
 * @param {RequestCache} freshness */
async function refresh(freshness) {
  const cache = await caches.open(CACHE);
  const page = await download(HOME, freshness);
  const html = await page.clone().text();
  const keptHtml = (await (await cache.match(HOME))?.text()) ?? "";
  const hashed = hashedFiles(html);
  if (hashed.length === 0) throw new Error("The page is not Parlour's; it may be a captive portal's.");

  const keep = async (/** @type {string} */ name) => {
    const current = hashed.includes(name) || html === keptHtml;
    if (!current || !(await cache.match(name))) await cache.put(name, await download(name, freshness));
  };
  await Promise.all([...hashed, ...UNHASHED_FILES].map(keep));
  if (html === keptHtml) return page;

  await cache.put(HOME, page.clone());
  // The last version's files stay one more turn, for a tab that is loading it just now.
  const wanted = ["", ...hashed, ...hashedFiles(keptHtml), ...UNHASHED_FILES].map((name) => HOME + name);
  const stale = (await cache.keys()).filter(({ url }) => !wanted.includes(url));
  await Promise.all(stale.map((request) => cache.delete(request)));
  return page;
}

/** @param {FetchEvent} event */
async function openPage(event) {
  const fresh = refresh("no-cache").catch(() => undefined);
  event.waitUntil(fresh);
  const kept = await caches.match(HOME, { cacheName: CACHE });
  if (!kept) return (await fresh) ?? fetch(event.request);
  /** @type {Promise<undefined>} */
  const tooSlow = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  return (await Promise.race([fresh, tooSlow])) ?? kept;
}

worker.addEventListener("install", (event) => {
  // The visit that installs this has just fetched everything, so the browser's copies will do.
  const kept = refresh("force-cache").catch(() => refresh("no-cache"));
  event.waitUntil(kept.then(() => worker.skipWaiting()));
});

worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("fetch", (event) => {
  const { url, mode, method } = event.request;
  if (method !== "GET" || !url.startsWith(HOME)) return;
  const name = url.slice(HOME.length).split(/[?#]/)[0];
  if (mode === "navigate" && (name === "" || name === "index.html")) {
    event.respondWith(openPage(event));
  } else if (UNHASHED_FILES.includes(name) || hashedFiles(name)[0] === name) {
    event.respondWith(caches.match(HOME + name, { cacheName: CACHE }).then((kept) => kept ?? fetch(event.request)));
  }
});
