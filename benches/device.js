// The browser and server that the site is measured on.
import { readFile } from "node:fs/promises";
import { resolve } from "node:path";
import { Player, launch } from "../tests/site/player.js";
import { serve } from "../tests/site/server.js";

export const QUARTER_SPEED = { rate: 4 };
const PHONE = { viewport: { width: 375, height: 667 } };

const browser = await launch();
export const site = await serve();
/** The build in the folder `$BASELINE`, if there is one, to compare with. */
export const baseline = process.env.BASELINE && await serve();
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
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = async (...args) => {
    const result = await instantiateStreaming(...args);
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
