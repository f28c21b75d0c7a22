// Registered people: choosing, correcting and removing them, and whose games are whose.
import assert from "node:assert/strict";
import { eventually } from "./eventually.js";
import { visit } from "./harness.js";
import { fillStorage, gameIds } from "./saved.js";

async function win(player, seed = 2) {
  await player.startHighCard(`seed=${seed}&players=2&rounds=1`);
  await player.press("Skip to end");
}

visit("a corrected name appears in scores and games, and removal can delete those too", async (player) => {
  await player.register("Lius");
  await win(player);
  await player.open("#/high-card");
  await player.press("Back to the menu", "Correct or remove Lius");
  await player.enterPerson("Luis");
  await player.open("#/scoreboard");
  await player.sees("Luis Moreno");
  assert.match(await player.replayed(`#/replay?id=${await gameIds(player)}`), /The winner is: Luis Moreno/);
  await player.open("#/high-card");
  await player.press("Correct or remove Luis", "Remove", "Remove with their games and scores");
  await eventually.deepEqual(async () => [await gameIds(player), await player.keys("scoreboard"), await player.keys("person")], [[], [], []]);
});

visit("each person has their own open game, daily try and history", async (player) => {
  await player.register("Ada", "King", "UK");
  await player.startHighCard("seed=1&players=8");
  await player.open("#/daily?start=1");
  await player.playCards();
  await player.choosePlayer("Add someone");
  await player.enterPerson("Ben", "Oak", "UK");
  await win(player);
  await player.sees("Ben Oak");
  await player.open("#/daily");
  await player.sees("Your first try counts");
  await player.openHistory();
  await eventually.equal(() => player.page.locator(".games tbody tr").count(), 1);
  await player.press("Everyone");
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
  await player.sees("Bartholomew Oak will have this game too");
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

visit("a guest's win gets its row when they register later, and the result takes their name", async (player) => {
  await win(player);
  const lobby = await player.anotherTab();
  await lobby.choosePlayer("Register");
  await lobby.enterPerson("Ada", "King", "UK");
  await player.page.getByRole("list", { name: "Standings" }).getByText("Ada King").waitFor();
  await player.sees("This game is number 1 on the scoreboard");
});

visit("namesakes have a Seat button each, and a first name alone gets a warning", async (player) => {
  for (const country of ["Peru", "UK"]) await player.register("Ann", "Lee", country);
  await player.register();
  await player.open("#/high-card?friends=1&players=2&seed=1&mode=classic");
  await player.field("Friend 1").fill("ann");
  await player.sees("Someone called Ann is registered");
  await player.press("Add Ann Lee, UK");
  await player.sees("Ann Lee, UK will have this game too");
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
  await eventually.equal(async () => (await player.keys("parlour.person.")).length, 2);
  await player.press("Save", "Yes, make them one");
  await eventually.equal(async () => (await player.keys("parlour.person.")).length, 1);
});

visit("with storage full a correction is refused, and what was typed stays", async (player) => {
  await player.register("Ann", "Lee", "UK");
  await fillStorage(player);
  await player.choosePlayer("Correct or remove Ann");
  await player.enterPerson("Annabel");
  await player.sees("Storage is full, so nothing was changed");
  await eventually.equal(() => player.field("First name").inputValue(), "Annabel");
});

visit("a rematch after its host was removed in another tab belongs to whoever is playing", async (player) => {
  await player.register("Ada", "King", "UK");
  await player.open("#/high-card?friend=Ben&players=2&mode=classic&start=1");
  await player.press("Skip to end");
  const other = await player.anotherTab();
  await other.choosePlayer("Correct or remove Ada", "Remove", "Remove, and keep their games");
  await player.press("Rematch");
  assert.match((await historyRows(other)).join(), /In progress/);
});

visit("a friend who registers in the lobby gets their own seat, and not the guest host's", async (player) => {
  await player.open("#/high-card?friend=Ann&players=2&mode=classic&seed=1&start=1");
  await player.press("Skip to end");
  await player.choosePlayer("Register");
  await player.enterPerson("Ann", "Lee", "UK");
  await player.press("Yes, it was them");
  assert.match((await historyRows(player)).join(), /Won/);
  await player.choosePlayer("Guest");
  assert.match((await historyRows(player)).join(), /Lost/);
});
