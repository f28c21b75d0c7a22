// How a press is answered: at once on a quick device, and button first on a slow one.
import assert from "node:assert/strict";
import { visit } from "./harness.js";

/** The app judges a device by its clock, so this one moves by `step` at each reading and no more. */
async function device(player, step) {
  await player.page.addInitScript((lapse) => {
    let time = Date.now();
    window.lapse = lapse;
    Date.now = () => (time += window.lapse);
    window.rendered = () => Array.from({ length: 20 }).reduce((chain) => chain.then(), Promise.resolve());
    // Yew takes a break after each step of a slow render, and the table is timed once it is painted.
    window.settled = async () => {
      for (let frame = 0; frame < 12; frame++) await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    };
  }, step);
}
const quick = (player) => device(player, 0);
const slow = (player) => device(player, 100);

/** Presses the buttons with these `names` within one frame, and says what that frame holds. */
function pressInOneFrame(player, ...names) {
  return player.page.evaluate(async (wanted) => {
    await window.settled();
    const state = () => [document.querySelector(".scene").textContent, JSON.stringify({ ...localStorage })];
    const before = state();
    const buttons = wanted.map((name) => [...document.querySelectorAll("button")].find((it) => (it.ariaLabel ?? it.textContent) === name));
    const look = () => ["backgroundColor", "boxShadow"].map((property) => getComputedStyle(buttons[0])[property]).join();
    const rest = look();
    for (const button of buttons) {
      button.click();
      await window.rendered();
    }
    await new Promise(requestAnimationFrame);
    const [drawn, saved] = state().map((now, index) => now !== before[index]);
    return { marked: buttons[0].isConnected && look() !== rest, saved, drawn };
  }, names);
}

visit("a quick device draws the table in the frame of the press", async (player) => {
  await quick(player);
  await player.startCaesar();
  assert.deepEqual(await pressInOneFrame(player, "Roll"), { marked: false, saved: true, drawn: true });
});

visit("a slow device shows the press, and then makes the move and draws the table", async (player) => {
  const staged = async (name, news) => {
    assert.deepEqual(await pressInOneFrame(player, name), { marked: true, saved: false, drawn: false }, name);
    await player.sees(news);
    assert.equal(await player.page.locator("[data-pressed]").count(), 0);
  };
  await slow(player);
  await player.startCaesar();
  await staged("Roll", "Bob rolled");
  await staged("Skip to end", "Play again");
  await player.startPointMatch();
  await player.field("Bet").fill("15");
  await staged("Place bet", "$15 bet");
  await player.startHighCard("seed=7&players=4&mode=tactics");
  await player.playCards(0);
  await staged(await player.focused(), "hand 2 of 13");
});

visit("two presses within a frame both count", async (player) => {
  await slow(player);
  await player.startCaesar();
  await pressInOneFrame(player, "Roll", "Roll");
  await player.sees("Round 2");
  await player.press("Skip to end");
  await player.link("Replay").click();
  await player.button("Step").waitFor();
  await pressInOneFrame(player, "Step", "Step", "Step", "Back");
  await player.sees("Move 2 of");
});

/** Presses the next step. No frame comes after it and no timer runs, so it stays as a mark. */
async function pressAndFreeze({ page }) {
  await page.evaluate(async () => {
    await window.settled();
    Object.assign(window, { lapse: 0, requestAnimationFrame: () => 0, setTimeout: () => 0 });
    document.querySelector("[data-next]").click();
  });
  assert.equal(await page.locator("[data-pressed]").count(), 1);
}

visit("a press is not lost to a reload or a link that comes before its table", async (player) => {
  await slow(player);
  await player.startCaesar();
  await pressAndFreeze(player);
  await player.reload();
  await player.sees("Round 1");
  await pressAndFreeze(player);
  await player.page.evaluate(() => (location.hash = "#/"));
  await player.page.waitForFunction(() => JSON.stringify({ ...localStorage }).includes("3x3.4-.Kled"), null, { polling: 5 });
});

visit("a key pressed before the table is drawn goes to the table that is coming", async (player) => {
  await slow(player);
  await player.startPointMatch("seed=42");
  await player.press("No bet", "Roll");
  await pressAndFreeze(player);
  await player.page.keyboard.type("25");
  assert.equal(await player.field("Bet").inputValue(), "25");
});

visit("a hidden page, which paints nothing, still draws its table", async (player) => {
  await slow(player);
  await player.startCaesar();
  await player.page.evaluate(async () => {
    await window.settled();
    window.requestAnimationFrame = () => 0;
    document.querySelector("[data-next]").click();
  });
  await player.sees("Bob rolled");
});

visit("the end of a round of Tactics can be hurried", async (player) => {
  const { page } = player;
  await player.startHighCard("seed=7&players=13&rounds=2&mode=tactics&level=steady");
  await player.playCards(3);
  await player.prefer({ pace: "normal" });
  await page.clock.install();
  await player.open("#/high-card");
  await page.clock.pauseAt(Date.now() + 60_000);
  // Both presses come well within the pause at the end of a round.
  for (const next of [player.button("Skip ahead"), page.locator(".hand button").first()]) {
    await page.keyboard.press("Enter");
    await page.clock.runFor(300);
    await next.and(page.locator(":focus")).waitFor();
  }
  await player.sees("Round 2 of 2");
});
