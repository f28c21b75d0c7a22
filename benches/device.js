// The browser and server that the site is measured on.
import { execFileSync } from "node:child_process";
import { X509Certificate, createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { resolve } from "node:path";
import { Player, launch } from "../tests/site/player.js";
import { serve } from "../tests/site/server.js";

export const QUARTER_SPEED = { rate: 4 };
const PHONE = { viewport: { width: 375, height: 667 } };

// Browsers speak HTTP/2 only over TLS.
const pem = execFileSync("openssl", "req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -keyout - -out -".split(" "), { stdio: "pipe" });
const certificate = { key: pem, cert: pem };
const publicKey = new X509Certificate(pem).publicKey.export({ type: "spki", format: "der" });
// Unlike ignoring errors, trusting the key leaves the HTTP cache on.
const browser = await launch([`--ignore-certificate-errors-spki-list=${createHash("sha256").update(publicKey).digest("base64")}`]);
export const site = await serve({ certificate });
/** The build in the folder `$BASELINE`, if there is one, to compare with. */
export const baseline = process.env.BASELINE && await serve({ certificate });
if (baseline) baseline.file = (name) => readFile(resolve(process.env.BASELINE, name)).catch(() => undefined);
export const made = async (name) => JSON.parse(await readFile(new URL(`../target/bench/${name}.json`, import.meta.url), "utf8"));
export const quantile = (values, share) => values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];
export const median = (values) => quantile(values, 0.5);
export const ms = (value) => `${value.toFixed(1)} ms`;

export async function repeat(times, measure) {
  const results = [];
  while (results.length < times) results.push(await measure());
  return results;
}

/** Notes when the app is ready, how far the page shifts, and how long each slice of thinking takes. */
function instrument() {
  const seen = (window.seen = { slices: [], shift: 0, wasmShift: 0 });
  new MutationObserver(() => (seen.ready ??= document.documentElement.dataset.state && performance.now()))
    .observe(document, { subtree: true, attributeFilter: ["data-state"] });
  const noteShift = ({ value }) => {
    seen.shift += value;
    if (window.wasmMemory) seen.wasmShift += value;
  };
  new PerformanceObserver((list) => list.getEntries().forEach(noteShift)).observe({ type: "layout-shift" });
  // A frame has been painted once a task set during it runs, or the frame after it begins.
  window.nextPaint = () => new Promise((resolve) => requestAnimationFrame(() => {
    const painted = () => resolve(performance.now());
    scheduler.postTask(painted, { priority: "user-blocking" });
    requestAnimationFrame(painted);
  }));
  const start = setInterval;
  window.setInterval = (work, delay) => start(() => {
    const before = performance.now();
    work();
    if (delay === 0) seen.slices.push([performance.now() - before, seen.saves ?? 0]);
  }, delay);
  const { setItem } = Storage.prototype;
  Storage.prototype.setItem = function (key, value) {
    if (key.includes(".game.")) queueMicrotask(() => (seen.saves = (seen.saves ?? 0) + 1));
    setItem.call(this, key, value);
  };
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (...args) => {
    const result = await instantiate(...args);
    window.wasmMemory = result.instance.exports.memory;
    return result;
  };
}

/** Runs `measure` on a fresh device, which has the `saves` of that name from fixtures.rs. */
export async function onDevice({ saves, pace = "instant", build = site, ...options }, measure) {
  const context = await browser.newContext({ serviceWorkers: "block", ...PHONE, ...options });
  const player = new Player(await context.newPage(), build);
  await player.page.addInitScript(instrument);
  await player.prefer({ pace });
  if (saves) await player.store((await made(saves)).entries);
  const seen = () => player.page.evaluate(() => window.seen);
  const result = await measure(player, seen, await context.newCDPSession(player.page));
  await context.close();
  return result;
}

export async function close() {
  await browser.close();
  site.close();
  if (baseline) baseline.close();
}
