// Players: choosing, naming, joining and removing them, and whose games are whose.
import assert from "node:assert/strict";
import { eventually } from "./eventually.js";
import { visit } from "./harness.js";
import { fillStorage, firstNames, gameIds, records } from "./saved.js";

async function win(player, seed = 2) {
  await player.startHighCard(`seed=${seed}&players=2&rounds=1`);
  await player.press("Skip to end");
}

/** Plays a game with the friend of this typed `name`, who wins on seed 1. */
async function playWith(player, name, seed = 1) {
  await player.open(`#/high-card?friend=${name}&players=2&rounds=3&mode=classic&seed=${seed}&start=1`);
  await player.press("Skip to end");
}

visit("a corrected name appears in scores and games but not in transcripts, and removal can delete those too", async (player) => {
  await player.register("Lius");
  await win(player);
  await player.open("#/high-card");
  await player.press("Back to the menu", "Correct or remove Lius");
  await player.enterPerson("Luis");
  await player.open("#/scoreboard");
  await player.sees("Luis Moreno");
  assert.match(await player.replayed(`#/replay?id=${await gameIds(player)}`), /The winner is: Lius Moreno/);
  await player.page.getByRole("list", { name: "Standings" }).getByText("Luis Moreno").waitFor();
  await player.open("#/high-card");
  await player.press("Correct or remove Luis", "Remove", "Remove with their games and scores");
  await eventually.deepEqual(async () => [await gameIds(player), await player.keys("scoreboard"), (await firstNames(player)).filter(Boolean)], [[], [], []]);
});

visit("each person has their own open game, daily try and history", async (player) => {
  await player.register("Ada", "King", "UK");
  await player.startHighCard("seed=1&players=8");
  await player.open("#/daily?start=1");
  await player.playCards();
  await player.choosePlayer("Add someone");
  await player.field("First name").waitFor();
  assert.equal(await player.field("Last name").count(), 0);
  await player.enterPerson("Ben");
  await win(player);
  await player.button("Register Ben").waitFor();
  await player.open("#/daily");
  await player.sees("Your first try counts");
  await player.openHistory();
  await eventually.equal(() => player.page.locator(".games tbody tr").count(), 1);
  await player.choose("Whose games", "Everyone");
  await eventually.equal(() => player.page.locator(".games tbody tr").count(), 3);

  await player.choosePlayer("Ada King", "Done");
  await player.sees("1-day streak");
  await player.open("#/high-card");
  await player.sees("Ada King");
  await player.button("Turn up").waitFor();
});

const historyRows = async (player) => {
  await player.openHistory();
  return player.page.getByRole("region", { name: "Games" }).locator("tbody tr").allInnerTexts();
};

visit("a registered friend in Cube Caesar has the game too, until they delete it themselves", async (player) => {
  await player.register("Bartholomew", "Oak", "UK");
  await player.register("Alexandria", "King", "UK");
  await player.open("#/caesar?friends=1&seed=123");
  await eventually.equal(() => player.field("Name").inputValue(), "Alexandr");
  await player.press("Add Bartholomew Oak");
  await player.sees("Bartholomew Oak will have this game");
  await player.press("Start", "Skip to end");
  await player.sees("Bartholo wins!");
  await player.link("Watch again").click();
  await player.more();
  await player.press("Delete this game", "Yes, delete");
  assert.deepEqual(await historyRows(player), []);
  await player.choosePlayer("Bartholomew Oak");
  assert.match((await historyRows(player)).join(), /Alexandr against Bartholo[^]*Won/);
  await player.link(/^Cube Caesar,/).click();
  await player.more();
  await player.press("Delete this game", "Yes, delete");
  await eventually.deepEqual(() => gameIds(player), []);
});

visit("a guest's win gets its row once they have all three details, and the result takes their name", async (player) => {
  await win(player);
  const lobby = await player.anotherTab();
  await lobby.choosePlayer("Register");
  await lobby.enterPerson("Ada");
  await player.sees("The scoreboard needs Ada’s last name and country");
  await lobby.choosePlayer("Correct or remove Ada");
  await lobby.enterPerson("Ada", "King", "UK");
  await player.page.getByRole("list", { name: "Standings" }).getByText("Ada King").waitFor();
  await player.sees("This game is number 1 on the scoreboard");
});

visit("a name that two players have is refused until one of them is added", async (player) => {
  for (const country of ["Peru", "UK"]) await player.register("Ann", "Lee", country);
  await player.register();
  await player.open("#/high-card?friends=1&players=2&seed=1&mode=classic");
  await player.field("Friend 1").fill("ann");
  await player.press("Start");
  await eventually.ok(() => player.isInvalid("Friend 1"));
  assert.deepEqual(await gameIds(player), []);
  await player.press("Add Ann Lee, UK");
  await player.sees("Ann Lee, UK will have this game");
  await player.press("Start");
  for (const [name, games] of [["Ann Lee, UK", 1], ["Ann Lee, Peru", 0]]) {
    await player.choosePlayer(name);
    assert.equal((await historyRows(player)).length, games, name);
  }
});

visit("correcting someone to another's details asks before it makes them one", async (player) => {
  await player.register("Ann", "Lee", "UK");
  await player.register("Anne", "Lee", "UK");
  await player.choosePlayer("Correct or remove Anne");
  await player.enterPerson("Ann");
  await player.press("Cancel");
  await eventually.equal(async () => (await firstNames(player)).filter(Boolean).join(), "Ann,Anne");
  await player.press("Save", "These are the same person");
  await eventually.equal(async () => (await firstNames(player)).filter(Boolean).join(), "Ann");
});

visit("the same details in another case, or inside direction marks, are the same player", async (player) => {
  await player.register("\u202aAnn\u202c", "\u200eLee\u200f", "UK");
  await player.register("ANN", "lee", "uk");
  await player.sees("Has ANN played here before?");
  assert.equal(await player.button("No, someone else").count(), 0);
  await player.press("These are the same person");
  assert.match((await player.listedPlayers()).join(), /^Ann Lee,Guest$/i);
});

visit("a first name that is here already may be someone else's, and two who are listed can be joined", async (player) => {
  await playWith(player, "Ann");
  await player.choosePlayer("Register");
  await player.enterPerson("Ann");
  await player.press("No, someone else");
  assert.deepEqual(await player.listedPlayers(), ["Ann", "Ann (2)", "Guest"]);
  await player.press("Correct or remove Ann", "Listed twice?");
  await player.page.getByRole("group", { name: "Players" }).getByRole("button").click();
  await player.press("These are the same person");
  assert.deepEqual(await player.listedPlayers(), ["Ann", "Guest"]);
  assert.equal((await historyRows(player)).length, 1);
});

visit("with storage full a correction is refused, and what was typed stays", async (player) => {
  await player.register("Ann", "Lee", "UK");
  await fillStorage(player);
  await player.choosePlayer("Correct or remove Ann");
  await player.enterPerson("Annabel");
  await player.sees("Storage is full, so nothing was changed");
  await eventually.equal(() => player.field("First name").inputValue(), "Annabel");
});

for (const removal of ["Remove, and keep their games", "Remove with their games and scores"]) {
  visit(`after “${removal}” a friend keeps their win, and a rematch keeps each in their seat`, async (player) => {
    await player.register("Ada", "King", "UK");
    await playWith(player, "Ben");
    const other = await player.anotherTab();
    await other.choosePlayer("Correct or remove Ada", "Remove", removal);
    await other.choosePlayer("Ben");
    assert.match((await historyRows(other)).join(), /Won/);
    await player.press("Rematch");
    await eventually.deepEqual(async () => (await records(player)).map((record) => /\.Ben\..*\.Ada King$/.test(record)), [true, true]);
    assert.match((await historyRows(other)).join(), /In progress[^]*Won/);
    assert.deepEqual(await other.listedPlayers(), ["Ada King", "Ben", "Guest"]);
  });
}

visit("a friend who was only named has their own seat, and not the guest host's", async (player) => {
  await playWith(player, "Ann");
  assert.match((await historyRows(player)).join(), /Lost/);
  await player.choosePlayer("Ann");
  assert.match((await historyRows(player)).join(), /Won/);
});

visit("a friend who registers has every game that they were named in", async (player) => {
  await playWith(player, "Ben", 2);
  await playWith(player, "ben");
  await player.press("Register Ben");
  await player.enterPerson("Ben", "Oak", "UK");
  await player.choosePlayer("Ben Oak");
  assert.equal((await historyRows(player)).length, 2);
});

visit("a guest who registers as an earlier friend has the games and streak of both", async (player) => {
  await player.register();
  await playWith(player, "Ben");
  await player.choosePlayer("Guest");
  await player.open("#/puzzle?date=2026-12-25");
  await player.playPuzzle(9, 15, 3, 11, 5);
  await win(player);
  await player.press("Register and keep it");
  await player.enterPerson("Ben", "Oak", "UK");
  await player.press("These are the same person");
  await player.row("1 Ben Oak UK").waitFor();
  await player.go("#/");
  await player.button("Playing as Ben. Change player").waitFor();
  await player.sees("1-day streak");
  assert.equal((await historyRows(player)).length, 3);
  await player.choosePlayer("Guest");
  assert.deepEqual(await historyRows(player), []);
});

visit("in Cube Caesar results and corrections follow the players, whichever field has their name", async (player) => {
  await player.register("Ada", "King", "UK");
  await player.startCaesar("seed=123&name=Ben&friend=Ada");
  await player.press("Skip to end");
  await player.sees("Ada wins!");
  await player.choosePlayer("Ada King");
  assert.match((await historyRows(player)).join(), /Ben against Ada[^]*Won/);
  await player.choosePlayer("Ben", "Correct or remove Ben");
  await player.enterPerson("Benny");
  assert.match((await historyRows(player)).join(), /Benny against Ada[^]*Lost/);
  await player.go("#/caesar?seed=1");
  await eventually.equal(() => player.field("Name").inputValue(), "Benny");
});

visit("an unfinished game is on the friend's lobby too", async (player) => {
  await player.register();
  await player.open("#/high-card?friend=Ben&players=2&mode=classic&start=1");
  await player.choosePlayer("Ben", "Done");
  await player.sees("with Luis");
  await player.link("Continue Classic").click();
  await player.button("Turn up").waitFor();
  assert.equal((await gameIds(player)).length, 1);
});
