// Whatever an earlier release saved or sent still opens. Each wrote its tests/fixtures/release-N itself,
// on a device used from 21 December 2026, so those files are never to be edited or made again.
import assert from "node:assert/strict";
import { eventually } from "./eventually.js";
import { visit } from "./harness.js";
import { encoded, fixture } from "./player.js";
import { release1, restore, wipe } from "./saved.js";

const transcript = (game) => release1(`transcripts/${game.name}.txt`);
const GAMES = JSON.parse(await release1("games.json"));
const having = (status) => GAMES.filter((game) => game.status === status);
const PEOPLE = { "Luis Moreno": "Luis", "Zoë A. שלום": "Zoë A.", "李 O'Neil, Jr.": "李" };

const useStorage = async (player) => {
  await player.page.goto(`${player.site.url}blank.html`);
  await player.store(JSON.parse(await release1("storage.json")));
};

async function keepsSettingsAndPeople(player) {
  await player.open("#/settings");
  const choices = { Dark: true, Instant: true, "A different colour for each suit": true, "Show your chance to win in dice games": false, Sound: false };
  for (const [name, chosen] of Object.entries(choices)) await eventually.equal(() => player.field(name).isChecked(), chosen, name);
  await player.open("#/high-card?seed=1");
  for (const name of Object.keys(PEOPLE)) {
    await eventually.equal(() => player.button(name).getAttribute("aria-pressed"), String(name === "Luis Moreno"), name);
  }
  await player.open("#/caesar?seed=1");
  // The name that was typed last is kept, but only a guest is offered it.
  await eventually.equal(() => player.field("Name").inputValue(), "Luis");
  assert.match((await player.stored())["parlour.setup.caesar"], /name=Kled/);
}

async function keepsResults(player) {
  await player.open("#/scoreboard");
  await player.more();
  assert.equal((await player.download("Download scoreboard.txt")).text, await release1("scoreboard.txt"));
  await player.setUpHighCard("seed=42");
  await player.sees("have been played here before");
  await player.open("#/daily?date=2026-12-23");
  await player.sees("1 hand fewer than par, with hints");
  await player.open("#/daily?date=2026-12-24");
  await player.sees("2 hands fewer than par.");
  await player.sees("3-day streak");
}

async function keepsGames(player) {
  for (const game of GAMES) assert.equal(await player.replayed(`#/replay?id=${game.id}`), await transcript(game), game.name);
  for (const game of having("open")) {
    await player.open(`#/${game.table}`);
    await eventually.equal(() => player.transcript(), await transcript(game), game.name);
  }
}

async function hasNoUnreadableSaves(player) {
  await eventually.deepEqual(() => player.keys("damaged"), []);
  assert.equal(await player.page.getByText("newer version").count(), 0);
}

visit("the first release's storage keeps its settings, people, results and games", { pace: null }, async (player) => {
  await useStorage(player);
  await keepsSettingsAndPeople(player);
  await keepsResults(player);
  await keepsGames(player);
  await hasNoUnreadableSaves(player);
});

// tests/native/migration.rs compares every restored game, also after a second backup and restore.
visit("the first release's backup restores its settings, people and results", { pace: null }, async (player) => {
  await restore(player, await release1("backup.json"));
  await player.sees(`Added ${GAMES.length} games`);
  await keepsSettingsAndPeople(player);
  await keepsResults(player);
  await hasNoUnreadableSaves(player);
});

const FINISH = {
  caesar: (player) => player.press("Skip to end"),
  async "point-match"(player) {
    if (await player.button("Roll").isVisible()) await player.rollOut();
    await player.press("Finish");
    if (await player.button("Yes, give up").isVisible()) await player.press("Yes, give up");
  },
  "high-card": async (player) => ((await player.button("Skip to end").isVisible()) ? player.press("Skip to end") : player.playCards()),
  daily: (player) => player.playCards(),
};

visit("the first release's unfinished games play on to their ends", { pace: null }, async (player) => {
  await useStorage(player);
  for (const game of [...having("open"), ...having("abandoned")]) {
    await player.open(`#/${game.table}${game.status === "open" ? "" : `?resume=${game.id}`}`);
    const before = await transcript(game);
    assert.equal(await player.transcript(), before, game.name);
    await FINISH[game.table](player);
    await player.button("Share…").waitFor();
    const whole = await player.transcript();
    assert.ok(whole.startsWith(before) && whole !== before, game.name);
    assert.equal(await player.replayed(`#/replay?id=${game.id}`), whole, game.name);
  }
  await player.open("#/daily?date=2026-12-25");
  await player.sees("4-day streak");
});

visit("the first release's watch links show the same games", async (player) => {
  for (const game of having("finished")) {
    const whole = await transcript(game);
    // A link carries the first name alone.
    const expected = game.player in PEOPLE ? whole.replaceAll(game.player, PEOPLE[game.player]) : whole;
    assert.equal(await player.replayed(game.watch), expected, game.name);
  }
});

/** Follows the play link of `game` on a device with nothing in progress. */
async function takeSeat(player, game) {
  await wipe(player);
  await player.open(game.play);
  if (game.table === "caesar") await player.field("Name").fill(game.player);
  if (game.table === "high-card") await player.press("Play", "Continue as guest");
  await player.press("Start");
}

visit("the first release's play links give the same dice and cards", async (player) => {
  for (const game of having("finished")) {
    await takeSeat(player, game);
    if (game.cards) {
      // The computers may play better than they did, so only the deal is compared.
      await player.playCards(0);
      await eventually.equal(async () => (await player.cards().evaluateAll((cards) => cards.map((card) => card.ariaLabel))).join(", "), game.cards, game.name);
      continue;
    }
    for (const move of game.moves ?? ["Skip to end"]) await (move.startsWith("$") ? player.bet(move) : player.press(move));
    const whole = await transcript(game);
    await eventually.equal(() => player.transcript(), game.table === "high-card" ? whole.replaceAll(game.player, "Guest") : whole, game.name);
  }
});

visit("a streak of the first release survives a name that was corrected there", { pace: null }, async (player) => {
  const stored = JSON.parse(await release1("storage.json"));
  const [key] = Object.entries(stored).find(([name, value]) => name.startsWith("parlour.person.") && value.includes("Luis"));
  await player.page.goto(`${player.site.url}blank.html`);
  await player.store({ ...stored, [key]: encoded(key, "Luís", "Moreno", "Chile") });
  await player.open();
  await player.sees("3-day streak");
});

visit("a device of the second release shows the same scoreboard, tallies and links", { pace: null }, async (player) => {
  const second = (name) => fixture(`fixtures/release-2/${name}`);
  await player.page.clock.setFixedTime("2026-12-28T18:00:00Z");
  await player.page.goto(`${player.site.url}blank.html`);
  await player.store(JSON.parse(await second("storage.json")));
  await player.open("#/scoreboard");
  await player.more();
  assert.equal((await player.download("Download scoreboard.txt")).text, await second("scoreboard.txt"));
  const { won, lost, against } = JSON.parse(await second("tallies.json")).people.Luis;
  await player.openHistory();
  for (const figure of [`${won} won`, `${lost} lost`]) await player.sees(new RegExp(`^${figure}$`));
  for (const row of against) await player.page.getByRole("row", { name: `${row.name} ${row.won} ${row.level} ${row.lost}` }).waitFor();
  for (const game of JSON.parse(await second("games.json")).filter(({ host, beat }) => host === "Luis" && beat)) {
    await player.open((game.earlier ?? game).beat ?? game.beat);
    await player.sees("This link is your own");
  }
});

// tests/native/migration.rs compares every game's transcript and players.
visit("a device of the third release shows the same scoreboard, tallies and links, and lists its friends", { pace: null }, async (player) => {
  const third = (name) => fixture(`fixtures/release-3/${name}`);
  await player.page.clock.setFixedTime("2026-12-28T18:00:00Z");
  await player.page.goto(`${player.site.url}blank.html`);
  await player.store(JSON.parse(await third("storage.json")));
  // Eva Ruiz and eva ruiz become one player, with the later spelling.
  const names = ["Ann Lee", "Cy", "Di", "eva ruiz", "Flo", "Hal", "Luis Moreno", "Noor Aziz", "Sam Okafor", "Sam Reed", "Guest"];
  assert.deepEqual(await player.listedPlayers(), names);
  const { won, lost, streak } = JSON.parse(await third("tallies.json")).people["Luis Moreno"];
  await player.press("Done");
  await player.sees(`${streak}-day streak`);
  await player.go("#/scoreboard");
  await player.more();
  const scoreboard = (await third("scoreboard.txt")).replace(/Eva +Ruiz +Spain/, (details) => details.toLowerCase());
  assert.equal((await player.download("Download scoreboard.txt")).text, scoreboard);
  await player.go("#/history");
  for (const figure of [`${won} won`, `${lost} lost`]) await player.sees(new RegExp(`^${figure}$`));
  // That release showed the two senders called Kim in one row.
  for (const row of ["A friend 0 1 0", "Kim 0 0 1", "Kim (2) 0 0 1"]) await player.row(row).waitFor();
  for (const game of JSON.parse(await third("games.json")).filter(({ owners, beat }) => owners[0] === "Luis Moreno" && beat)) {
    await player.go("#/");
    await player.go(game.beat);
    await player.sees("This link is your own");
  }
  await player.choosePlayer("eva ruiz");
  await player.go("#/history");
  await player.sees(/^2 won$/);
  await hasNoUnreadableSaves(player);
});
