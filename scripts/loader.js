// Starts the split site. tools/build-site.sh puts a <link> in the page for each wasm file, with its
// name before hashing, its integrity hash, and the parts that need it.
(() => {
  /** @type {HTMLLinkElement[]} */
  const links = [...document.querySelectorAll(/** @type {"link"} */ ("link[data-file]"))];
  /** Downloads that began before they were asked for. @type {Map<HTMLLinkElement, Promise<Response>>} */
  const early = new Map();

  /** @param {HTMLLinkElement} link */
  const download = ({ href, integrity }) =>
    fetch(href, { integrity })
      // The browser's cache may hold a bad copy.
      .catch(() => fetch(href, { integrity, cache: "reload" }))
      // A host that gives the wrong type would stop the browser from compiling it.
      .then(({ body }) => new Response(body, { headers: { "content-type": "application/wasm" } }));

  /** The wasm file with this name, checked against its hash. @param {string} name */
  function fetchWasm(name) {
    const link = /** @type {HTMLLinkElement} */ (links.find(({ dataset }) => dataset.file === name));
    const response = early.get(link) ?? download(link);
    early.delete(link);
    return response;
  }

  /** @param {string} part */
  const filesOf = (part) => links.filter(({ dataset }) => dataset.parts?.split(" ").includes(part));

  /** The files that the page at this address needs besides the main wasm; see src/ui/parts.rs. */
  function filesForAddress() {
    const [route] = location.hash.replace(/^[#/]+/, "").match(/^[a-z-]*/) ?? [""];
    if (["", "rules"].includes(route)) return [];
    const own = filesOf(route.replaceAll("-", "_"));
    const isEnough = own.length > 0 && (["check", "puzzle"].includes(route) || location.hash.includes("start=1"));
    return isEnough ? own : [...own, ...filesOf("pages")];
  }

  async function start() {
    const script = /** @type {HTMLLinkElement} */ (document.getElementById("main-script"));
    const wasm = fetchWasm("main");
    for (const link of new Set(filesForAddress())) {
      early.set(link, download(link));
      // The app reports a failure, if it turns out to need the file.
      early.get(link)?.catch(() => {});
    }
    // From a cache, the wasm can be ready before the page has the element that it renders into.
    const parsed = new Promise((done) => addEventListener("DOMContentLoaded", done));
    const [{ default: init }, response] = await Promise.all([import(script.href), wasm, parsed]);
    await init({ module_or_path: response });
  }

  Object.assign(window, { fetchWasm });
  start().catch((error) => {
    dispatchEvent(new CustomEvent("ParlourLoadFailed"));
    throw error;
  });
})();
