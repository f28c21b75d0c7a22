// Point Match: bets, odds and the summary.
import assert from "node:assert/strict";
import { eventually } from "./eventually.js";
import { PHONE, visit } from "./harness.js";
import { records } from "./saved.js";

visit("the odds are shown, and can be switched off", async (player) => {
  await player.startPointMatch("seed=1&mode=challenge");
  await player.sees("55.1% to win this game, 53.9% to reach the goal");
  await player.link("Settings").click();
  await player.field("Show your chance to win in dice games").uncheck();
  await player.open("#/point-match");
  await player.button("Place bet").waitFor();
  assert.doesNotMatch(await player.text(".stage"), /%/);
});

visit("a refused bet moves nothing, and a keyboard covers no field", PHONE, async (player) => {
  await player.startPointMatch();
  const before = await player.button("Clear").boundingBox();
  await player.field("Bet").fill("x");
  await player.press("Clear");
  await eventually.deepEqual(async () => [await player.field("Bet").inputValue(), await player.button("Clear").boundingBox()], ["", before]);
  const isInSight = async (name) => {
    await player.page.setViewportSize({ width: 360, height: 330 });
    await player.field(name).click();
    return player.field(name).evaluate((field) => {
      const { left, bottom } = field.getBoundingClientRect();
      return document.elementFromPoint(left + 20, bottom - 4) === field;
    });
  };
  assert.ok(await isInSight("Bet"));
  await player.open("#/caesar");
  assert.ok(await isInSight("Name"));
});

visit("on a phone the list of rolls opens without scrolling the page", PHONE, async (player) => {
  await player.startPointMatch("seed=3");
  await player.press("No bet", "Roll", "All rolls");
  await eventually.equal(() => player.page.getByRole("row", { name: /^2 Computer 4 6 10 10/ }).count(), 1);
  assert.equal(await player.page.evaluate(() => scrollY), 0);
});

visit("a bet with a decimal comma is refused rather than multiplied", async (player) => {
  await player.startPointMatch("seed=3");
  const before = await records(player);
  for (const bet of ["0,015", "$0,050", "00,005", "0,000,015"]) {
    await player.bet(bet);
    assert.deepEqual(await records(player), before, bet);
    await eventually.ok(() => player.isInvalid("Bet"), bet);
  }
});

async function playBets(player, query, ...bets) {
  await player.startPointMatch(query);
  for (const bet of bets) {
    await player.bet(bet);
    await player.rollOut();
    await player.press("Another game");
  }
}

visit("a last bet that is now too large is not offered as all in", async (player) => {
  await playBets(player, "seed=3", "30");
  await eventually.equal(() => player.field("Bet").inputValue(), "");
  await player.page.keyboard.type("5");
  await player.pressEnter();
  await player.sees(/^\$5 bet/);
});

visit("the first digit typed replaces the offered bet", async (player) => {
  await playBets(player, "seed=3", "10");
  await eventually.equal(() => player.field("Bet").inputValue(), "$10");
  await player.page.keyboard.type("25");
  await eventually.equal(() => player.field("Bet").inputValue(), "25");
  await player.pressEnter();
  await player.sees(/^\$25 bet/);
});

visit("the first chip replaces the offered bet, and the next adds to it", async (player) => {
  await playBets(player, "seed=3", "20");
  await player.press("5");
  await eventually.equal(() => player.field("Bet").inputValue(), "$5");
  await player.press("25");
  await eventually.equal(() => player.field("Bet").inputValue(), "$30");
});

visit("a hint advises a bet even where no bet is as good, and Enter places it", async (player) => {
  await playBets(player, "seed=4&mode=challenge", "15", "35", "60", "45", "25");
  await player.press("Hint", "Show the hint");
  await player.sees(/^Bet \$[1-9]/);
  await player.pressEnter();
  await eventually.match(() => player.transcript(), /Game 6: [^\n]*\$[1-9]\d*\n$/);
});

// Seed 3 loses three games and wins two. Seed 4 wins two and loses the third.
const SITTINGS = [
  ["reaching the goal", "seed=3&mode=challenge", [0, 0, 0, 50, 200, 0, 100], /more losses than wins/i, /Better luck/],
  ["leaving richer", "seed=3", [0, 0, 0, 50], /more losses than wins/i, /Better luck/],
  ["breaking even", "seed=3", [0], /more losses than wins/i, /Better luck/],
  ["leaving with nothing", "seed=4", [0, 0, 50], /more wins than losses/i, /Well played/],
  ["giving up the goal", "seed=4&mode=challenge", [15, 35], /more wins than losses/i, /Well played/],
];
for (const [how, query, bets, count, untrue] of SITTINGS) {
  visit(`the summary's wording is accurate after ${how}`, async (player) => {
    await player.startPointMatch(query);
    for (const [game, bet] of bets.entries()) {
      if (game > 0) await player.press("Another game");
      await player.bet(String(bet));
      await player.rollOut();
    }
    for (const name of ["Finish", "Yes, give up"]) if (await player.button(name).isVisible()) await player.press(name);
    await player.sees(count);
    assert.doesNotMatch(await player.page.getByRole("main").innerText(), untrue);
  });
}

visit("a lucky sitting is not praised, and a review calls no bet by that name", async (player) => {
  await player.startPointMatch("seed=42");
  await player.bet("5");
  await player.rollOut();
  await player.press("Finish");
  await player.button("Play again").waitFor();
  assert.doesNotMatch(await player.text(".board"), /well played/i);
  await player.go("#/point-match?seed=42&mode=challenge&start=1");
  await player.press("No bet", "Quit game", "Finish", "Yes, give up");
  await player.link("Review").click();
  await player.page.locator(".stake").getByText("No bet").waitFor();
});
