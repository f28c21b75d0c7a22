// What a page says is so, and agrees with every other page.
import assert from "node:assert/strict";
import { eventually } from "./eventually.js";
import { visit } from "./harness.js";
import { sealed } from "./player.js";
import { oldGames, released } from "./saved.js";

const RELEASED = JSON.parse(await released("storage.json"));
const row = (player, name) => player.page.getByRole("row", { name });

async function hasTallies(player, ...tallies) {
  for (const tally of tallies) await player.sees(new RegExp(`^${tally}$`));
}

visit("the lobby promises no result that it can't show", async (player) => {
  await player.startCaesar();
  await player.press("Skip to end");
  await player.startHighCard("seed=2&players=2&rounds=1");
  await player.press("Skip to end");
  await player.go("#/");
  await player.link("Play Bob").waitFor();
  assert.equal(await player.page.getByText("See the result").count(), 0);
});

const GAMES = {
  won: { hash: "#/high-card", begin: (player) => player.startHighCard("seed=2&players=2&rounds=1") },
  lost: { hash: "#/caesar", begin: (player) => player.startCaesar() },
};
for (const [slow, quick, streak] of [["won", "lost", 1], ["lost", "won", 0]]) {
  visit(`a game begun first and ${slow} last is the last of the streak`, async (player) => {
    await GAMES[slow].begin(player);
    await GAMES[quick].begin(player);
    await player.press("Skip to end");
    await player.open(GAMES[slow].hash);
    await player.press("Skip to end");
    await player.openHistory();
    await hasTallies(player, "1 won", "1 lost", `${streak} current streak`);
  });
}

visit("meeting par is a win in History, and a second try is marked and not counted", async (player) => {
  await player.open("#/daily");
  await player.press("Start");
  // Par is sharp's score, and a hint is sharp's card.
  for (let hand = 0; hand < 13; hand++) {
    await player.playCards(0);
    await player.press("Hint", ...(hand === 0 ? ["Show the hint"] : []));
    const [, card] = (await player.page.getByText(/^Play the \w+ of/).textContent()).match(/the (\w+ of \w+)/);
    await player.page.getByRole("button", { name: card }).click();
  }
  await player.sees("Level with par");
  await player.press("More deals", "Start");
  await player.playCards();
  await player.openHistory();
  await eventually.equal(() => row(player, /Level with par/).filter({ hasNotText: "Practice" }).count(), 1);
  await eventually.equal(() => row(player, /Practice/).count(), 1);
  await hasTallies(player, "1 won", "0 lost");
});

/** The first release's games and results for the deal of `date`, had its par been `par`. */
function dealWithPar(date, par) {
  const entries = Object.entries(RELEASED).filter((entry) => entry.join().includes(date));
  const resealed = entries.map(([key, value]) => {
    const fields = value.replace(new RegExp(`(?<=\\.d\\.${date}\\.)\\d+`), par).split("\t").slice(1, -1);
    return [key, sealed(key, ...(key.startsWith("parlour.daily.") ? fields.with(2, par) : fields))];
  });
  return Object.fromEntries(resealed);
}

visit("History judges deals that were stored as lost by their par, and has the lobby's streak", async (player) => {
  const deals = [["01", 0, /Level with par/], ["22", 1, /Level with par/], ["23", 1, /1 better than par/], ["24", 5, /2 short of par/]];
  await player.store(Object.fromEntries(Object.entries(RELEASED).filter(([key]) => /^parlour\.(person|player)/.test(key))));
  for (const [day, par] of deals) await player.store(dealWithPar(`2026-12-${day}`, par));
  await player.open();
  await player.sees("3 days running");
  await player.openHistory();
  for (const [day, , result] of deals) {
    const text = await row(player, new RegExp(`of ${Number(day)} Dec 2026`)).textContent();
    assert.match(text, result);
    assert.equal(text.includes("Practice"), day === "01", text);
  }
  await player.press("Daily");
  await hasTallies(player, "2 won", "1 lost", "3 days running");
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
  visit(`the closing words fit ${how}`, async (player) => {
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

visit("a seed that was played before is promised no scoreboard row", async (player) => {
  const promised = () => player.page.getByText("A win puts you on the scoreboard").count();
  await player.register();
  await player.startHighCard("seed=2&players=2&rounds=1");
  await player.setUpHighCard("seed=2");
  await player.sees("can’t earn a scoreboard row");
  assert.equal(await promised(), 0);
  for (const [seed, promises] of [["", 1], ["2", 0]]) {
    await player.field("Seed").fill(seed);
    await player.idle();
    await eventually.equal(() => promised(), promises, seed);
  }
});

for (const [other, finished] of [["in progress", false], ["over", true]]) {
  visit(`Back to an abandoned game offers to take it up, when the next is ${other}`, async (player) => {
    await player.startCaesar();
    await player.press("Roll");
    const abandoned = await player.transcript();
    await player.go("#/rules");
    await player.go("#/caesar?seed=9&name=Ada&dice=2x4");
    await player.press("Start", "Yes, start another", finished ? "Skip to end" : "Roll");
    await player.page.goBack();
    await player.page.goBack();
    await player.link("Carry on with this game").waitFor();
    assert.equal(await player.button("Roll").count(), 0);
    await player.link("Carry on with this game").click();
    if (!finished) await player.press("Yes, start another");
    await eventually.equal(() => player.transcript(), abandoned);
    await player.openHistory();
    await eventually.match(() => row(player, "3x3").textContent(), /In progress/);
    await eventually.match(() => row(player, "2x4").textContent(), finished ? /Won|Lost/ : /Abandoned/);
  });
}

for (const filter of ["All", "Cube Caesar"]) {
  visit(`History comes back to its page of “${filter}” after a replay or a reload`, async (player) => {
    const listed = async () => {
      await player.link(/^Cube Caesar, /).first().waitFor();
      return player.link(/^Cube Caesar, /).allTextContents();
    };
    await player.store(oldGames(40).entries);
    await player.openHistory();
    await player.press(filter, "Last");
    const lastPage = await listed();
    await player.link(/^Cube Caesar, /).last().click();
    await player.press("Step");
    await player.page.goBack();
    await eventually.deepEqual(() => listed(), lastPage);
    await player.reload();
    await eventually.deepEqual(() => listed(), lastPage);
  });
}

visit("the scoreboard comes back to its board after a reload or Back", async (player) => {
  const board = "17 players, 1 round, Tactics (steady)";
  const isShown = () => player.page.getByRole("heading", { name: board }).waitFor();
  await player.store(RELEASED);
  await player.open("#/scoreboard");
  await player.press(board);
  await player.reload();
  await isShown();
  await player.go("#/rules");
  await player.page.goBack();
  await isShown();
});
