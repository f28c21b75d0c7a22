// What the page of every game does: pacing, long games, first-game tips and abandoned games.
import assert from "node:assert/strict";
import { eventually } from "./eventually.js";
import { PHONE, START, visit } from "./harness.js";
import { fixture } from "./player.js";

visit("Cube Caesar from the lobby, at the normal pace", { pace: null, permissions: ["clipboard-read", "clipboard-write"] }, async (player) => {
  const expected = await fixture("cases/caesar-123.txt");
  await player.open();
  await player.link("More Cube Caesar").click();
  await player.link("Set up a game with Bob").click();
  await player.field("Seed").fill("123");
  await player.field("Name").fill("Kled");
  await player.press("Start", ...Array(12).fill("Roll"));
  await player.sees("rolled 46 in all, so each letter moves once round the alphabet and 20 places");
  await eventually.equal(() => player.transcript(), expected);
  assert.deepEqual(await player.download("Download"), { name: "caesar.txt", text: expected });
  await player.press("Copy");
  await player.sees("Copied");
  await eventually.equal(() => player.page.evaluate(() => navigator.clipboard.readText()), expected);
  await player.press("Options");
  await eventually.equal(() => player.field("Name").inputValue(), "Kled");
});

visit("a move is saved first, and nothing reveals it before it is shown", { pace: "normal" }, async (player) => {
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

visit("the longest games skip to their end", async (player) => {
  await player.startCaesar("seed=6229&name=Kled&dice=1x2");
  await player.press("Skip to end");
  await player.sees("Round 845");
  await player.startHighCard("seed=1&players=52&rounds=1000");
  await player.press("Skip to end");
  await player.sees("of 1000");
  await eventually.equal(async () => (await player.keys("temp")).length, 1000);
  await eventually.equal(async () => (await player.transcript()).split("\n").length, 57_005);
  await player.more();
  const lines = (await player.download("Download temp.txt")).text.trimEnd().split("\n");
  assert.equal(lines.length, 1001);
  assert.equal(new Set(lines.map((line) => line.length)).size, 1);
  await player.press("Back to the menu");
  await eventually.deepEqual(() => player.keys("temp"), []);
});

visit("an idle game page runs no timers", { pace: "brisk" }, async (player) => {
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

visit("a first game shows tips, the second does not, and the rules and sound are a tap away", PHONE, async (player) => {
  await player.open("#/high-card?mode=classic&players=26&start=1");
  await player.sees("That is a hand");
  await player.press("How to play");
  await player.page.getByRole("dialog").getByText("The ace is highest").waitFor();
  await player.press("Close", "Sound", "Skip to end", "Play again");
  await player.button("Turn up").waitFor();
  assert.equal(await player.page.locator("#app").getByText("That is a hand").count(), 0);
  await player.open("#/settings");
  await eventually.ok(() => player.field("Sound").isChecked());
});

for (const [other, finished] of [["in progress", false], ["over", true]]) {
  visit(`Back to an abandoned game offers to resume it, when the next is ${other}`, async (player) => {
    await player.startCaesar();
    await player.press("Roll");
    const abandoned = await player.transcript();
    await player.go("#/rules");
    await player.go("#/caesar?seed=9&name=Ada&dice=2x4");
    await player.press("Start", "Yes, start another", finished ? "Skip to end" : "Roll");
    await player.page.goBack();
    await player.page.goBack();
    await player.link("Continue this game").waitFor();
    assert.equal(await player.button("Roll").count(), 0);
    await player.link("Continue this game").click();
    if (!finished) await player.press("Yes, start another");
    await eventually.equal(() => player.transcript(), abandoned);
    await player.openHistory();
    await eventually.match(() => player.row("3 and 3 sides").textContent(), /In progress/);
    await eventually.match(() => player.row("2 and 4 sides").textContent(), finished ? /Won|Lost/ : /Not finished/);
  });
}

visit("printing in the dark theme gives dark text and the whole transcript", { colorScheme: "dark" }, async (player) => {
  await player.startCaesar();
  await player.press("Skip to end");
  await player.transcript();
  await player.page.emulateMedia({ media: "print" });
  const [colour, hidden] = await player.page.locator("#transcript").evaluate((text) => [getComputedStyle(text).color, text.scrollHeight - text.clientHeight]);
  assert.deepEqual([colour, hidden], ["rgb(36, 31, 22)", 0]);
});
