// Several tabs open on one device.
import assert from "node:assert/strict";
import { eventually } from "./eventually.js";
import { visit } from "./harness.js";
import { gameIds } from "./saved.js";

visit("an open history and scoreboard follow what another tab does", async (player) => {
  const [history, scoreboard] = [await player.anotherTab(), await player.anotherTab()];
  await history.open("#/history");
  await scoreboard.open("#/scoreboard");
  await scoreboard.sees("No scores yet");
  await player.register();
  await player.startHighCard("seed=2&players=2&rounds=1");
  await history.sees("In progress");
  await player.press("Skip to end");
  await history.page.locator("td").getByText("Won").waitFor();
  await scoreboard.sees("Luis Moreno");
  await history.link("Classic").focus();
  await player.startPointMatch();
  await history.link("Point Match").waitFor();
  await eventually.match(() => history.focused(), /^Classic/);
});

visit("two tabs keep both their games, with separate temp tables", async (player) => {
  const other = await player.anotherTab();
  await player.startHighCard("seed=1&players=3&rounds=2");
  await player.press("Finish round");
  await other.startHighCard("seed=2&players=5&rounds=3");
  await other.press("Yes, start another", "Finish round");
  await player.press("Skip to end");
  await player.button("Play again").waitFor();
  await other.press("Skip to end");
  // The first game's first round was removed when the second game replaced it. Its record stands in.
  await eventually.equal(async () => (await other.keys("temp")).length, 4);
  await player.more();
  assert.equal((await player.download("Download temp.txt")).text.trimEnd().split("\n").length, 3, "a heading and two rounds");
  const tables = Object.entries(await other.stored()).filter(([key]) => key.includes("temp"));
  const shapes = tables.map(([key, value]) => `${key.split(".")[2]} ${value.split(" ").length}`);
  assert.equal(new Set(shapes).size, 2);
  await other.openHistory();
  await eventually.equal(() => other.page.getByText(/^(Won|Lost)$/).count(), 2);
});

visit("each tab reloads to its own game, and an abandoned one can be carried on", async (player) => {
  const other = await player.anotherTab();
  await player.startPointMatch("seed=7");
  await other.startPointMatch("seed=9");
  await other.press("Yes, start another");
  await other.bet("20");
  await player.bet("35");
  for (const [tab, stake] of [[player, "$35 bet"], [other, "$20 bet"]]) {
    await tab.reload();
    await tab.sees(stake);
  }
  await player.open("#/point-match");
  await player.sees("$20 bet");
  await player.openHistory();
  await player.page.getByRole("row", { name: "Not finished" }).getByRole("link").click();
  await player.link("Continue this game").click();
  await player.press("Yes, start another");
  await player.open("#/point-match");
  await player.sees("$35 bet");
});

visit("what is erased in one tab is not brought back by another", async (player) => {
  await player.register();
  await player.startHighCard();
  const other = await player.anotherTab();
  await other.open("#/settings");
  await other.press("Erase everything", "Yes, erase");
  await player.button("Enter player's information").waitFor();
  await eventually.deepEqual(() => player.keys("parlour."), []);
});

visit("a tab catches up with a game that moved on elsewhere", async (player) => {
  const other = await player.anotherTab();
  await player.startCaesar();
  await other.open("#/caesar");
  await other.press("Roll", "Roll", "Roll");
  await player.sees("Round 3");
  await player.press("Roll");
  await other.sees("Round 4");
});

for (const [how, moves] of [["played on", ["Roll", "Roll"]], ["finished", ["Skip to end"]]]) {
  visit(`resuming a game keeps what another tab ${how} while the question was open`, async (player) => {
    const other = await player.anotherTab();
    await other.startCaesar();
    const [id] = await gameIds(other);
    await player.startCaesar("seed=9&name=Ada");
    await player.press("Yes, start another");
    await player.open(`#/caesar?resume=${id}`);
    await player.button("Yes, start another").waitFor();
    await other.press(...moves);
    const played = await other.transcript();
    await player.press("Yes, start another");
    assert.equal(await player.replayed(`#/replay?id=${id}`), played);
  });
}
