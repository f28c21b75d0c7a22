// Several people on one device, and friends at one table.
import assert from "node:assert/strict";
import { eventually } from "./eventually.js";
import { START, visit } from "./harness.js";
import { fillStorage, gameIds, records, wipe } from "./saved.js";

async function choosePlayer(player, ...names) {
  await player.open();
  await player.page.getByRole("button", { name: /^Playing as/ }).click();
  await player.press(...names);
}

async function win(player, seed = 2) {
  await player.startHighCard(`seed=${seed}&players=2&rounds=1`);
  await player.press("Skip to end");
}

visit("a correction follows the person, and removal asks about their play", async (player) => {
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
  await choosePlayer(player, "Add someone");
  await player.enterPerson("Ben", "Oak", "UK");
  await win(player);
  await player.sees("Ben Oak");
  await player.open("#/daily");
  await player.sees("Your first try counts");
  await player.openHistory();
  await eventually.equal(() => player.page.locator(".games tbody tr").count(), 1);
  await player.press("Everyone");
  await eventually.equal(() => player.page.locator(".games tbody tr").count(), 3);

  await choosePlayer(player, "Ada King", "Done");
  await player.sees("1 day running");
  await player.open("#/high-card");
  await player.sees("Ada King");
  await player.button("Turn up").waitFor();
});

const CARD = /\w+ of (clubs|diamonds|hearts|spades)/g;
const cardsInPage = async (player) => new Set((await player.page.locator("body").innerHTML()).toLowerCase().match(CARD));

visit("no hand is in the page until its player asks, also after a reload or in a replay", async (player) => {
  await player.open("#/high-card?friend=Ann&friend=Ben&players=3&seed=7&start=1");
  await player.playWithFriends(4);
  for (const arrive of [() => {}, () => player.reload()]) {
    await arrive();
    await player.button("Show my cards").waitFor();
    await eventually.equal(async () => (await cardsInPage(player)).size, 4);
    await eventually.match(() => player.transcript(), /'Ac'\]\nAt round 1:\nHand 1: [^\n]*\n$/);
    await player.press("Show my cards");
    await eventually.equal(async () => (await cardsInPage(player)).size, 4 + 16);
    assert.equal(await player.button("Hint").count(), 0);
  }
  await player.replayed(`#/replay?id=${await gameIds(player)}`);
  await eventually.equal(async () => (await cardsInPage(player)).size, 4);
});

visit("a second press shows nobody's cards, and plays none", { pace: "normal" }, async (player) => {
  const { clock, keyboard } = player.page;
  const press = async (...waits) => {
    for (const wait of waits) {
      await keyboard.press("Enter");
      await clock.runFor(wait);
    }
  };
  await clock.install({ time: START });
  await player.open("#/high-card?friend=Ann&players=2&seed=7&start=1");
  await player.button("Show my cards").waitFor();
  await clock.pauseAt(START + 3_600_000);
  await press(500, 1000);
  assert.equal(await player.cards().count(), 26);
  await press(500, 500, 1000);
  assert.equal((await cardsInPage(player)).size, 1);
});

visit("a registered friend who wins earns a row apart, reviews their play, and stays for a rematch", async (player) => {
  await player.register("Ann", "Lee", "UK");
  await player.register();
  await player.open("#/high-card?friends=1&players=2&seed=1");
  await player.press("Seat Ann Lee", "Start");
  await player.playWithFriends();
  const [, winner] = (await player.transcript()).match(/The winner is: (.*)/);
  assert.equal(winner, "Ann Lee");
  await player.sees("Top five · 2 players, 1 round, Tactics (steady), with friends");
  await player.page.getByRole("row", { name: "1 Ann Lee UK" }).waitFor();
  const watch = new URL(await player.link("Watch this game").getAttribute("href")).hash;
  assert.doesNotMatch(watch, /Lee|Moreno/);

  await player.link("Review").click();
  await player.sees("sound cards");
  const own = await player.text(".choices");
  const ownCards = await player.page.locator(".choices button").first().getAttribute("aria-label");
  await player.press("Ann Lee");
  await player.page.locator(`.choices button:first-child:not([aria-label="${ownCards}"])`).waitFor();
  await eventually.notEqual(() => player.text(".choices"), own);
  await player.link("See it played").click();
  await player.button("Step").waitFor();
  await player.page.goBack();
  await player.page.getByRole("button", { name: "Ann Lee", pressed: true }).waitFor();
  await player.page.goBack();
  await player.press("Rematch");
  await player.sees(/^Pass to/);
  await eventually.equal(async () => (await records(player)).filter((record) => record.includes(".Ann Lee.")).length, 2);
  await choosePlayer(player, "Ann Lee", "Done");
  await player.openHistory();
  await player.sees(/^1 won$/);
  await wipe(player);
  assert.match(await player.replayed(watch), /The winner is: Ann\n/);
});

visit("a table refuses a name twice, and more people than seats", async (player) => {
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

const historyRows = async (player) => {
  await player.openHistory();
  return player.page.getByRole("region", { name: "Games" }).locator("tbody tr").allInnerTexts();
};

visit("a registered friend in Cube Caesar has the game too, until they delete it themselves", async (player) => {
  await player.register("Bartholomew", "Oak", "UK");
  await player.register("Alexandria", "King", "UK");
  await player.open("#/caesar?friends=1&seed=123");
  await eventually.equal(() => player.field("Name").inputValue(), "Alexandr");
  await player.press("Seat Bartholomew Oak");
  await player.sees("Bartholomew Oak will have this game too");
  await player.press("Start", "Skip to end");
  await player.sees("Bartholo wins!");
  await player.link("Replay").click();
  await player.press("Delete this game", "Yes, delete");
  assert.deepEqual(await historyRows(player), []);
  await choosePlayer(player, "Bartholomew Oak");
  assert.match((await historyRows(player)).join(), /Alexandr against Bartholo[^]*Won/);
  await player.link(/^Cube Caesar,/).click();
  await player.press("Delete this game", "Yes, delete");
  await eventually.deepEqual(() => gameIds(player), []);
});

visit("a guest's win gets its row when they register later, and the result takes their name", async (player) => {
  await win(player);
  const lobby = await player.anotherTab();
  await choosePlayer(lobby, "Register");
  await lobby.enterPerson("Ada", "King", "UK");
  await player.page.getByRole("list", { name: "Standings" }).getByText("Ada King").waitFor();
  await player.sees("This game is number 1 on the scoreboard");
});

visit("a guest host gives a name, and an unregistered friend who wins can keep the win", async (player) => {
  await player.open("#/high-card?friends=1&players=2&seed=1");
  await player.field("Your name").fill("Gus");
  await player.field("Friend 1").fill("Ann");
  await player.press("Start");
  await player.playWithFriends();
  await eventually.match(() => player.transcript(), /Gus[^]*The winner is: Ann/);
  await player.press("Register Ann");
  await player.enterPerson("Ann", "Lee", "UK");
  await player.page.getByRole("row", { name: "1 Ann Lee UK" }).waitFor();
  await choosePlayer(player, "Ann Lee");
  await player.open(`#/replay?id=${await gameIds(player)}&review=1`);
  await player.page.getByRole("button", { name: "Ann Lee", pressed: true }).waitFor();
  await player.sees("sound cards");
  await player.openHistory();
  await player.sees("over 1 reviewed game");
});

visit("namesakes have a Seat button each, and a first name alone gets a warning", async (player) => {
  for (const country of ["Peru", "UK"]) await player.register("Ann", "Lee", country);
  await player.register();
  await player.open("#/high-card?friends=1&players=2&seed=1&mode=classic");
  await player.field("Friend 1").fill("ann");
  await player.sees("Someone called Ann is registered");
  await player.press("Seat Ann Lee, UK");
  await player.sees("Ann Lee, UK will have this game too");
  await player.press("Start");
  for (const [name, games] of [["Ann Lee, UK", 1], ["Ann Lee, Peru", 0]]) {
    await choosePlayer(player, name);
    assert.equal((await historyRows(player)).length, games, name);
  }
});

visit("correcting someone to another's details asks before it makes them one", async (player) => {
  await player.register("Ann", "Lee", "UK");
  await player.register("Anne", "Lee", "UK");
  await choosePlayer(player, "Correct or remove Anne");
  await player.enterPerson("Ann");
  await player.press("Cancel");
  await eventually.equal(async () => (await player.keys("parlour.person.")).length, 2);
  await player.press("Save", "Yes, make them one");
  await eventually.equal(async () => (await player.keys("parlour.person.")).length, 1);
});

visit("with storage full a correction is refused, and what was typed stays", async (player) => {
  await player.register("Ann", "Lee", "UK");
  await fillStorage(player);
  await choosePlayer(player, "Correct or remove Ann");
  await player.enterPerson("Annabel");
  await player.sees("Storage is full, so nothing was changed");
  await eventually.equal(() => player.field("First name").inputValue(), "Annabel");
});

visit("a rematch after its host was removed in another tab belongs to whoever is playing", async (player) => {
  await player.register("Ada", "King", "UK");
  await player.open("#/high-card?friend=Ben&players=2&mode=classic&start=1");
  await player.press("Skip to end");
  const other = await player.anotherTab();
  await choosePlayer(other, "Correct or remove Ada", "Remove", "Remove, and keep their games");
  await player.press("Rematch");
  assert.match((await historyRows(other)).join(), /In progress/);
});

visit("a friend who registers in the lobby gets their own seat, and not the guest host's", async (player) => {
  await player.open("#/high-card?friend=Ann&players=2&mode=classic&seed=1&start=1");
  await player.press("Skip to end");
  await choosePlayer(player, "Register");
  await player.enterPerson("Ann", "Lee", "UK");
  await player.press("Yes, it was them");
  assert.match((await historyRows(player)).join(), /Won/);
  await choosePlayer(player, "Guest");
  assert.match((await historyRows(player)).join(), /Lost/);
});
