// Every game from the lobby to its end, in the release build under a sub-path.
import assert from "node:assert/strict";
import { eventually } from "./eventually.js";
import { START, visit } from "./harness.js";
import { fixture } from "./player.js";

visit("Cube Caesar from the lobby, at the normal pace", { pace: null, permissions: ["clipboard-read", "clipboard-write"] }, async (player) => {
  const expected = await fixture("cases/caesar-123.txt");
  await player.open();
  await player.link("Choose a seed").click();
  await player.field("Seed").fill("123");
  await player.field("Name").fill("Kled");
  await player.press("Start", ...Array(12).fill("Roll"));
  await player.sees("46 mod 26 = 20");
  await eventually.equal(() => player.transcript(), expected);
  assert.deepEqual(await player.download("Download"), { name: "caesar.txt", text: expected });
  await player.press("Copy");
  await player.sees("Copied");
  await eventually.equal(() => player.page.evaluate(() => navigator.clipboard.readText()), expected);
  await player.press("New set-up");
  await eventually.equal(() => player.field("Name").inputValue(), "Kled");
});

visit("a move is saved first, and no figure runs ahead of the table", { pace: "normal" }, async (player) => {
  await player.page.clock.install({ time: START });
  await player.startCaesar();
  await player.transcript();
  await player.page.clock.pauseAt(START + 3_600_000);
  await player.button("Roll").click();
  await player.page.clock.runFor(300);
  await player.sees("You rolled 4");
  await eventually.match(async () => JSON.stringify(await player.stored()), /3x3\.2-\.Kled/);
  assert.doesNotMatch(await player.page.locator("#app").textContent(), /Bob rolled|A tie|Bob4/);
  await player.page.clock.runFor(700);
  await player.sees("A tie");
  await eventually.deepEqual(() => player.page.getByRole("log").locator("p").allTextContents(), ["You rolled 4.", "Bob rolled 4. A tie."]);
});

visit("a bad value in a query gets the message that typing it would", async (player) => {
  await player.open("#/caesar?seed=+5&name=J&dice=6x3");
  await eventually.equal(() => player.page.locator("input[aria-invalid=true]").count(), 3);
  await player.sees("“+” is not a digit");
  await player.open("#/point-match?mode=poker&seed=4294967296");
  await player.sees("Choose classic or challenge");
  await player.sees("That is too large");
  await player.setUpHighCard("level=genius&rounds=0");
  await player.sees("Choose casual, steady or sharp");
  await player.sees("Choose 1 to 1000 rounds");
});

visit("the longest games skip to their end", async (player) => {
  await player.startCaesar("seed=6229&name=Kled&dice=1x2");
  await player.press("Skip to end");
  await player.sees("in round 845");
  await player.startHighCard("seed=1&players=52&rounds=1000");
  await player.press("Skip to end");
  await player.sees("of 1000");
  await eventually.equal(async () => (await player.keys("temp")).length, 1000);
  await eventually.equal(async () => (await player.transcript()).split("\n").length, 57_005);
  const lines = (await player.download("Download temp.txt")).text.trimEnd().split("\n");
  assert.equal(lines.length, 1001);
  assert.equal(new Set(lines.map((line) => line.length)).size, 1);
  await player.press("Back to the menu");
  await eventually.deepEqual(() => player.keys("temp"), []);
});

visit("High Card plays itself, and Exit leads to the lobby", async (player) => {
  await player.startHighCard("seed=1&players=26&rounds=2");
  await player.press("Auto-play", "Back to the menu", "Exit");
  await player.link("Back to the lobby").click();
  await player.sees("Pull up a chair.");
});

visit("a hint is confirmed first, marks the game and keeps it off the scoreboard", async (player) => {
  await player.register();
  await player.startHighCard("seed=3&players=3&rounds=1&mode=tactics&level=casual");
  await player.playCards(0);
  await player.press("Hint");
  await player.sees("stays off any scoreboard");
  await player.press("Show the hint");
  for (let hand = 0; hand < 17; hand++) {
    if (hand > 0) await player.press("Hint");
    await player.page.locator("button:has(.advised)").click();
    await player.playCards(0);
  }
  await player.sees("A game with hints earns no row");
  await eventually.deepEqual(() => player.keys("scoreboard"), []);
  await player.link("Review").click();
  await player.sees("Perfect play");
  await player.page.getByRole("button", { name: /^Hand 3: .*with a hint$/ }).click();
  await player.idle();
  await eventually.equal(() => player.page.locator(".hand .card").count(), 15);
});

visit("the odds are shown, and can be switched off", async (player) => {
  await player.startPointMatch("seed=1&mode=challenge");
  await player.sees("55.1% to win · 53.9% to reach the goal");
  await player.link("Settings").click();
  await player.field("Show the odds as you play").uncheck();
  await player.open("#/point-match");
  await player.button("Place bet").waitFor();
  assert.doesNotMatch(await player.text(".stage"), /%/);
});

visit("settings hold, and the theme is right before the wasm arrives", { colorScheme: "light", faulty: true }, async (player) => {
  const { page } = player;
  await page.addInitScript(() => {
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (when) {
      window.notes = (window.notes ?? 0) + 1;
      start.call(this, when);
    };
  });
  await player.startHighCard("seed=1&players=52");
  await player.press("Turn up");
  assert.equal(await page.evaluate(() => window.notes), undefined);
  await player.link("Settings").click();
  for (const name of ["Dark", "Four-colour deck", "Sound"]) await player.field(name).check();
  await player.open("#/high-card");
  await player.press("Turn up");
  await eventually.ok(async () => (await page.evaluate(() => window.notes)) > 0);
  const colours = await page.locator(".crowd [data-suit]").evaluateAll((faces) => faces.map((face) => getComputedStyle(face).color));
  assert.equal(new Set(colours).size, 4);
  await page.route("**/*.wasm", () => {});
  await page.reload({ waitUntil: "commit" });
  await player.sees("Setting the table");
  await eventually.equal(() => page.evaluate(() => getComputedStyle(document.body).backgroundColor), "rgb(21, 19, 15)");
});

for (const [reducedMotion, moves] of [["no-preference", true], ["reduce", false]]) {
  visit(`with motion set to ${reducedMotion}, dice ${moves ? "tumble" : "lie still"}`, { pace: "normal", reducedMotion }, async (player) => {
    const { page } = player;
    await page.clock.install({ time: START });
    await player.startCaesar();
    // With timers and animations stopped, the die stays as it was first drawn.
    await page.clock.pauseAt(START + 3_600_000);
    await (await page.context().newCDPSession(page)).send("Animation.setPlaybackRate", { playbackRate: 0 });
    await player.press("Roll");
    const die = page.locator(".thrown .die").first();
    const thrown = await die.boundingBox();
    await die.evaluate((element) => element.getAnimations().forEach((animation) => animation.finish()));
    (moves ? assert.notDeepEqual : assert.deepEqual)(await die.boundingBox(), thrown);
  });
}

visit("an idle table runs no timers", { pace: "brisk" }, async (player) => {
  await player.page.addInitScript(() => {
    Object.assign(window, { timers: new Set(), kinds: new Set() });
    for (const [set, clear] of [["setInterval", "clearInterval"], ["setTimeout", "clearTimeout"], ["requestAnimationFrame", "cancelAnimationFrame"]]) {
      const [start, stop] = [window[set], window[clear]];
      window[set] = (work, delay) => {
        const id = start((...args) => {
          if (set !== "setInterval") window.timers.delete(set + id);
          work(...args);
        }, delay);
        window.timers.add(set + id);
        window.kinds.add(set);
        return id;
      };
      window[clear] = (id) => window.timers.delete(set + id) && stop(id);
    }
  });
  await player.startHighCard("seed=7&mode=tactics&level=sharp");
  await player.playCards(1);
  await player.page.waitForFunction(() => window.kinds.size === 3 && window.timers.size === 0 && document.getAnimations().length === 0);
});
