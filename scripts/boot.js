// What has to work before the wasm has loaded, or without it: the theme, the lobby and rules pages,
// the menu, and an error message if the wasm fails.
(() => {
  const page = document.documentElement;

  try {
    // The second field of the stored settings; see docs/formats.md. Trunk's minifier would
    // corrupt a tab written in a string.
    page.dataset.theme = localStorage.getItem("parlour.settings")?.split(/\t/)[1] ?? "system";
  } catch {
    // Site data is blocked. The app shows a notice about that once it has loaded.
  }

  // Earlier links escaped these characters of the path. Unescaped, the site has one address, and so
  // one service worker.
  const path = location.pathname.replace(/%(5f|7e|2a|28|29)/gi, (code) => decodeURIComponent(code));
  if (path !== location.pathname) location.replace(path + location.search + location.hash);

  /** @param {boolean} open */
  const showMenu = (open) => document.getElementById("menu")?.setAttribute("aria-expanded", String(open));

  const showPage = () => {
    // Like src/ui/route.rs, this ignores any text that follows a link.
    const route = location.hash.replace(/^[#/]+/, "");
    page.dataset.page = route.startsWith("rules") ? "rules" : /^[a-z\d]/i.test(route) ? "app" : "lobby";
  };
  showPage();

  // Unlike hashchange, popstate also fires between two history entries that have the same URL.
  addEventListener("popstate", () => {
    showPage();
    showMenu(false);
    scrollTo(0, 0);
    /** @type {HTMLElement | null} */
    const heading = document.querySelector(`:is(#lobby, #rules)#${page.dataset.page} h1`);
    heading?.focus({ preventScroll: true });
  });

  addEventListener("click", ({ target }) => {
    const button = target instanceof Element ? target.closest("button") : null;
    showMenu(button?.id === "menu" && button.getAttribute("aria-expanded") === "false");
    if (button?.id === "restart") location.hash = "#/";
    if (button?.id === "restart" || button?.id === "reload") location.reload();
  });
  addEventListener("keydown", ({ key }) => key === "Escape" && showMenu(false));

  const keepOffline = async () => {
    try {
      // A worker that is there already may have lost the network before it had cached the site.
      (await navigator.serviceWorker.register("service-worker.js")).active?.postMessage("complete");
    } catch {
      // There is no network, service workers are blocked, or the page is not on HTTPS.
    }
  };
  // The worker downloads every file, so it waits until the app has loaded its parts in its own order.
  addEventListener("ParlourLoaded", () => {
    keepOffline();
    addEventListener("online", keepOffline);
  });

  const fail = () => (page.dataset.state = "failed");
  // This is sent if the script or the wasm has arrived, but can't be started.
  addEventListener("ParlourLoadFailed", fail);

  // In-app browsers and extensions inject scripts, whose errors arrive here too. The app has
  // stopped only if the wasm trapped, or if its own code threw before the first render was done.
  /** @param {unknown} error */
  const onUncaught = (error) => {
    const trapped = typeof WebAssembly === "object" && error instanceof WebAssembly.RuntimeError;
    const isOurs = error instanceof Error && /\/parlour-[\w-]+\.(js|wasm)/.test(error.stack ?? "");
    if (trapped || (isOurs && page.dataset.state !== "ready")) fail();
  };
  addEventListener("unhandledrejection", ({ reason }) => onUncaught(reason));
  addEventListener("error", ({ error }) => onUncaught(error));
})();
