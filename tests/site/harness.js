// Opens the built site in Chromium. A test fails on any console error, failed request or request to another site.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { TIMEOUT_MS } from "./eventually.js";
import { Player, launch } from "./player.js";
import { serve } from "./server.js";

// Chromium reads only the last --disable-features, so this list replaces Playwright's own.
const DISABLED_FEATURES = [
  // Every new window would load two hidden pages for its address bar, which cost more than most tests.
  "WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "WebUIOmniboxFullPopup",
  // These start a new process, or replace the frame, for each page load.
  "SpareRendererForSitePerProcess", "RenderDocument",
  // The rest are from Playwright's list.
  "AvoidUnnecessaryBeforeUnloadCheckSync", "AvoidCorsURLLoaderRestartOnRedirect", "DestroyProfileOnBrowserClose", "PaintHolding",
  "HttpsUpgrades", "ThirdPartyStoragePartitioning", "MediaRouter", "LensOverlay", "AimEnabled", "OptimizationHints",
  "NetworkTimeServiceQuerying", "PreconnectToSearch",
];

const browser = await launch(["--disable-gpu", `--disable-features=${DISABLED_FEATURES}`]);
after(() => browser.close());

/** When every visit begins, unless it sets `page.clock`. The deals of the 25th and 26th are open. */
export const START = Date.parse("2026-12-25T13:00:00Z");

// Leaving a page aborts whatever it was still fetching. Chromium then logs this, with no reason.
const ABORTED_FETCH = /^Fetch API cannot load \S+ $/;

/** Options for `visit`. */
export const PHONE = { viewport: { width: 360, height: 640 } };
export const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };

/** Moves the date and nothing else. Playwright's clock would take over the timers too. */
function shiftDate(shift) {
  const { now } = Date;
  Date.now = () => now() + shift;
  window.Date = new Proxy(Date, { construct: (Real, parts) => new Real(...(parts.length ? parts : [Real.now()])) });
}

/**
 * A test with a fresh device and server. `options` are Playwright's for a context, and:
 * `pace` (instant unless given), `base` for the site's path, and `faulty` if errors in the console are the point.
 * The player's `anotherDevice()` gives one more, with the same options and checks.
 */
export function visit(name, ...rest) {
  const body = rest.pop();
  const { pace = "instant", faulty = false, base, ...options } = rest[0] ?? {};
  test(name, { timeout: 600_000 }, async () => {
    const site = await serve({ base });
    const [faults, contexts] = [[], []];
    const newDevice = async () => {
      const context = await browser.newContext({ serviceWorkers: "block", timezoneId: "UTC", locale: "en-GB", ...options });
      contexts.push(context);
      await context.addInitScript(shiftDate, START - Date.now());
      context.setDefaultTimeout(TIMEOUT_MS);
      context.on("weberror", (fault) => faults.push(String(fault.error())));
      context.on("console", (message) => message.type() === "error" && !ABORTED_FETCH.test(message.text()) && faults.push(message.text()));
      context.on("requestfailed", (request) => request.failure().errorText === "net::ERR_ABORTED" || faults.push(`${request.url()} failed`));
      context.on("request", (request) => {
        if (!decodeURI(request.url()).startsWith(site.url) && !/^(blob|data):/.test(request.url())) faults.push(`asked for ${request.url()}`);
      });
      const player = new Player(await context.newPage(), site);
      if (pace) await player.prefer({ pace });
      return Object.assign(player, { anotherDevice: newDevice });
    };
    try {
      await body(await newDevice(), site);
      if (!faulty) assert.deepEqual(faults, []);
    } finally {
      await Promise.all(contexts.map((context) => context.close()));
      site.close();
    }
  });
}
