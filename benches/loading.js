// Times a first visit on a slow network and device, taking turns with the baseline.
import { QUARTER_SPEED, baseline, median, ms, onDevice, repeat, site } from "./device.js";

const SLOW_NETWORK = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };
const VISITS = Number(process.env.VISITS ?? 3);
const TAP_AFTER_MS = 1000;

/** Each game's link on the lobby, and what shows that its first move can be made. */
const GAMES = {
  puzzle: ["#/puzzle", ".own button"],
  Prizes: ["#/prizes?start=1", ".near button"],
  Challenge: ["#/point-match?mode=challenge&start=1", "#bet"],
  "Cube Caesar": ["#/caesar?start=1", ".actions button"],
};
/** The baseline does not have this one. */
const DUNGEON = ["#/dungeon?start=1", ".held-dice button"];

/** Follows the link to `hash` a while after the first paint, and notes when `selector` has been painted. */
function tapLater([hash, selector, delay]) {
  window.firstMove = new Promise((resolve) => {
    new PerformanceObserver((list) => {
      const [paint] = list.getEntriesByName("first-contentful-paint");
      if (!paint) return;
      setTimeout(async () => {
        location.hash = hash;
        while (!document.querySelector(`#app ${selector}`)) await new Promise((next) => setTimeout(next, 20));
        resolve({ paint: paint.startTime, move: await window.nextPaint() });
      }, paint.startTime + delay - performance.now());
    }).observe({ type: "paint", buffered: true });
  });
}

const firstVisit = (build, game) => onDevice({ build }, async (player, seen, session) => {
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", SLOW_NETWORK);
  await session.send("Emulation.setCPUThrottlingRate", QUARTER_SPEED);
  if (game) await player.page.addInitScript(tapLater, [...game, TAP_AFTER_MS]);
  await player.page.goto(build.url);
  if (game) return (await player.page.evaluate(() => window.firstMove)).move;
  await player.page.waitForFunction(() => window.seen.ready, null, { polling: 200 });
  return (await seen()).ready;
});

/** The median time of this build and of the baseline. */
async function compare(game) {
  const times = new Map([site, baseline].filter(Boolean).map((build) => [build, []]));
  for (let visit = 0; visit < VISITS; visit++) {
    for (const [build, results] of times) results.push(await firstVisit(build, game));
  }
  return [...times.values()].map(median);
}

export async function loading() {
  const report = (name, time, before, of) => console.log(`${name}: ${ms(time)}${before ? `; baseline ${ms(before)}` : ""}${of ? `; ${(time / of).toFixed(2)}` : ""}`);
  const [lobby, before] = await compare();
  report("The lobby is live", lobby, before, before);
  const moves = [];
  for (const [name, game] of Object.entries(GAMES)) moves.push([name, ...await compare(game)]);
  const slowest = Math.max(...moves.map((move) => move[2] ?? 0));
  moves.push(["dungeon", median(await repeat(VISITS, () => firstVisit(site, DUNGEON)))]);
  console.log("The first move, with its share of the baseline's slowest:");
  for (const [name, time, before] of moves) report(`  ${name}`, time, before, slowest);
}
