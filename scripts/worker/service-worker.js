// Caches the site for offline use. This file never has to change between deployments: each visit
// fetches the page from the server, and the manifest in the page lists its files.
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const HOME = worker.registration.scope;
// Other sites, and other copies of this one, may share the origin. Only this cache is touched.
const CACHE = `parlour:${HOME}`;
// If the server takes longer than this, the cached version is shown. The next reload gets the new
// one.
const PATIENCE_MS = 4000;

/** @typedef {{ html: string, headers: Headers }} Page */
/** @typedef {{ url: string, integrity: string }} Asset */

/** @param {Response} response @returns {Promise<Page>} */
const readPage = async (response) => ({ html: await response.text(), headers: response.headers });

/** Builds a new Response, because a browser won't navigate to a response that came through a redirect.
 * @param {Page} page */
const asResponse = ({ html, headers }) => new Response(html, { headers });

/** The files that a page needs. There are none if it is not Parlour's, or is truncated.
 * @param {Page} page @returns {Asset[]} */
function assetsOf({ html }) {
  const json = html.split("<script id=manifest type=application/json>")[1]?.split("</script>")[0];
  if (!json || !html.includes("</html>")) return [];
  /** @type {Manifest} */
  const { hashes } = JSON.parse(json);
  return Object.entries(hashes).map(([path, integrity]) => ({ url: HOME + path, integrity }));
}

/** @param {Page} page */
const isWhole = (page) => assetsOf(page).length > 0;

/** @param {Response | undefined} response @param {string} type */
const hasType = (response, type) => response?.headers.get("content-type")?.includes(type);

/** @param {string} url */
const kept = (url) => caches.match(url, { cacheName: CACHE });

async function keptPage() {
  const response = await kept(HOME);
  const page = response && (await readPage(response));
  // The page of an earlier release has no manifest, and stays in use until a new one is cached.
  return page?.html.includes("</html>") ? page : undefined;
}

/** The cached copy of a file, if it has the hash that the page gives. @param {Asset} asset */
async function soundCopy({ url, integrity }) {
  const copy = await kept(url);
  if (!copy) return undefined;
  const digest = await crypto.subtle.digest("SHA-256", await copy.clone().arrayBuffer());
  return `sha256-${btoa(String.fromCharCode(...new Uint8Array(digest)))}` === integrity ? copy : undefined;
}

/** A file from the host, unless it is missing or fails its hash.
 * @param {Asset} asset @param {RequestCache} cache */
async function download({ url, integrity }, cache) {
  const response = await fetch(url, { integrity, cache }).catch(() => undefined);
  return response?.ok ? response : undefined;
}

/** Caches the files of `page`: all, or none, so that versions never mix.
 * @param {Page} page */
async function keepFiles(page) {
  const assets = assetsOf(page);
  const copies = await Promise.all(assets.map(soundCopy));
  const missing = assets.filter((_, index) => !copies[index]);
  // A first visit has just put them in the browser's own cache, which may also hold a bad copy.
  const files = await Promise.all(missing.map(async (asset) => (await download(asset, "force-cache")) ?? download(asset, "reload")));
  if (!files.every((file) => file !== undefined)) return false;
  const cache = await caches.open(CACHE);
  await Promise.all(files.map((file, index) => cache.put(missing[index].url, file)));
  return true;
}

/** Makes `page` the cached version, once its files are cached. @param {Page} page @param {Page} [last] */
async function switchTo(page, last) {
  const cache = await caches.open(CACHE);
  await cache.put(HOME, asResponse(page));
  // The previous version's files stay until the next update, in case a tab is loading them now.
  const wanted = [HOME, ...[page, last ?? page].flatMap(assetsOf).map(({ url }) => url)];
  const stale = (await cache.keys()).filter(({ url }) => !wanted.includes(url));
  await Promise.all(stale.map((request) => cache.delete(request)));
}

/** Which project the server now has at this URL, judging by what it serves as this worker's file.
 * @param {Page} page what came instead of Parlour's whole page */
async function owner(page) {
  if (page.html.includes("<title>Parlour<")) return "parlour";
  const script = await fetch(worker.location.href, { cache: "no-store", redirect: "manual" }).catch(() => undefined);
  if (script?.status === 404 || script?.status === 410) return "another";
  if (script?.ok && !hasType(script, "html")) return (await script.text()).includes("`parlour:") ? "parlour" : "another";
  // The same page at every URL may be a temporary maintenance notice. Another project would also
  // serve scripts of its own.
  const scripts = [...page.html.matchAll(/<script\s[^>]*src=["']?([^"'\s>]+)/g)].map(([, path]) => new URL(path, HOME));
  const own = scripts.filter(({ origin }) => origin === worker.location.origin);
  const files = await Promise.all(own.map(({ href }) => download({ url: href, integrity: "" }, "no-store")));
  return files.some((file) => hasType(file, "javascript")) ? "another" : "unknown";
}

/** The cached `page`, with its notice that the site is no longer at this address. @param {Page} page */
const asGone = (page) => asResponse({ ...page, html: page.html.replace("<html", "<html data-gone") });

/** The server's response to a visit, or undefined if the cached version should be used instead.
 * @param {FetchEvent} event @param {Page} [last] */
async function askHost(event, last) {
  // The browser follows a redirect itself, so that the address changes too.
  const response = await fetch(event.request.url, { cache: "no-cache", redirect: "manual" }).catch(() => undefined);
  if (last && (response?.status === 404 || response?.status === 410)) return asGone(last);
  if (!response?.ok && response?.type !== "opaqueredirect") return undefined;
  const page = await readPage(response.clone()).catch(() => undefined);
  if (!page) return undefined;

  if (isWhole(page)) {
    if (!(await keepFiles(page))) return undefined;
    if (page.html !== last?.html) await switchTo(page, last);
    return response;
  }
  const whose = await owner(page);
  if (whose === "another") await Promise.all([worker.registration.unregister(), caches.delete(CACHE)]);
  return whose === "parlour" && response.ok ? undefined : response;
}

/** @param {FetchEvent} event */
async function openPage(event) {
  const last = await keptPage();
  const answer = askHost(event, last);
  event.waitUntil(answer);
  if (!last) return answer;
  /** @type {Promise<undefined>} */
  const tooSlow = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  return (await Promise.race([answer, tooSlow])) ?? asResponse(last);
}

async function keepSite() {
  const page = await readPage(await fetch(HOME, { cache: "no-cache" }));
  if (isWhole(page) && (await keepFiles(page))) await switchTo(page, await keptPage());
}

// This worker activates even if nothing could be cached, since the previous worker may be broken.
worker.addEventListener("install", (event) => event.waitUntil(keepSite().catch(() => {}).then(() => worker.skipWaiting())));

// The page sends this when it has loaded, and whenever the network returns.
worker.addEventListener("message", (event) => event.waitUntil(keptPage().then((page) => (page ? undefined : keepSite())).catch(() => {})));

worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(HOME)) return;
  const url = request.url.split(/[?#]/)[0];
  const isHome = url === HOME || url === `${HOME}index.html`;
  if (isHome !== (request.mode === "navigate")) return;
  // If the cache is full or broken, the request must still reach the server.
  const answer = (isHome ? openPage(event) : kept(url)).catch(() => undefined);
  event.respondWith(answer.then((response) => response ?? fetch(request)));
});
