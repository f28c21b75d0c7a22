// One tap to a table, what the table shows and teaches, and the review afterwards.
import assert from "node:assert/strict";
import { eventually } from "./eventually.js";
import { START, visit } from "./harness.js";
import { gameIds, records } from "./saved.js";

const PHONE = { viewport: { width: 360, height: 640 } };
const ONE_TAP = {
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

visit("the lobby's set-ups and calendar open even with a game on the table", async (player) => {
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

/** Wins seed 12 against casual players, by the cheapest card that beats the table. */
async function winAsGuest(player) {
  await player.open("#/high-card?mode=tactics&level=casual&players=2&seed=12&start=1");
  await player.sees("A guest’s score is not recorded");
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
  await player.sees("Your card");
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

visit("a first game teaches itself, the second does not, and the rules and sound are a tap away", PHONE, async (player) => {
  await player.open("#/high-card?mode=classic&players=26&start=1");
  await player.sees("That is a hand");
  await player.press("How to play");
  await player.page.getByRole("dialog").getByText("Aces are high").waitFor();
  await player.press("Close", "Sound", "Skip to end", "Play again");
  await player.button("Turn up").waitFor();
  assert.equal(await player.page.getByText("That is a hand").count(), 0);
  await player.open("#/settings");
  await eventually.ok(() => player.field("Sound").isChecked());
});

visit("a review leads from mistake to mistake, lets one be tried again, and feeds the history", async (player) => {
  await player.open("#/high-card?mode=tactics&players=2&seed=7&start=1");
  await player.playCards(Infinity, () => -1);
  await player.link("Review").click();
  await player.sees("Every figure is exact");
  const lesson = player.page.locator(".lesson");
  const first = await lesson.getByRole("heading").textContent();
  await player.press("Next mistake");
  await eventually.notEqual(() => lesson.getByRole("heading").textContent(), first);
  const better = await player.page.locator(".hand > :has(.advised)").getAttribute("aria-label");
  await player.press("Try it again");
  assert.equal(await player.page.locator(".advised").count(), 0);
  await player.press(better);
  await lesson.getByText(/^Yes/).waitFor();
  await player.link("See it played").click();
  await player.sees(/move [1-9]\d* of/);
  await player.openHistory();
  await player.sees(/your play cost \d+\.\d hands a round over 1 reviewed game/);
});

/** Taps the middle of the button called `name`, and then that place again, half a second apart. */
async function tapOn(player, name, times, afterEach = () => {}) {
  const { clock, mouse } = player.page;
  const { x, y, width, height } = await player.button(name).boundingBox();
  for (let tap = 0; tap < times; tap++) {
    await mouse.click(x + width / 2, y + height / 2);
    await clock.runFor(100);
    await afterEach();
    await clock.runFor(400);
  }
}

visit("tapping on where Roll was spends no game", { ...PHONE, pace: "normal" }, async (player) => {
  await player.page.clock.install({ time: START });
  await player.startPointMatch("seed=1&mode=challenge");
  await player.bet("25");
  await player.page.clock.pauseAt(START + 3_600_000);
  await tapOn(player, "Roll", 4);
  assert.deepEqual((await records(player)).map((record) => record.match(/\d+b/g)), [["5b"]]);
});

visit("a press every half second shows every round, and stops at the ending", { ...PHONE, pace: "normal" }, async (player) => {
  await player.page.clock.install({ time: START });
  await player.startCaesar();
  await player.page.clock.pauseAt(START + 3_600_000);
  const seen = new Set();
  await tapOn(player, "Roll", 16, async () => seen.add((await player.text(".board")).match(/^(Round \d+)[^]*Bob rolled/)?.[1]));
  seen.delete(undefined);
  assert.equal(seen.size, 12);
  await player.sees("46 mod 26");
  assert.equal((await gameIds(player)).length, 1);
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

visit("the table of rolls opens over a phone's felt", PHONE, async (player) => {
  await player.startPointMatch("seed=3");
  await player.press("No bet", "Roll", "Rolls");
  await eventually.equal(() => player.page.getByRole("row", { name: /^2 Computer 4 6 10 10/ }).count(), 1);
  assert.equal(await player.page.evaluate(() => scrollY), 0);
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
