// Times keys, clicks and taps on a slow device.
import { QUARTER_SPEED, median, ms, onDevice, quantile } from "./device.js";

const PRESSES = 100;
const GAP_MS = 250;
const HOLD_MS = 80;
const LIMIT_MS = 100;
const DESKTOP = { viewport: { width: 1280, height: 800 } };

/** Times each input to the paint of the first change that it makes in the page, which is its result. */
function watch() {
  const times = (window.times = []);
  const paintOfChange = () => new Promise((resolve) => {
    const watcher = new MutationObserver(() => {
      watcher.disconnect();
      resolve(window.nextPaint());
    });
    watcher.observe(document.getElementById("app"), { subtree: true, childList: true, attributes: true, characterData: true });
  });
  for (const kind of ["keydown", "pointerup"]) {
    addEventListener(kind, async ({ timeStamp, pointerType }) => {
      // A press that the table ignores, just after a result, has none of its own.
      if (document.querySelector(".actions[aria-disabled]")) return;
      // DevTools stamps a touch and then holds it back for a whole frame, which no finger does.
      const began = pointerType === "touch" ? performance.now() : timeStamp;
      times.push((await paintOfChange()) - began);
    }, true);
  }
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
function measure(name, begin, { round = [key("Enter")], gap = GAP_MS, ...device } = {}) {
  return onDevice({ pace: "normal", ...device }, async (player, _, session) => {
    await session.send("Emulation.setCPUThrottlingRate", QUARTER_SPEED);
    await begin(player);
    await nextStep(player).waitFor();
    const times = await timeInputs(player.page);
    for (let press = 0; ; press++) {
      await player.page.waitForTimeout(gap);
      if ((await times(0)).length >= PRESSES) break;
      await round[press % round.length](player, session);
    }
    const results = await times(PRESSES);
    console.log(`  ${name}: ${spread(results)}`);
    return results;
  });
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
  await player.link("Replay").click();
  await player.button("Step").focus();
}

const saves = "tactics-4-last";
const touch = { hasTouch: true, round: [tap(nextStep)] };
// Where each tap brings another button, any faster would be a double tap, which is dropped.
const slowTouch = { ...touch, gap: 2 * GAP_MS };
const longGames = ["classic-4", "classic-52", "tactics-4"].flatMap((game) => [`${game}-first`, `${game}-last`]);

const TABLES = [
  ["Cube Caesar", caesar],
  ["Point Match", pointMatch],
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

export async function inputs() {
  console.log("From an input to its result, at quarter speed (median, 95%):");
  await measure("For scale, one button that changes one line", oneButton);
  const pages = ["History", "Settings", "Scoreboard"].map((name) => click((player) => player.link(name)));
  await measure("Changing pages, by mouse", caesar, { ...DESKTOP, round: pages });
  const results = [];
  for (const table of TABLES.filter(([name]) => name.match(process.env.TABLE))) results.push(await measure(...table));
  const times = results.flat();
  const share = (100 * times.filter((time) => time <= LIMIT_MS).length) / times.length;
  console.log(`All ${times.length} at a table: ${share.toFixed(1)}% within ${LIMIT_MS} ms; ${spread(times)}`);
}
