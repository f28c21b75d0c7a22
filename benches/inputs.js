// Times keys, clicks and taps on a slow device.
import { QUARTER_SPEED, baseline, median, ms, onDevice, quantile, site } from "./device.js";

const PRESSES = 100;
/** Builds that are compared take turns this many times, so that a busy spell slows both. */
const TURNS = 2;
const SHORT_PRESSES = 52;
const GAP_MS = 250;
const HOLD_MS = 80;
const LIMIT_MS = 100;
const DESKTOP = { viewport: { width: 1280, height: 800 } };

/** Times each input to the paint of the first change that it makes in the page, which is its result. */
function watch() {
  const times = (window.times = []);
  let latest;
  const begin = ({ timeStamp, pointerType }) => {
    // DevTools stamps a touch and then holds it back for a whole frame, which no finger does.
    latest = { began: pointerType === "touch" ? performance.now() : timeStamp };
  };
  addEventListener("keydown", begin, true);
  addEventListener("pointerup", begin, true);
  // A press that the input lock drops has no result. The lock drops it by stopping its click.
  const { stopPropagation } = Event.prototype;
  Event.prototype.stopPropagation = function () {
    if (this.type === "click") latest = undefined;
    stopPropagation.call(this);
  };
  new MutationObserver(async () => {
    if (!latest) return;
    const { began } = latest;
    latest = undefined;
    times.push((await window.nextPaint()) - began);
  }).observe(document.getElementById("app"), { subtree: true, childList: true, attributes: true, characterData: true });
}

/** Starts timing the inputs on `page`. The result waits for `count` of them, and gives their times. */
export async function timeInputs(page) {
  await page.evaluate(watch);
  return async (count = 1) => {
    await page.waitForFunction((wanted) => window.times.length >= wanted, count);
    return page.evaluate(() => window.times);
  };
}

async function centre(target) {
  const box = await target.boundingBox();
  // The table may put another button in its place meanwhile.
  return box ? { x: box.x + box.width / 2, y: box.y + box.height / 2 } : centre(target);
}

const spread = (values) => `${ms(median(values))}, ${ms(quantile(values, 0.95))}`;
const key = (name) => ({ page }) => page.keyboard.press(name);
const named = (name) => (player) => player.button(name);
const nextStep = ({ page }) => page.locator("#app button[data-next]");

const click = (find) => async (player) => {
  const { x, y } = await centre(find(player));
  await player.page.mouse.click(x, y, { delay: HOLD_MS });
};

const tap = (find) => async (player, session) => {
  await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [await centre(find(player))] });
  await player.page.waitForTimeout(HOLD_MS);
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
};

/** Sets a table up with `begin`, then goes round and round the inputs in `round`. */
function timePresses(begin, { presses = PRESSES, round = [key("Enter")], gap = GAP_MS, ...device } = {}) {
  return onDevice({ pace: "normal", ...device }, async (player, _, session) => {
    await begin(player);
    await nextStep(player).waitFor();
    await session.send("Emulation.setCPUThrottlingRate", QUARTER_SPEED);
    const times = await timeInputs(player.page);
    for (let press = 0; ; press++) {
      await player.page.waitForTimeout(gap);
      if ((await times(0)).length >= presses) break;
      await round[press % round.length](player, session);
    }
    return times(presses);
  });
}

async function measure(name, begin, options) {
  const times = await timePresses(begin, options);
  console.log(`  ${name}: ${spread(times)}`);
  return times;
}

/** Like `measure`, and also measures the baseline build if there is one. */
async function compare(name, begin, { presses = PRESSES, ...options } = {}) {
  if (!baseline) return measure(name, begin, { presses, ...options });
  const [times, before] = [[], []];
  const builds = [[site, times], [baseline, before]];
  for (let turn = 0; turn < TURNS; turn++) {
    for (const [build, results] of builds) results.push(...await timePresses(begin, { ...options, build, presses: presses / TURNS }));
    builds.reverse();
  }
  console.log(`  ${name}: ${spread(times)}; baseline ${spread(before)}; ${(median(times) / median(before)).toFixed(2)} of its median`);
  return times;
}

async function oneButton({ page }) {
  await page.evaluate(() => {
    document.body.innerHTML = "<div id=app><button data-next>Count</button><p>0</p></div>";
    document.querySelector("button").onclick = () => document.querySelector("p").textContent++;
    document.querySelector("button").focus();
  });
}

const caesar = (player) => player.startCaesar("seed=6229&name=Kled&dice=1x2");
const betting = (player) => player.startPointMatch("seed=3");
const resume = (player) => player.open("#/high-card");

async function pointMatch(player) {
  await betting(player);
  await player.bet("5");
}

async function replay(player) {
  await player.startHighCard("seed=1&players=4&rounds=4");
  await player.press("Skip to end");
  await player.link("Watch again").click();
  await player.button("Forward").focus();
}

const saves = "tactics-4-last";
const touch = { hasTouch: true, round: [tap(nextStep)] };
// Where each tap brings another button, any faster would be a double tap, which is dropped.
const slowTouch = { ...touch, gap: 2 * GAP_MS };
const longGames = ["classic-4", "classic-52", "tactics-4"].flatMap((game) => [`${game}-first`, `${game}-last`]);

// These start from a URL, which every release can read. The stored games are in today's format only.
const highCard = (query) => (player) => player.startHighCard(`seed=7&rounds=100&${query}`);
const MAIN_TABLES = [
  ["Tactics for 4", highCard("players=4&mode=tactics&level=steady")],
  ["Cube Caesar", caesar],
];

const TABLES = [
  ...MAIN_TABLES,
  ["Tactics for 13", highCard("players=13&mode=tactics&level=steady")],
  ["Classic for 52", highCard("players=52")],
  ["Classic for 4", highCard("players=4")],
  ["Classic for 13", highCard("players=13")],
  ["Tactics for 2", highCard("players=2&mode=tactics&level=steady")],
  ["Tactics for 4, by touch", MAIN_TABLES[0][1], slowTouch],
  ["Tactics for 4, by mouse", MAIN_TABLES[0][1], { ...DESKTOP, round: [click(nextStep)] }],
  ["Point Match", pointMatch],
  ["Picking dice in the dungeon", (player) => player.open("#/dungeon?seed=7&start=1"), { round: ["1", "2", "3", "4"].map(key), isNew: true }],
  ...longGames.map((name) => [name, resume, { saves: name }]),
  [`${saves}, at the instant pace`, resume, { saves, pace: "instant" }],
  ["Tactics against sharp", (player) => player.startHighCard("seed=7&players=4&rounds=20&mode=tactics&level=sharp")],
  ["Typing a bet", betting, { round: ["5", "0", "Backspace", "Backspace"].map(key) }],
  ["Stepping through a replay", replay],
  ["Cube Caesar, by touch", caesar, touch],
  ["Point Match, by touch", pointMatch, slowTouch],
  ["Chips, by touch", betting, { ...touch, round: ["5", "25", "Clear"].map(named).map(tap) }],
  ["classic-52-last, by touch", resume, { ...touch, saves: "classic-52-last" }],
  [`${saves}, by touch`, resume, { ...slowTouch, saves }],
  [`${saves}, by mouse`, resume, { ...DESKTOP, saves, round: [click(nextStep)] }],
];

/** The short mode: only the tables that have limits of their own. */
export async function quickInputs() {
  console.log("From a key to its result, at quarter speed (median, 95%):");
  for (const [name, begin] of MAIN_TABLES) await compare(name, begin, { presses: SHORT_PRESSES });
}

export async function inputs() {
  console.log("From an input to its result, at quarter speed (median, 95%):");
  await measure("For scale, one button that changes one line", oneButton);
  const pages = ["History", "Settings", "Scoreboard"].map((name) => click((player) => player.link(name)));
  await measure("Changing pages, by mouse", caesar, { ...DESKTOP, round: pages });
  const results = [];
  for (const [name, begin, options] of TABLES.filter(([name]) => name.match(process.env.TABLE))) {
    results.push(await (options?.saves || options?.isNew ? measure : compare)(name, begin, options));
  }
  const times = results.flat();
  const share = (100 * times.filter((time) => time <= LIMIT_MS).length) / times.length;
  console.log(`All ${times.length} at a table: ${share.toFixed(1)}% within ${LIMIT_MS} ms; ${spread(times)}`);
}
