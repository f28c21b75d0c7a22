// The dungeon: its table, its result, its links and what it keeps.
import assert from "node:assert/strict";
import { eventually } from "./eventually.js";
import { PHONE, visit } from "./harness.js";
import { ROUTE, fixture } from "./player.js";
import { records } from "./saved.js";

const SEED_7 = "#/dungeon?seed=7&depth=1&start=1";
const LOSS_ON_THE_25TH = "12b12b12b";
const golden = (await fixture("fixtures/golden-dungeon.txt")).split("\n\n")[0];
const pressed = (player) => player.page.locator(".die[aria-pressed=true]").evaluateAll((dice) => dice.map((die) => die.ariaLabel));

visit("a run is won across a reload, opens the next depth, and shows the route", PHONE, async (player) => {
  await player.open(SEED_7);
  await player.playDungeon(ROUTE.slice(0, 2).join(""));
  await player.open();
  await player.link("Continue the dungeon").click();
  await player.playDungeon(ROUTE.slice(2).join(""));
  await player.sees("You won in 15 rounds");
  assert.equal(await player.transcript(), `${golden.slice(golden.indexOf("\n") + 1)}\n`);
  await eventually.match(() => player.row("Shortest found").innerText(), /3\s+4\s+2\s+2\s+4\s+15/);
  await player.link("Go deeper").click();
  await player.sees("Embers · Room 1");
  await player.open("#/dungeon?setup=1");
  await player.sees("3. Grudge: win at depth 2");
  await player.sees("Zombie");
  await player.openHistory();
  await player.row(/Dungeon, depth 1.*Won.*15 rounds/).waitFor();
});

visit("the day's first run is the date's, the next is another, and a retry says so", async (player) => {
  await player.open();
  await player.link("Enter the dungeon").click();
  await player.playDungeon(LOSS_ON_THE_25TH);
  await player.sees("Harpy got you");
  await player.link("Try again").click();
  await player.sees("Retry · Room 1");
  await player.playDungeon(LOSS_ON_THE_25TH);
  await player.press("Share…");
  assert.match(await player.text(".message"), /^Parlour dungeon 2026-12-25\nFell in room 1 of 5, on a retry\nRounds in each room: 3\s*http/);
  await player.open();
  assert.doesNotMatch(await player.text("#live-date"), /streak/);
  await player.link("Enter the dungeon").click();
  await player.sees("Room 1 of 5");
  assert.match(await player.transcript(), /^Dungeon \d+, depth 1\n/);
});

visit("a tap on a letter picks its dice, and the preview is what happens", { ...PHONE, hasTouch: true, pace: "normal" }, async (player) => {
  await player.open(SEED_7);
  await player.page.locator(".in-reach.life text", { hasText: "A" }).tap();
  await eventually.equal(async () => (await pressed(player)).length, 2);
  assert.match(await player.text(".way.chosen"), /^Forward to A\s+Hit A\. Safe\.\s+Next: /);
  assert.ok((await player.page.locator(".reach.later").count()) > 0);
  const { x, y } = await player.page.locator(".way.chosen").boundingBox();
  for (let tap = 0; tap < 6; tap++) await player.page.touchscreen.tap(x + 40, y + 30);
  await player.sees("Round 2");
  assert.match(await player.transcript(), /forward to A\. Hit A\. Hearts: 3\n$/);
});

visit("a keyboard plays it, and a screen reader is told all that the wheel shows", async (player) => {
  await player.open(SEED_7);
  await eventually.equal(() => player.focused(), "Die 1 shows 3");
  for (const key of ["ArrowRight", "Enter", "3", "f"]) await player.page.keyboard.press(key).then(player.idle);
  const told = /Forward to A\. Hit A\. Safe\. 3 hearts\. You are on A\. 2 more hits, among H P R Y\. Safe now: [A-Z ]+\. Safe next round: [A-Z ]+\. Dice: 3, 4, 1, 1\./;
  await eventually.match(() => player.page.getByRole("log").textContent(), told);
  await player.playDungeon("34b13b");
  await eventually.equal(() => player.focused(), "Choices");
  for (const key of ["ArrowRight", "ArrowRight", "Enter"]) await player.page.keyboard.press(key).then(player.idle);
  assert.match(await player.transcript(), /You take Thorns\n$/);
});

visit("a friend gets the same dungeon with a score to beat, and fewer rounds win", async (player) => {
  await player.open(SEED_7);
  await player.playDungeon(ROUTE.join(""));
  const link = await player.sharedLink("Beat this score");
  const friend = await player.anotherDevice();
  await friend.open(link.slice(link.indexOf("#")));
  await friend.sees("won in 15 rounds");
  await friend.press("Take the seat");
  await friend.sees("To beat: A friend, 15 rounds");
  while (await friend.page.locator(".held-dice, .offers").count()) {
    await friend.playDungeon((await friend.page.locator(".offers").count()) ? "1t1d" : "12f");
  }
  await friend.sees("A friend wins");
});

visit("another dungeon asks first, and the run that was left carries on from its own link", async (player) => {
  await player.open(SEED_7);
  await player.playDungeon("34f");
  await player.go("#/dungeon?seed=8&start=1");
  await player.press("No, continue that game");
  await player.sees("Round 2");
  await player.go("#/dungeon?seed=8&start=1");
  await player.press("Yes, start another");
  await player.sees("Round 1");
  await player.go(SEED_7);
  await player.press("Yes, start another");
  assert.match(await player.transcript(), /^Dungeon 7, depth 1\n[^]*You play 2\+1/);
});

visit("a bad seed, date or depth is named, and nothing starts", async (player) => {
  for (const [query, message] of [["seed=12x", "“x” is not a digit"], ["seed=1&depth=6", "Choose a depth from 1 to 5"], ["date=2027-03-01", "still to come"], ["date=soon", "not a date"]]) {
    await player.open(`#/dungeon?${query}`);
    await player.sees(message);
  }
  assert.deepEqual(await records(player), []);
});
