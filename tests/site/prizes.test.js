// Prizes: climbing the tables, the lessons, friends, scores to beat and the coach.
import assert from "node:assert/strict";
import { eventually } from "./eventually.js";
import { PHONE, visit } from "./harness.js";
import { beatLink } from "./player.js";
import { records } from "./saved.js";

/** Always playing the lowest card wins seed 10 with 9 coins, and ends seed 5 with −4. */
const [WON, NEGATIVE] = ["#/prizes?table=1&seed=10&start=1", "#/prizes?table=1&seed=5&start=1"];
const ANNS_GAME = "1.r.5.1.2.1-bZiaVqYdekRsMvgoLwQrhtIyHzjBECKDlFAJNUGumOnPSpWfXcTx.Ann";

visit("a win offers the next table, which the lobby and the history then show", PHONE, async (player) => {
  await player.open(WON);
  await player.sees("the highest wins the prize: 3 coins");
  await player.playCards(1);
  await player.sees("A red prize is a trap");
  await player.press("Last hand");
  await player.page.locator("#last-hand").getByText(/takes \+3/).waitFor();
  await player.page.keyboard.press("Escape");
  await player.reload();
  await player.playCards();
  await player.sees("You finished with 9 coins");
  assert.match(await player.transcript(), /\nCoins: .*Guest 9/);
  await player.press("Register and keep it");
  await player.enterPerson("Ada", "King", "UK");
  await player.press("Play table 2");
  await eventually.ok(async () => (await records(player)).some((record) => /^1\.r\.\d+\.2\./.test(record)));
  await player.openHistory();
  await player.row(/Table 1 .* Won 1 of 1/).waitFor();
  await player.open("#/scoreboard");
  await player.sees("Prizes, table 1");
  await player.row(/Ada King UK 9/).waitFor();
  await player.choosePlayer("Guest");
  await player.sees("In Prizes, win coins");
  await player.choosePlayer("Ada King");
  await player.sees(/table 2/i);
});

visit("a negative score can be sent, matched and compared", async (player) => {
  await player.open(beatLink(ANNS_GAME));
  await player.sees("Ann finished with −4 coins");
  await player.press("Take the seat");
  await player.sees("To beat: Ann, −4");
  await player.playCards();
  await player.sees("A tie with Ann");
  await player.openHistory();
  await player.row(/Prizes, table 1 .* Lost −4 coins/).waitFor();
});

visit("a review opens with advice, and the history follows that habit", async (player) => {
  await player.open(NEGATIVE);
  await player.playCards();
  await player.link("Review").click();
  await player.page.locator(".review").waitFor();
  await player.sees(/you could expect to finish with about/);
  const advice = await player.text(".verdict h2");
  assert.match(advice, /^[^.]+\.$/);
  await player.openHistory();
  await player.sees(advice);
  await player.sees(/cost you [\d.]+ coins a game/);
});

visit("friends pass the device round, and a hint names a card", async (player) => {
  await player.open("#/prizes?table=2&seed=3&friend=Ann&start=1");
  await player.playWithFriends();
  assert.match(await player.transcript(), /Coins: (?=.*Ann)(?=.*Mabel)(?=.*Hugo)/);
  await player.open("#/prizes?table=4&seed=3&start=1");
  await player.playCards(0);
  await player.press("Hint", "Show the hint");
  await player.sees("Play the");
});

visit("a bad table or seed is shown in the form with its message", async (player) => {
  for (const [query, message] of [
    ["table=5", "Choose a table from 1 to 4"], ["seed=12x", "is not a digit"], ["friend=A&friend=B&friend=C&friend=D", "at most three friends"],
  ]) {
    await player.open(`#/prizes?${query}&start=1`);
    await player.sees(message);
  }
  assert.deepEqual(await records(player), []);
});

visit("a hand that you win is shown before the next prize, and a face shows the habits", { ...PHONE, pace: "normal" }, async (player) => {
  const { page } = player;
  /** Which of the hand's cards, its result, the next prize and the words about it show, so long after it was won. */
  const shownAt = (time) => page.evaluate((now) => {
    document.getAnimations().forEach((animation) => Object.assign(animation, { playbackRate: 0, currentTime: now }));
    return [".trick.leaving", ".passing", ".stake-coin.late", ".headline:has(+ .passing)"].map((it) => document.querySelector(it).checkVisibility({ opacityProperty: true }));
  }, time);
  await player.open(WON);
  await (await page.context().newCDPSession(page)).send("Animation.setPlaybackRate", { playbackRate: 0 });
  await player.playCards(1, () => -1);
  assert.deepEqual(await shownAt(1000), [true, true, false, false]);
  assert.deepEqual(await shownAt(2000), [false, false, true, true]);
  await player.press("How Max plays");
  await player.sees("Always plays his highest");
  await player.press("Close");
  await player.playCards(2);
  await player.sees("Each opponent has a habit");
});
