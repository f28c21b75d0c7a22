// The lobby: starting a game in one tap, and continuing one.
import assert from "node:assert/strict";
import { eventually } from "./eventually.js";
import { PHONE, visit } from "./harness.js";
import { gameIds, records } from "./saved.js";

visit("the lobby offers to continue, and starting another asks first", async (player) => {
  await player.startPointMatch("seed=3");
  await player.startCaesar();
  await player.press("Roll");
  await player.open();
  await player.sees("Continue · $50");
  await player.sees("Continue · round 2");
  const before = await player.keys("game");
  await player.startCaesar("seed=9&name=Ada");
  await player.press("Cancel");
  assert.deepEqual(await player.keys("game"), before);
  await player.press("Start", "Yes, start another");
  await player.link("History").click();
  const results = await player.page.locator("td:last-child .strong").allTextContents();
  assert.deepEqual(results, ["In progress", "Abandoned", "In progress"]);
});

const ONE_TAP = {
  "Play Prizes": [/^1\.r\.\d+\.1\./, (player) => player.playCards(1)],
  "Play today's deal": [/^1\.d\.2026-12-25\./, (player) => player.playCards(1)],
  "Play Tactics": [/^1\.t\.\d+\.4\.1\.steady\./, (player) => player.playCards(1)],
  "Take the Challenge": [/^1\.p\.\d+\.challenge\./, (player) => player.press("No bet")],
  "Play Bob": [/^1\.c\.\d+\.3x3\..*\.Guest$/, (player) => player.press("Roll")],
};
for (const [name, [record, move]] of Object.entries(ONE_TAP)) {
  visit(`“${name}” is one tap from a move, and comes back to the same game`, PHONE, async (player) => {
    await player.open();
    await player.link(name).click();
    await move(player);
    const played = await player.transcript();
    await eventually.match(async () => (await records(player)).join(), record);
    await player.page.goBack();
    await player.link(name).click();
    await eventually.equal(() => player.transcript(), played);
    await eventually.equal(async () => (await gameIds(player)).length, 1);
  });
}

visit("one tap uses the last choices, and asks before it replaces another kind of game", async (player) => {
  await player.startHighCard("seed=1&players=6&rounds=2&mode=classic");
  await player.open("#/high-card?mode=tactics&start=1");
  await player.press("Cancel");
  await player.button("Turn up").waitFor();
  await player.open("#/high-card?mode=tactics&start=1");
  await player.press("Yes, start another");
  await eventually.match(async () => (await records(player)).at(-1), /^1\.t\.\d+\.6\.2\./);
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
  for (const [name, text] of [["Choose a seed", "Welcome to the dungeon"], ["Calendar", "December 2026"]]) {
    await player.open();
    await player.link(name).click();
    await player.sees(text);
    await player.button("Continue it").waitFor();
  }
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
