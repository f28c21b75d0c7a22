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

  /** @param {boolean} open */
  const showMenu = (open) => document.getElementById("menu")?.setAttribute("aria-expanded", String(open));

  const showPage = () => {
    // Like src/ui/route.rs, this ignores any text that follows a link.
    const path = location.hash.replace(/^[#/]+/, "");
    page.dataset.page = path.startsWith("rules") ? "rules" : /^[a-z\d]/i.test(path) ? "app" : "lobby";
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
      await navigator.serviceWorker.register("service-worker.js");
    } catch {
      // Service workers are blocked, or the page is not on HTTPS. The site then only works online.
    }
  };
  // The worker downloads every file, so it waits until the app has loaded its parts in its own order.
  addEventListener("ParlourLoaded", keepOffline);

  const fail = () => {
    page.dataset.state = "failed";
    // A reload would take a corrupt file from the HTTP cache again. The service worker replaces it.
    keepOffline();
  };
  // scripts/loader.js sends this if the script or the wasm can't be fetched or started.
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
