// The History page: its list, totals and streaks.
import assert from "node:assert/strict";
import { eventually } from "./eventually.js";
import { visit } from "./harness.js";
import { encoded } from "./player.js";
import { caesarGame, gameIds, oldGames, release1 } from "./saved.js";
import { screens } from "./screens.js";

const RELEASE_1_STORAGE = JSON.parse(await release1("storage.json"));

visit("history counts wins, losses and streaks, filters, and deletes only when told to", async (player) => {
  for (const game of ["9999&dice=2x4", "9421&dice=3x3", "123&dice=3x3", "857&dice=3x2"]) {
    await player.startCaesar(`name=Kled&seed=${game}`);
    await player.press("Skip to end");
  }
  await player.startPointMatch();
  await player.bet("5");
  await player.press("Quit game", "Yes, quit", "Finish");
  await player.link("History").click();
  const tallies = () => player.page.locator(".tallies .figure").allTextContents();
  assert.equal(await player.page.getByRole("combobox", { name: "Which games" }).inputValue(), "all");
  await player.sees("Your best in Point Match: $45");
  await player.sees("From $50 to $45 in 1 game");
  await eventually.deepEqual(() => tallies(), ["3", "2", "0", "2"]);
  await player.choose("Which games", "Cube Caesar");
  await eventually.deepEqual(() => tallies(), ["3", "1", "1", "2"]);
  await player.link("Cube Caesar, dice with 3 and 2 sides").click();
  await player.more();
  await player.press("Delete this game", "Yes, delete");
  await player.sees("most wins in a row");
  await eventually.deepEqual(() => tallies(), ["2", "2", "0", "2"]);
  await player.page.goBack();
  await player.heading("History").waitFor();
});

visit("the older half of the finished games can be cleared, and nothing else goes", async (player) => {
  const { ids, entries } = oldGames(10);
  await player.store({ ...entries, ...caesarGame("unfinished", 0, { figures: ["open", 3, 0], record: "1.c.9421.3x3.6-.Kled" }) });
  await player.openHistory();
  await player.press("Clear old games", "Cancel");
  await eventually.equal(async () => (await gameIds(player)).length, 11);
  await player.press("Clear old games", "Yes, clear");
  await player.sees(/^5 lost/);
  await eventually.deepEqual(() => gameIds(player), [...ids.slice(5), "unfinished"].sort());
});

async function hasTallies(player, ...tallies) {
  for (const tally of tallies) await player.sees(new RegExp(`^${tally}$`));
}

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
    await hasTallies(player, "1 won", "1 lost", `${streak} wins in a row now`);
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
    await player.page.getByRole("button", { name: card }).dispatchEvent("click");
  }
  await player.sees("Equal to par");
  await player.press("More deals", "Start");
  await player.playCards();
  await player.openHistory();
  await eventually.equal(() => player.row(/Equal to par/).filter({ hasNotText: "Practice" }).count(), 1);
  await eventually.equal(() => player.row(/Practice/).count(), 1);
  await hasTallies(player, "1 won", "0 lost");
});

/** The first release's games and results for the deal of `date`, had its par been `par`. */
function dealWithPar(date, par) {
  const entries = Object.entries(RELEASE_1_STORAGE).filter((entry) => entry.join().includes(date));
  const reencoded = entries.map(([key, value]) => {
    const fields = value.replace(new RegExp(`(?<=\\.d\\.${date}\\.)\\d+`), par).split("\t").slice(1, -1);
    return [key, encoded(key, ...(key.startsWith("parlour.daily.") ? fields.with(2, par) : fields))];
  });
  return Object.fromEntries(reencoded);
}

visit("History judges deals that were stored as lost by their par, and has the lobby's streak", async (player) => {
  const deals = [["01", 0, /Equal to par/], ["22", 1, /Equal to par/], ["23", 1, /1 hand more than par/], ["24", 5, /2 hands? fewer than par/]];
  await player.store(Object.fromEntries(Object.entries(RELEASE_1_STORAGE).filter(([key]) => /^parlour\.(person|player)/.test(key))));
  for (const [day, par] of deals) await player.store(dealWithPar(`2026-12-${day}`, par));
  await player.open();
  await player.sees("3-day streak");
  await player.openHistory();
  for (const [day, , result] of deals) {
    const text = await player.row(new RegExp(`of ${Number(day)} Dec 2026`)).textContent();
    assert.match(text, result);
    assert.equal(text.includes("Practice"), day === "01", text);
  }
  await player.choose("Which games", "Daily deals");
  await hasTallies(player, "2 won", "1 lost", "3 in your streak");
});

for (const filter of ["All games", "Cube Caesar"]) {
  visit(`History comes back to its page of “${filter}” after a replay or a reload`, async (player) => {
    const listed = async () => {
      await player.link(/^Cube Caesar, /).first().waitFor();
      return player.link(/^Cube Caesar, /).allTextContents();
    };
    await player.store(oldGames(40).entries);
    await player.openHistory();
    await player.choose("Which games", filter);
    await player.press("Last");
    const lastPage = await listed();
    await player.link(/^Cube Caesar, /).last().click();
    await player.press("Forward");
    await player.page.goBack();
    await eventually.deepEqual(() => listed(), lastPage);
    await player.reload();
    await eventually.deepEqual(() => listed(), lastPage);
  });
}

visit("a 40-letter name wraps in each of History's tables at 320 pixels", { viewport: { width: 320, height: 568 } }, async (player) => {
  await screens["history of long names"](player);
  const scrolling = await player.page.locator("html, .grid").evaluateAll((all) => all.filter((it) => it.scrollWidth > it.clientWidth).map((it) => it.ariaLabel));
  assert.deepEqual(scrolling, []);
});
