// Downloads the files in the page's manifest, and starts the app. A download is tried until it succeeds.
(() => {
  /** A download that gets no bytes for this long starts again, and then waits twice as long. */
  const FIRST_PATIENCE_MS = 5000;
  const FIRST_PAUSE_MS = 500;
  const NOTICE_AFTER_MS = 10_000;
  const STALL_CHECK_MS = 500;

  /** @type {Manifest} */
  const manifest = JSON.parse(document.getElementById("manifest")?.textContent ?? "");
  const home = new URL(".", location.href).href;
  /**
   * @typedef {object} Progress
   * @property {number} bytes the most that any attempt has received
   * @property {number} at when that last grew
   * @property {number} refusals how often the host has answered with something else than the file
   * @property {() => void} restart ends the present attempt, or the pause after it
   */
  /** The downloads that have not finished. @type {Set<Progress>} */
  const pending = new Set();
  /** @type {Map<string, Promise<ArrayBuffer>>} */
  const downloads = new Map();
  /** The timer that looks for a stall, or 0. It runs only during downloads, so that an idle page has none. */
  let watch = 0;

  /** One try at `path`. Unlike `fetch`, this request reports its progress with no work for each chunk.
   * @param {string} path @param {Progress} progress @param {number} factor 1 for the first try
   * @returns {Promise<{ request: XMLHttpRequest, isStopped: boolean }>} */
  const attempt = (path, progress, factor) => new Promise((resolve) => {
    const request = Object.assign(new XMLHttpRequest(), { responseType: "arraybuffer" });
    progress.restart = () => request.abort();
    let timer = setTimeout(progress.restart, factor * FIRST_PATIENCE_MS);
    request.onprogress = ({ loaded }) => {
      clearTimeout(timer);
      timer = setTimeout(progress.restart, factor * FIRST_PATIENCE_MS);
      if (loaded > progress.bytes) Object.assign(progress, { bytes: loaded, at: performance.now() });
    };
    request.onload = request.onerror = request.onabort = ({ type }) => resolve({ request, isStopped: type === "abort" });
    request.open("GET", home + path);
    // The browser's cache may hold a bad copy.
    if (factor > 1) request.setRequestHeader("Cache-Control", "no-cache");
    request.send();
  });

  /** Whether `bytes` are the file at `path`. Without HTTPS a browser computes no hashes.
   * @param {string} path @param {ArrayBuffer} bytes */
  const isSound = async (path, bytes) => !isSecureContext
    || manifest.hashes[path] === `sha256-${btoa(String.fromCharCode(...new Uint8Array(await crypto.subtle.digest("SHA-256", bytes))))}`;

  /** @param {string} path @returns {Promise<ArrayBuffer>} */
  async function persist(path) {
    /** @type {Progress} */
    const progress = { bytes: 0, at: performance.now(), refusals: 0, restart() {} };
    pending.add(progress);
    watch ||= setInterval(checkForStall, STALL_CHECK_MS);
    for (let factor = 1; ; factor *= 2) {
      const { request: { status, response }, isStopped } = await attempt(path, progress, factor);
      if (status === 200 && (await isSound(path, response)) && pending.delete(progress)) return response;
      if (status > 0) progress.refusals++;
      // An attempt that was stopped has had its wait.
      if (!isStopped) await new Promise((resume) => setTimeout((progress.restart = () => resume(0)), factor * FIRST_PAUSE_MS));
    }
  }

  /** The file at `path`, checked against its hash. @param {string} path */
  function download(path) {
    const file = downloads.get(path) ?? persist(path);
    downloads.set(path, file);
    return file;
  }

  const restartAll = () => pending.forEach(({ restart }) => restart());
  addEventListener("online", restartAll);

  // Asked twice, the host has no such file. It has been updated, so only a reload will help.
  const isOutdated = () => [...pending].some(({ refusals }) => refusals > 1);
  addEventListener("click", ({ target }) => {
    if (target instanceof Element && target.closest("#retry")) (isOutdated() ? () => location.reload() : restartAll)();
  });

  function checkForStall() {
    const page = document.documentElement;
    const isStalled = isOutdated() || [...pending].some(({ at }) => performance.now() - at > NOTICE_AFTER_MS);
    const isWaiting = () => !page.dataset.state || document.querySelector("#app .loading:not(.side *)") !== null;
    page.toggleAttribute("data-stalled", isStalled && isWaiting());
    if (pending.size > 0) return;
    clearInterval(watch);
    watch = 0;
  }

  async function start() {
    const files = Promise.all([download(manifest.script), download(manifest.wasm)]);
    // The games download while the main wasm starts, but never compete with it.
    const styled = files.then(async () => {
      (location.hash.startsWith("#/dungeon") ? manifest.dungeon : manifest.games).forEach(download);
      const textContent = new TextDecoder().decode(await download(manifest.styles));
      document.head.append(Object.assign(document.createElement("style"), { textContent }));
    });
    /** @param {URL} url */
    const fetchPart = async ({ href }) => {
      const [bytes] = await Promise.all([download(href.slice(home.length)), styled]);
      return new Response(bytes, { headers: { "content-type": "application/wasm" } });
    };
    Object.assign(window, { fetchPart, programUrl: home + manifest.script });
    // From a cache, the wasm can be ready before the page has the element that it renders into.
    const parsed = new Promise((done) => addEventListener("DOMContentLoaded", done));
    // The first date that a page formats is slow, so that is done while the wasm is on its way.
    parsed.then(() => setTimeout(() => new Date().toLocaleDateString(undefined, { dateStyle: "full" })));
    const script = download(manifest.script).then((bytes) => import(URL.createObjectURL(new Blob([bytes], { type: "text/javascript" }))));
    const [{ default: init }, [, wasm]] = await Promise.all([script, files, parsed]);
    await init({ module_or_path: wasm });
  }

  start().catch((error) => {
    dispatchEvent(new CustomEvent("ParlourLoadFailed"));
    throw error;
  });
})();
