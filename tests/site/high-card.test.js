// High Card against the computer, in Classic and Tactics.
import assert from "node:assert/strict";
import { eventually } from "./eventually.js";
import { PHONE, visit } from "./harness.js";
import { records } from "./saved.js";

visit("High Card plays itself, and Exit leads to the lobby", async (player) => {
  await player.startHighCard("seed=1&players=26&rounds=2");
  await player.press("Auto-play", "Back to the menu", "Exit");
  await player.link("Back to the lobby").click();
  await player.sees("Choose a game");
});

visit("a hint is confirmed first, marks the game and keeps it off the scoreboard", async (player) => {
  await player.register();
  await player.startHighCard("seed=3&players=3&rounds=1&mode=tactics&level=casual");
  await player.playCards(0);
  await player.press("Hint");
  await player.sees("can’t go on the scoreboard");
  await player.press("Show the hint");
  for (let hand = 0; hand < 17; hand++) {
    if (hand > 0) await player.press("Hint");
    await player.page.locator("button.advised").dispatchEvent("click");
    await player.playCards(0);
  }
  await player.sees("A win with hints doesn’t go on the scoreboard");
  await eventually.deepEqual(() => player.keys("scoreboard"), []);
  await player.link("Review").click();
  await player.sees("No clear mistakes");
  await player.page.getByRole("button", { name: /^Hand 3: .*with a hint$/ }).click();
  await player.idle();
  await eventually.equal(() => player.page.locator(".hand .card").count(), 15);
});

/** Wins seed 12 against casual players, by the cheapest card that beats the table. */
async function winAsGuest(player) {
  await player.open("#/high-card?mode=tactics&level=casual&players=2&seed=12&start=1");
  await player.sees("on the scoreboard");
  await player.playCards(Infinity, async () => {
    const ranks = "two three four five six seven eight nine ten jack queen king ace".split(" ");
    const rank = (name) => ranks.indexOf(name.toLowerCase().split(" ")[0]);
    const table = await player.page.locator(".trick:not(.swept) .card").evaluateAll((all) => all.map((it) => it.ariaLabel));
    const held = await player.cards().evaluateAll((all) => all.map((it) => it.ariaLabel));
    return table.length === 1 ? Math.max(0, held.findIndex((card) => rank(card) > rank(table[0]))) : 0;
  });
  await player.sees("You win!");
}

visit("nothing is swept from the table before a hand has been won", async (player) => {
  await player.open("#/high-card?mode=tactics&level=steady&players=4&seed=12&start=1");
  await player.sees("Your turn");
  assert.deepEqual((await player.page.locator(".ring bdi").allTextContents()).sort(), ["Felix", "Hugo", "Ida"]);
  assert.match(await player.transcript(), /Computer1/);
  assert.equal(await player.page.locator(".swept").count(), 0);
});

visit("a guest who wins can register and keep the score, and is offered the next level", async (player) => {
  await winAsGuest(player);
  await eventually.equal(() => player.focused(), "Play again");
  await player.press("Register and keep it");
  await player.enterPerson("Ada", "King", "UK");
  await player.sees("This game is number 1 on the scoreboard");
  await player.press("Next level: steady");
  await eventually.match(async () => (await records(player)).join(" "), /1\.t\.\d+\.2\.1\.steady\.[^ ]*Ada King/);
  await player.openHistory();
  await player.sees(/^1 won$/);
});

for (const [players, rows] of [[4, [7, 6]], [2, [9, 9, 8]]]) {
  visit(`on a phone the cards of ${players} players lie in even rows, and each can be pressed`, PHONE, async (player) => {
    await player.open(`#/high-card?mode=tactics&players=${players}&seed=7&start=1`);
    await player.playCards(0);
    const cards = await player.cards().evaluateAll((all) => all.map((card) => {
      const { x, y } = card.getBoundingClientRect();
      return { x, isOnTop: card.contains(document.elementFromPoint(x + 22, y + 22)) };
    }));
    const starts = [...cards.keys()].filter((at) => at === 0 || cards[at].x < cards[at - 1].x);
    assert.deepEqual(starts.map((start, row) => (starts[row + 1] ?? cards.length) - start), rows);
    assert.ok(cards.every((card) => card.isOnTop));
  });
}

visit("hidden cards are not in the page, and each event is announced once", async (player) => {
  const cardsIn = async (selector) => new Set((await player.page.locator(selector).innerHTML()).toLowerCase().match(/\w+ of (clubs|diamonds|hearts|spades)/g));
  await player.startHighCard("seed=7&players=4");
  assert.equal((await cardsIn("#app")).size, 0);
  assert.equal(await player.page.locator("#app .card").count(), 0);
  await player.press("Turn up");
  await eventually.equal(async () => (await cardsIn("#app")).size, 4);
  const told = await player.page.getByRole("log").textContent();
  assert.deepEqual([told.match(/ plays? the /g).length, told.match(/ the hand with /g).length], [4, 1]);

  await player.startHighCard("seed=7&players=4&mode=tactics");
  await player.press("Yes, start another");
  await player.playCards(1);
  assert.doesNotMatch(await player.transcript(), /shuffled/);
  // The page names your own cards and those on the table, and the panel of cards left names none.
  await eventually.equal(async () => (await cardsIn("#app")).size, 12 + await player.page.locator(".trick .card").count());
});
