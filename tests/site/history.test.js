// Resuming, looking back, sharing and backing up.
import assert from "node:assert/strict";
import { eventually } from "./eventually.js";
import { visit } from "./harness.js";
import { fixture } from "./player.js";

const href = async (player, name) => new URL(await player.link(name).getAttribute("href")).hash;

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
  await player.sees("Your best sitting: $45");
  await player.sees("From $50 to $45 in 1 game");
  await eventually.deepEqual(() => tallies(), ["3", "2", "0", "2"]);
  await player.press("Cube Caesar");
  await eventually.deepEqual(() => tallies(), ["3", "1", "1", "2"]);
  await player.link("Cube Caesar, 3x2").click();
  await player.press("Delete this game", "Yes, delete");
  await player.sees("most won in a row");
  await eventually.deepEqual(() => tallies(), ["2", "2", "0", "2"]);
});

visit("a replay steps, scrubs and plays itself on the real table", async (player) => {
  await player.startCaesar();
  await player.press(...Array(9).fill("Roll"));
  const roundNine = await player.text(".board > :is(.scene, .outcome)");
  await player.press("Skip to end");
  await player.link("Replay").click();
  await player.field("Move").fill("17");
  await player.press("Step", "Step", "Back");
  await eventually.equal(() => player.text(".board > :is(.scene, .outcome)"), roundNine);
  await player.press("Auto-play");
  await player.sees("46 mod 26");
  await eventually.equal(() => player.field("Move").inputValue(), "24");
});

visit("links carry the game, no surname or country, and overwrite nothing", async (player) => {
  await player.register();
  await player.startHighCard("players=5&rounds=4");
  assert.doesNotMatch(await player.text("#app"), /Seed \d/);
  await player.press("Skip to end");
  await player.sees(/^Seed \d+$/);
  const transcript = await player.transcript();
  const [watch, play] = [await href(player, "Watch this game"), await href(player, "Play this deal yourself")];
  assert.doesNotMatch(watch + play, /Moreno|Chile/);
  await player.press("Play again", "Turn up");
  const before = await player.stored();

  await player.open(watch);
  await player.page.getByRole("slider").press("End");
  await eventually.equal(() => player.transcript(), transcript.replaceAll(" Moreno", ""));
  for (const [link, cause] of [[watch.slice(0, -20), "cut off"], [watch.replace("Luis", "Luiz"), "altered"], [play.slice(0, -2), "cut off"]]) {
    await player.open(link);
    await player.sees(cause);
  }
  await player.open(play);
  assert.deepEqual(await player.stored(), before);
  await player.press("Play", "Start", "Yes, start another", "Skip to end");
  await eventually.equal(() => player.transcript(), transcript);
});

visit("a game too long for a link is shared as a file", async (player) => {
  await player.store(JSON.parse(await fixture("fixtures/trillions.json")).entries);
  await player.open("#/point-match");
  await player.press("Finish");
  const ending = await player.text(".board > :is(.scene, .outcome)");
  const file = await player.download("Download game file");
  await player.link("History").click();
  await player.upload("Open a game file", file.text.slice(0, 3000));
  await player.sees("cut off");
  await player.upload("Open a game file", `\ufeff${file.text.replace(/(.{76})/g, "$1\r\n")}`);
  await player.page.getByRole("slider").press("End");
  await eventually.equal(() => player.text(".board > :is(.scene, .outcome)"), ending);
});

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
  const lines = (await player.download("Download scoreboard.txt")).text.split("\n");
  assert.deepEqual(lines.slice(0, 2), [
    "First name  Last name    Country    Score  Players  Rounds  Mode",
    "李          O'Neil, Jr.  St. Lucia     14        2       1  classic",
  ]);
  assert.equal(lines.length, 4);
});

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
  await history.link("High Card").focus();
  await player.startPointMatch();
  await history.link("Point Match").waitFor();
  await eventually.match(() => history.focused(), /^High Card/);
});

visit("a bad backup changes nothing, and says why", async (player) => {
  const good = await fixture("fixtures/backup-1.json");
  await player.open("#/settings");
  const before = await player.stored();
  for (const [file, cause] of [
    [good.slice(0, 900), "cut off"],
    [good.replace("Kled", "Klod"), "altered"],
    ['{"name": "other"}', "not a Parlour backup"],
    [good.padEnd(20_000_001), "limit of 20 MB"],
  ]) {
    await player.upload("Restore backup", file);
    await player.sees(cause);
    assert.deepEqual(await player.stored(), before);
  }
  await player.upload("Restore backup", good);
  await player.sees("Added 7 games, 1 scoreboard row, 1 player");
  await player.open("#/high-card");
  await player.sees("hand 4 of 13");
});
