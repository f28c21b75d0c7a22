// Friends who play one game on one device.
import assert from "node:assert/strict";
import { eventually } from "./eventually.js";
import { visit } from "./harness.js";
import { gameIds, records, wipe } from "./saved.js";

visit("no hand is in the page until its player asks, also after a reload or in a replay", async (player) => {
  await player.open("#/high-card?friend=Ann&friend=Ben&players=3&seed=7&start=1");
  await player.playWithFriends(4);
  for (const arrive of [() => {}, () => player.reload()]) {
    await arrive();
    await player.button("Show my cards").waitFor();
    await eventually.equal(async () => (await player.cardsInPage()).size, 4);
    await eventually.match(() => player.transcript(), /'Ac'\]\nAt round 1:\nHand 1: [^\n]*\n$/);
    const played = await player.cardsInPage();
    await player.press("Show my cards");
    await eventually.equal(async () => [...(await player.cardsInPage())].filter((card) => !played.has(card)).length, 16);
    assert.equal(await player.button("Hint").count(), 0);
  }
  await player.replayed(`#/replay?id=${await gameIds(player)}`);
  await eventually.equal(async () => (await player.cardsInPage()).size, 4);
});

visit("a registered friend who wins earns a row on the friends' board, reviews their play, and stays for a rematch", async (player) => {
  await player.register("Ann", "Lee", "UK");
  await player.register();
  await player.open("#/high-card?friends=1&players=2&seed=1");
  await player.press("Add Ann Lee", "Start");
  await player.playWithFriends();
  const [, winner] = (await player.transcript()).match(/The winner is: (.*)/);
  assert.equal(winner, "Ann Lee");
  await player.sees("Top five · 2 players, 1 round, Tactics against steady opponents, with friends");
  await player.page.getByRole("row", { name: "1 Ann Lee UK" }).waitFor();
  const watch = new URL(await player.sharedLink("Watch this game")).hash;
  assert.doesNotMatch(watch, /Lee|Moreno/);

  await player.link("Review").click();
  await player.sees("Every figure is exact");
  const ownCards = await player.page.locator(".choices button").first().getAttribute("aria-label");
  await player.press("Ann Lee");
  await player.page.locator(`.choices button:first-of-type:not([aria-label="${ownCards}"])`).waitFor();
  await player.link("Watch from here").click();
  await player.button("Forward").waitFor();
  await player.page.goBack();
  await player.page.getByRole("button", { name: "Ann Lee", pressed: true }).waitFor();
  await player.page.goBack();
  await player.press("Rematch");
  await player.sees(/^Pass to/);
  await eventually.equal(async () => (await records(player)).filter((record) => record.includes(".Ann Lee.")).length, 2);
  await player.choosePlayer("Ann Lee", "Done");
  await player.openHistory();
  await player.sees(/^1 won$/);
  await wipe(player);
  assert.match(await player.replayed(watch), /The winner is: Ann\n/);
});

visit("the set-up refuses a name twice, and more people than seats", async (player) => {
  await player.open("#/high-card?friend=Ann&friend=Ann&start=1");
  await player.sees("Someone at the table has that name");
  await player.open("#/high-card?friend=Ann&friend=Ben&players=2&start=1");
  await player.sees("more people than seats");
  await eventually.deepEqual(() => gameIds(player), []);
});

visit("a friend in Bob's seat rolls for themselves", async (player) => {
  await player.open("#/caesar?seed=123&name=Kled&friend=Ann&start=1");
  await player.press("Roll");
  await player.reload();
  await player.sees("Ann’s roll");
  assert.doesNotMatch(await player.transcript(), /Ann rolled/);
  await player.press("Roll", "Skip to end");
  await player.sees("Ann wins!");
  await player.press("Rematch");
  await player.sees("Kled’s roll");
});

visit("a guest host gives a name, and a friend who wins can register for the scoreboard", async (player) => {
  await player.open("#/high-card?friends=1&players=2&seed=1");
  await player.field("Your name").fill("Gus");
  await player.field("Friend 1").fill("Ann");
  await player.press("Start");
  await player.playWithFriends();
  await eventually.match(() => player.transcript(), /Gus[^]*The winner is: Ann/);
  await player.press("Register Ann");
  await player.enterPerson("Ann", "Lee", "UK");
  await player.page.getByRole("row", { name: "1 Ann Lee UK" }).waitFor();
  assert.deepEqual(await player.listedPlayers(), ["Ann Lee", "Gus", "Guest"]);
  await player.press("Ann Lee");
  await player.open(`#/replay?id=${await gameIds(player)}&review=1`);
  await player.page.getByRole("button", { name: "Ann Lee", pressed: true }).waitFor();
  await player.sees("Every figure is exact");
  await player.openHistory();
  await player.sees("in 1 reviewed game");
});

/** A headless page is always visible, so this sends what a switch of apps would. */
const setHidden = (player, hidden) => player.page.evaluate((value) => {
  Object.defineProperty(document, "hidden", { value, configurable: true });
  Object.defineProperty(document, "visibilityState", { value: value ? "hidden" : "visible", configurable: true });
  document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
}, hidden);

async function switchAppsAndReturn(player) {
  await setHidden(player, true);
  await setHidden(player, false);
}

const WAYS = { "the Hide button": (player) => player.press("Hide"), "switching apps": switchAppsAndReturn };
for (const [way, hide] of Object.entries(WAYS)) {
  visit(`${way} returns to the hand-over screen`, async (player) => {
    await player.open("#/high-card?friend=Ann&players=2&seed=7&start=1");
    const handOver = await player.text(".hand-over");
    await player.press("Show my cards");
    await eventually.equal(() => player.cards().count(), 26);
    await hide(player);
    await eventually.equal(() => player.text(".hand-over"), handOver);
    assert.equal(await player.page.locator(".hand").count(), 0);
    await player.press("Show my cards");
    await eventually.equal(() => player.cards().count(), 26);
  });
}

visit("against computers alone, the cards stay and there is no Hide button", async (player) => {
  await player.open("#/high-card?mode=tactics&players=4&seed=7&start=1");
  await player.playCards(0);
  await switchAppsAndReturn(player);
  await player.idle();
  await eventually.equal(() => player.cards().count(), 13);
  assert.equal(await player.button("Hide").count(), 0);
});
