// The third release's worker, unchanged below this line. Returning visitors still have it.
// Caches the site for offline use. This file never has to change between deployments: each visit
// fetches the page from the server, and the page lists the files that belong with it.
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const HOME = worker.registration.scope;
// Other sites, and other copies of this one, may share the origin. Only this cache is touched.
const CACHE = `parlour:${HOME}`;
// If the server takes longer than this, the cached version is shown. The next reload gets the new
// one.
const PATIENCE_MS = 4000;

/** @typedef {{ html: string, headers: Headers }} Page */
/** @typedef {{ url: string, integrity?: string }} Asset */

/** @param {Response} response @returns {Promise<Page>} */
const readPage = async (response) => ({ html: await response.text(), headers: response.headers });

/** Builds a new Response, because a browser won't navigate to a response that came through a redirect.
 * @param {Page} page */
const asResponse = ({ html, headers }) => new Response(html, { headers });

/** Whether this is Parlour's page, and not truncated. @param {Page} page */
const isWhole = ({ html }) => /parlour-\w+_bg\.wasm[^>]* integrity=/.test(html) && html.includes("</html>");

/** @param {Response | undefined} response @param {string} type */
const hasType = (response, type) => response?.headers.get("content-type")?.includes(type);

/** The files of this origin that a page's tags and styles load. A link preview is not among them.
 * @param {Page} page @returns {Asset[]} */
function assetsOf({ html }) {
  const mentions = html.match(/<(?:link|script|img|image|use)\s[^>]*|\burl\([^)]*/g) ?? [];
  const assets = mentions.flatMap((mention) => {
    const name = mention.match(/(?:\shref=|\ssrc=|^url\()["']?((?!\/\/)[\w./@-]+\.\w+)/)?.[1];
    const integrity = mention.match(/\sintegrity="?([^\s"]+)/)?.[1];
    return name ? [{ url: new URL(name, HOME).href, integrity }] : [];
  });
  return [...new Map(assets.map((asset) => [asset.url, asset])).values()];
}

/** @param {string} url */
const kept = (url) => caches.match(url, { cacheName: CACHE });

async function keptPage() {
  const response = await kept(HOME);
  const page = response && (await readPage(response));
  return page && isWhole(page) ? page : undefined;
}

/** The cached copy of a file, if it has the hash that the page gives. @param {Asset} asset */
async function soundCopy({ url, integrity = "" }) {
  const copy = await kept(url);
  if (!copy) return undefined;
  const [algorithm, hash] = integrity.split("-");
  const digest = await crypto.subtle.digest(algorithm.replace("sha", "SHA-"), await copy.clone().arrayBuffer());
  return btoa(String.fromCharCode(...new Uint8Array(digest))) === hash ? copy : undefined;
}

/** A file from the host, unless it is missing, fails its hash, or has a fallback page in its place.
 * @param {Asset} asset @param {RequestCache} cache */
async function download({ url, integrity }, cache) {
  const response = await fetch(url, { integrity, cache }).catch(() => undefined);
  return response?.ok && !hasType(response, "html") ? response : undefined;
}

/** Caches the script and the wasm of `page`: both, or neither, so that versions never mix.
 * @param {Page} page */
async function keepProgram(page) {
  const assets = assetsOf(page).filter(({ integrity }) => integrity);
  const copies = await Promise.all(assets.map(soundCopy));
  const missing = assets.filter((_, index) => !copies[index]);
  // A first visit has just put them in the browser's own cache, which may also hold a bad copy.
  const files = await Promise.all(missing.map(async (asset) => (await download(asset, "force-cache")) ?? download(asset, "reload")));
  if (!files.every((file) => file !== undefined)) return false;
  const cache = await caches.open(CACHE);
  await Promise.all(files.map((file, index) => cache.put(missing[index].url, file)));
  return true;
}

/** Caches the font and images. They have no hash, so a bad copy is fixed by fetching them again.
 * @param {Page} page */
async function keepExtras(page) {
  const cache = await caches.open(CACHE);
  const extras = assetsOf(page).filter(({ integrity }) => !integrity);
  await Promise.allSettled(extras.map(async (asset) => {
    const file = await download(asset, "no-cache");
    if (file) await cache.put(asset.url, file);
  }));
}

/** Makes `page` the cached version, once its script and wasm are cached. @param {Page} page @param {Page} [last] */
async function switchTo(page, last) {
  await keepExtras(page);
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
  const files = await Promise.all(assetsOf(page).map((asset) => download(asset, "no-store")));
  return files.some((file) => hasType(file, "javascript")) ? "another" : "unknown";
}

/** The server's response to a visit, or undefined if the cached version should be used instead.
 * @param {FetchEvent} event @param {Page} [last] */
async function askHost(event, last) {
  // The browser follows a redirect itself, so that the address changes too.
  const response = await fetch(event.request.url, { cache: "no-cache", redirect: "manual" }).catch(() => undefined);
  if (!response?.ok && response?.type !== "opaqueredirect") return undefined;
  const page = await readPage(response.clone()).catch(() => undefined);
  if (!page) return undefined;

  if (isWhole(page)) {
    if (!(await keepProgram(page))) return undefined;
    if (page.html === last?.html) event.waitUntil(keepExtras(page));
    else await switchTo(page, last);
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
  if (isWhole(page) && (await keepProgram(page))) await switchTo(page, await keptPage());
}

// This worker activates even if nothing could be cached, since the previous worker may be broken.
worker.addEventListener("install", (event) => event.waitUntil(keepSite().catch(() => {}).then(() => worker.skipWaiting())));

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
