// The lobby: starting a game in one tap, and continuing one.
import assert from "node:assert/strict";
import { eventually } from "./eventually.js";
import { PHONE, visit } from "./harness.js";
import { reachFaults } from "./layout.js";
import { gameIds, records } from "./saved.js";

visit("the lobby offers to continue, and starting another asks first", async (player) => {
  await player.startPointMatch("seed=3");
  await player.startCaesar();
  await player.press("Roll");
  await player.open();
  await player.sees("You have $50.");
  await player.link("Continue free play").waitFor();
  await player.link("Continue with Bob").click();
  await player.sees("Round 1");
  const before = await player.keys("game");
  await player.startCaesar("seed=9&name=Ada");
  await player.press("Cancel");
  assert.deepEqual(await player.keys("game"), before);
  await player.press("Start", "Yes, start another");
  await player.link("History").click();
  const results = await player.page.locator("td:last-child .strong").allTextContents();
  assert.deepEqual(results, ["In progress", "Not finished", "In progress"]);
});

const ONE_TAP = {
  "Play Prizes": [/^1\.r\.\d+\.1\./, (player) => player.playCards(1)],
  "Play today's deal": [/^1\.d\.2026-12-25\./, (player) => player.playCards(1), "#/more"],
  "Play Tactics": [/^1\.t\.\d+\.4\.1\.steady\./, (player) => player.playCards(1), "#/more"],
  "Classic": [/^1\.[a-z]\.\d+\.\d+\.\d+\./, (player) => player.press("Turn up")],
  "Free play": [/^1\.p\.\d+\.classic\./, (player) => player.press("No bet")],
  "Take the Challenge": [/^1\.p\.\d+\.challenge\./, (player) => player.press("No bet")],
  "Play Bob": [/^1\.c\.\d+\.3x3\..*\.Guest$/, (player) => player.press("Roll")],
};
for (const [name, [record, move, page]] of Object.entries(ONE_TAP)) {
  visit(`“${name}” is one tap from a move, and comes back to the same game`, PHONE, async (player) => {
    await player.open(page);
    await player.link(name).click();
    await move(player);
    const played = await player.transcript();
    await eventually.match(async () => (await records(player)).join(), record);
    await player.page.goBack();
    await player.idle();
    // A game in progress takes over its card's main button.
    await player.link(page || ["Classic", "Free play"].includes(name) ? new RegExp(`^${name}$`) : /^Continue /).click();
    await eventually.equal(() => player.transcript(), played);
    await eventually.equal(async () => (await gameIds(player)).length, 1);
  });
}

visit("one tap uses the last choices of its own mode, and asks before it replaces another kind of game", async (player) => {
  await player.startHighCard("seed=1&players=52&rounds=1000&mode=classic");
  await player.open("#/high-card?mode=tactics&start=1");
  await player.sees("You have not finished “High Card, 52 players, 1000 rounds”");
  await player.press("No, continue that game");
  await player.button("Turn up").waitFor();
  await player.open("#/high-card?mode=tactics&start=1");
  await player.press("Yes, start another");
  await player.sees("Steady opponents");
  await eventually.match(async () => (await records(player)).at(-1), /^1\.t\.\d+\.4\.1\./);
});

const mainButtons = (player) => player.page.locator("#lobby .primary:visible").allTextContents();

visit("each card has one main button, which continues its game and names it", { viewport: { width: 320, height: 568 } }, async (player) => {
  for (const hash of ["#/caesar?friend=Ann&start=1", "#/point-match?mode=challenge&start=1", "#/prizes?start=1", "#/high-card?mode=classic&start=1"]) await player.open(hash);
  await player.open("#/daily?date=2026-12-01&start=1");
  await player.playCards(0);
  await player.open();
  assert.deepEqual(await mainButtons(player), ["Solve today's puzzle", "Continue Classic", "Continue the Challenge", "Continue with a friend"]);
  assert.deepEqual(await player.page.locator("#lobby .game .more a").allTextContents(), ["Classic", "More", "Free play", "More", "Play Bob", "More"]);
  assert.deepEqual(await player.page.evaluate(reachFaults, "#lobby"), []);
  await player.link("Free play").click();
  await player.sees("Start another game?");
});

visit("today's main button moves on to what is still to do", async (player) => {
  await player.open("#/daily?start=1");
  await player.playCards();
  await player.link("Solve today's puzzle").click();
  await player.puzzleCards().first().waitFor();
  await player.open();
  await player.link("Continue today’s puzzle").click();
  await player.playPuzzle(9, 15, 3, 11, 5);
  await player.open();
  assert.equal((await mainButtons(player))[0], "Try the puzzle course");
  assert.equal(await player.link("Solve today's puzzle").count(), 0);
  await player.link("Try the puzzle course").click();
  await player.playPuzzle(5, 3, 8);
  await player.go("#/");
  await player.link("Today’s answer").click();
  await player.link("Solve puzzle 2 of the course").waitFor();
});

visit("all three games begin on a phone's first screen", { viewport: { width: 375, height: 667 } }, async (player) => {
  await player.open();
  const { y, height } = await player.link("Enter the dungeon").boundingBox();
  assert.ok(y + height <= 667, `${y + height}`);
  await player.page.getByRole("button", { name: /^Playing as/ }).click();
  await player.button("Guest").waitFor();
});

visit("a link to the game in progress carries on with it, and one for another name asks", async (player) => {
  for (const round of [1, 2]) {
    await player.open("#/caesar?seed=123&name=Kled&library=linux&start=1");
    await player.press("Roll");
    await player.sees(`Round ${round}`);
  }
  await player.open("#/caesar?name=Zed&start=1");
  await player.sees("Start another game?");
});

visit("the lobby's set-ups and calendar open even with a game in progress", async (player) => {
  await player.startCaesar();
  await player.open("#/daily?start=1");
  await player.playCards(1);
  await player.go("#/");
  await player.link("More Cube Caesar").click();
  await player.link("Set up a game with Bob").click();
  await player.sees("Welcome to the dungeon");
  await player.button("Continue it").waitFor();
  await player.go("#/");
  await player.link("Calendar").click();
  await player.heading("Calendar").waitFor();
  await player.sees("December 2026");
  assert.doesNotMatch(await player.text("#app"), /missed|by midnight/);
  await player.go("#/");
  assert.doesNotMatch(await player.text("#lobby"), /account/i);
  await player.link("More High Card").click();
  await player.link("Set up a game").click();
  await player.button("Enter player's information").waitFor();
});

visit("the lobby does not link to a result that is no longer there", async (player) => {
  await player.startCaesar();
  await player.press("Skip to end");
  await player.startHighCard("seed=2&players=2&rounds=1");
  await player.press("Skip to end");
  await player.go("#/");
  await player.link("Play Bob").waitFor();
  assert.equal(await player.page.getByText("See the result").count(), 0);
});
