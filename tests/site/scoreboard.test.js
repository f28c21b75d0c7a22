// The scoreboard, and which games earn a row on it.
import assert from "node:assert/strict";
import { eventually } from "./eventually.js";
import { visit } from "./harness.js";
import { release1 } from "./saved.js";

const RELEASE_1_STORAGE = JSON.parse(await release1("storage.json"));

visit("the scoreboard lists every board, and downloads aligned", async (player) => {
  await player.register("李", "O'Neil, Jr.", "St. Lucia");
  for (const query of ["seed=2&players=2&rounds=1", "seed=3&players=2&rounds=2"]) {
    await player.startHighCard(query);
    await player.press("Skip to end");
    await player.sees(/^You (win|share the win)!$/);
  }
  await player.link("Scoreboard").click();
  await player.press("2 players, 2 rounds");
  await player.page.getByRole("heading", { name: "2 players, 2 rounds" }).waitFor();
  await player.more();
  const lines = (await player.download("Download scoreboard.txt")).text.split("\n");
  assert.deepEqual(lines.slice(0, 2), [
    "First name  Last name    Country    Score  Players  Rounds  Mode",
    "李          O'Neil, Jr.  St. Lucia     14        2       1  classic",
  ]);
  assert.equal(lines.length, 4);
});

visit("a seed that was played before is promised no scoreboard row", async (player) => {
  const promised = () => player.page.getByText("A win puts you on the scoreboard").count();
  await player.register();
  await player.startHighCard("seed=2&players=2&rounds=1");
  await player.setUpHighCard("seed=2");
  await player.sees("won’t go on the scoreboard");
  assert.equal(await promised(), 0);
  for (const [seed, promises] of [["", 1], ["2", 0]]) {
    await player.field("Seed").fill(seed);
    await player.idle();
    await eventually.equal(() => promised(), promises, seed);
  }
});

visit("the scoreboard comes back to its board after a reload or Back", async (player) => {
  const board = "17 players, 1 round, Tactics against steady opponents";
  const isShown = () => player.page.getByRole("heading", { name: board }).waitFor();
  await player.store(RELEASE_1_STORAGE);
  await player.open("#/scoreboard");
  await player.press(board);
  await player.reload();
  await isShown();
  await player.go("#/rules");
  await player.page.goBack();
  await isShown();
});
