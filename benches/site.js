// Measures the release build in Chromium. docs/figures.md has the method and the latest results.
import { readFile } from "node:fs/promises";
import { Player, launch } from "../tests/site/player.js";
import { serve } from "../tests/site/server.js";

const SLOW_NETWORK = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };
const QUARTER_SPEED = { rate: 4 };
const PRESSES = 100;
const PHONE = { viewport: { width: 375, height: 667 } };

const browser = await launch();
const site = await serve();
const made = async (name) => JSON.parse(await readFile(new URL(`../target/bench/${name}.json`, import.meta.url), "utf8"));
const quantile = (values, share) => values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];
const median = (values) => quantile(values, 0.5);
const ms = (value) => `${value.toFixed(1)} ms`;

async function repeat(times, measure) {
  const results = [];
  while (results.length < times) results.push(await measure());
  return results;
}

/** Notes when the app is ready, and how long each click and timer takes. */
function instrument() {
  const seen = (window.seen = { paints: [], shown: [], slices: [], shift: 0 });
  new MutationObserver(() => (seen.ready ??= document.documentElement.dataset.state && performance.now()))
    .observe(document, { subtree: true, attributeFilter: ["data-state"] });
  new PerformanceObserver((list) => list.getEntries().forEach(({ value }) => (seen.shift += value))).observe({ type: "layout-shift" });
  // A frame has been painted once a task set during it runs, or the frame after it begins.
  window.nextPaint = () => new Promise((resolve) => requestAnimationFrame(() => {
    const painted = () => resolve(performance.now());
    scheduler.postTask(painted, { priority: "user-blocking" });
    requestAnimationFrame(painted);
  }));
  const noteShown = ({ name, duration }) => name === "keydown" && seen.shown.push(duration);
  new PerformanceObserver((list) => list.getEntries().forEach(noteShown)).observe({ type: "event", durationThreshold: 16 });
  addEventListener("click", async ({ timeStamp }) => seen.paints.push((await window.nextPaint()) - timeStamp), true);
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

async function onDevice({ saves, pace = "instant", ...options }, measure) {
  const context = await browser.newContext({ serviceWorkers: "block", ...PHONE, ...options });
  const player = new Player(await context.newPage(), site);
  await player.page.addInitScript(instrument);
  await player.prefer({ pace });
  if (saves) await player.store((await made(saves)).entries);
  const seen = () => player.page.evaluate(() => window.seen);
  const result = await measure(player, seen, await context.newCDPSession(player.page));
  await context.close();
  return result;
}

async function firstVisit() {
  await onDevice({ serviceWorkers: "allow" }, async (player) => {
    site.sent.length = 0;
    await player.open();
    await player.page.waitForFunction(() => navigator.serviceWorker.controller);
    for (const { name, bytes } of site.sent) console.log(`  ${name}: ${bytes} bytes`);
    console.log(`First visit, gzipped: ${site.sent.reduce((sum, { bytes }) => sum + bytes, 0)} bytes`);
  });
  const visits = await repeat(5, () => onDevice({}, async (player, seen, session) => {
    await session.send("Network.enable");
    await session.send("Network.emulateNetworkConditions", SLOW_NETWORK);
    await session.send("Emulation.setCPUThrottlingRate", QUARTER_SPEED);
    await player.page.goto(site.url);
    await player.ready();
    const paint = await player.page.evaluate(() => performance.getEntriesByName("first-contentful-paint")[0].startTime);
    return { paint, ...(await seen()) };
  }));
  const of = (name) => median(visits.map((visit) => visit[name]));
  console.log(`Slow network, quarter speed: first paint ${ms(of("paint"))}, playable ${ms(of("ready"))}, layout shift ${of("shift").toFixed(4)}`);
}

async function scale() {
  const measure = (saves) => onDevice({ saves }, async (player, seen) => {
    const starts = await repeat(15, async () => {
      await player.open();
      return (await seen()).ready;
    });
    await player.startCaesar("seed=6229&name=Kled&dice=1x2");
    // A click's handler applies and saves the move; the table is drawn after it returns.
    const save = await player.page.evaluate(async () => {
      let total = 0;
      for (let move = 0; move < 200; move++) {
        const before = performance.now();
        document.querySelector("[data-next]").click();
        total += performance.now() - before;
        await window.nextPaint();
      }
      return total / 200;
    });
    const opening = (hash) => repeat(9, async () => {
      await player.open();
      return player.page.evaluate(async (next) => {
        const before = performance.now();
        await new Promise((changed) => addEventListener("hashchange", changed, { once: true }, (location.hash = next)));
        return (await window.nextPaint()) - before;
      }, hash);
    });
    const characters = Object.entries(await player.stored()).flat().join("").length;
    return { start: median(starts), save, history: median(await opening("#/history")), scoreboard: median(await opening("#/scoreboard")), characters };
  });
  // The first run only warms the browser up.
  const [, empty, full] = [await measure(), await measure(), await measure("full")];
  console.log(`5,000 games and 2,000 rows: ${full.characters} of 5,242,880 characters`);
  for (const name of ["start", "save", "history", "scoreboard"]) {
    console.log(`  ${name}: ${full[name].toFixed(2)} ms, against ${empty[name].toFixed(2)} ms when empty (${(full[name] / empty[name]).toFixed(2)} times)`);
  }
}

async function inputs() {
  const paints = (name, saves, begin) => onDevice({ saves, pace: "normal" }, async (player, seen, session) => {
    await begin(player);
    await session.send("Emulation.setCPUThrottlingRate", QUARTER_SPEED);
    await player.page.evaluate(() => Object.assign(window.seen, { paints: [], shown: [] }));
    while ((await seen()).paints.length < PRESSES) {
      await player.page.keyboard.press("Enter");
      await player.page.waitForTimeout(250);
    }
    const spread = (times) => `median ${ms(median(times))}, 95% within ${ms(quantile(times, 0.95))}`;
    const { paints: painted, shown } = await seen();
    console.log(`  ${name}: painted ${spread(painted)}; on screen ${spread(shown)}`);
  });
  console.log("Inputs at quarter speed:");
  await paints("For scale, one button that spins one line", undefined, async ({ page }) => {
    await page.evaluate(() => {
      document.body.innerHTML = "<button>Spin</button><p>Spun</p>";
      document.querySelector("button").onclick = () => document.querySelector("p").animate({ rotate: ["90deg", "0deg"] }, 380);
    });
    await page.focus("button");
  });
  await paints("Cube Caesar", undefined, (player) => player.startCaesar("seed=6229&name=Kled&dice=1x2"));
  await paints("Point Match", undefined, async (player) => {
    await player.startPointMatch("seed=3");
    await player.bet("5");
  });
  for (const game of ["classic-4", "classic-52", "tactics-4"]) {
    for (const part of ["first", "last"]) await paints(`${game}, ${part} rounds of 1000`, `${game}-${part}`, (player) => player.open("#/high-card"));
  }
}

function longGame() {
  return onDevice({}, async (player, seen, session) => {
    const memory = async () => {
      await session.send("HeapProfiler.collectGarbage");
      const { nodes } = await session.send("Memory.getDOMCounters");
      const { usedSize } = await session.send("Runtime.getHeapUsage");
      const wasm = await player.page.evaluate(() => window.wasmMemory.buffer.byteLength);
      return `wasm ${wasm >> 10} KiB, JavaScript ${usedSize >> 10} KiB, ${nodes} nodes`;
    };
    const playRounds = (rounds) => player.page.evaluate(async (count) => {
      for (let round = 0; round < count; round++) {
        document.querySelector("[data-next]").click();
        await window.nextPaint();
      }
      window.seen.paints = [];
    }, rounds);
    await player.startHighCard("seed=1&players=52&rounds=1000");
    await playRounds(20);
    console.log(`Memory with 52 players, round 20: ${await memory()}`);
    await playRounds(979);
    console.log(`Memory with 52 players, round 999: ${await memory()}`);
    for (const [name, begin] of [
      ["845 rounds of Cube Caesar", () => player.startCaesar("seed=6229&name=Kled&dice=1x2")],
      ["1000 rounds of High Card", async () => {
        await player.startHighCard("seed=2&players=52&rounds=1000");
        await player.press("Yes, start another");
      }],
    ]) {
      await begin();
      await player.press("Skip to end");
      await player.page.evaluate(() => window.nextPaint());
      console.log(`Skip to end, ${name}: ${ms((await seen()).paints.at(-1))}`);
    }
  });
}

async function thinking() {
  for (const players of [2, 3, 4, 5, 13]) {
    await onDevice({}, async (player, seen) => {
      await player.startHighCard(`seed=1&players=${players}&rounds=3&mode=tactics&level=sharp`);
      await player.playCards();
      const { slices } = await seen();
      const moves = new Map();
      for (const [time, move] of slices) moves.set(move, (moves.get(move) ?? 0) + time);
      const work = [...moves.values()];
      const slice = Math.max(...slices.map(([time]) => time));
      console.log(`Sharp with ${players} players: median move ${ms(median(work))}, longest ${ms(Math.max(...work))}, longest slice ${ms(slice)}`);
    });
  }
  await onDevice({}, async (player, seen) => {
    await player.open("#/daily?date=2026-01-01");
    await player.sees("Par is");
    const seconds = (await seen()).slices.reduce((sum, [time]) => sum + time, 0) / 1000;
    console.log(`${Math.round((await made("playouts")) / seconds)} playouts a second in the wasm`);
  });
}

const parts = { firstVisit, scale, inputs, longGame, thinking };
for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(parts)) await parts[name]();
await browser.close();
site.close();
