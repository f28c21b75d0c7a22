// The hazards of saving, one test each.
import assert from "node:assert/strict";
import { eventually } from "./eventually.js";
import { START, visit } from "./harness.js";
import { fixture, sealed } from "./player.js";
import { fillStorage, records, wipe } from "./saved.js";

const BLOCKS = {
  throws: () => Object.defineProperty(window, "localStorage", { get() { throw new DOMException("Denied", "SecurityError"); } }),
  "is null": () => Object.defineProperty(window, "localStorage", { value: null }),
};
for (const [how, block] of Object.entries(BLOCKS)) {
  visit(`when localStorage ${how}, every game plays from memory under a notice`, { pace: null }, async (player) => {
    await player.page.addInitScript(block);
    await player.startCaesar();
    await player.press("Skip to end");
    await player.sees("lfjuf");
    await player.sees("nothing is being saved");
    await player.page.evaluate(() => (location.hash = "#/point-match"));
    await player.press("Start", "No bet", "Quit game", "Finish");
    await player.page.evaluate(() => (location.hash = "#/high-card?seed=2&players=2&rounds=1"));
    await player.press("Play", "Continue as guest", "Start", "Skip to end");
    await player.sees("You took 14 hands of 26");
    await player.link("History").click();
    await player.sees("Cube Caesar, 3x3");
  });
}

visit("at quota a notice offers the backup, earlier data is whole, and play goes on", async (player) => {
  await player.startCaesar();
  await player.press("Skip to end", "New set-up");
  await fillStorage(player);
  const [key] = await player.keys("parlour.game.");
  const earlier = (await player.stored())[key];
  await player.startHighCard("seed=2&players=2&rounds=1");
  await player.press("Skip to end");
  await player.sees("You took 14 hands of 26");
  await player.sees("Storage is full");
  const { entries } = JSON.parse((await player.download("Download a backup")).text);
  assert.equal(Object.keys(entries).filter((name) => name.includes(".game.")).length, 2);
  await eventually.deepEqual(async () => [entries[key], (await player.stored())[key]], [earlier, earlier]);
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
  await other.page.waitForFunction(() => Object.keys(localStorage).filter((key) => key.includes("temp")).length === 5);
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
  await player.page.getByRole("row", { name: "Abandoned" }).getByRole("link").click();
  await player.link("Carry on with this game").click();
  await player.press("Yes, start another");
  await player.open("#/point-match");
  await player.sees("$35 bet");
});

visit("Back from a replay returns to the result", async (player) => {
  await player.startCaesar();
  await player.press("Skip to end");
  await player.link("Replay").click();
  await player.press("Step");
  await player.page.goBack();
  await player.button("Play again").waitFor();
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

visit("foreign keys are never read, exported or erased", async (player) => {
  const foreign = { other: "{not json", "parlourgames.x": '{"a":1}', "temp.scoreboard": "1" };
  await player.store(foreign);
  await player.page.addInitScript(() => {
    const { getItem } = Storage.prototype;
    Storage.prototype.getItem = function (key) {
      if (!key.startsWith("parlour.")) console.error(`read ${key}`);
      return getItem.call(this, key);
    };
  });
  await player.startCaesar();
  for (const page of ["History", "Scoreboard", "Settings"]) await player.link(page).click();
  const { entries } = JSON.parse((await player.download("Download backup")).text);
  assert.deepEqual(Object.keys(entries).filter((key) => !key.startsWith("parlour.")), []);
  await player.press("Erase everything", "Cancel");
  await eventually.equal(async () => (await player.keys("parlour.game.")).length, 1);
  await player.press("Erase everything", "Yes, erase");
  await eventually.deepEqual(() => player.stored(), foreign);
});

visit("whichever value is damaged, it is set aside and reported, and the rest loads", async (player) => {
  const { entries } = JSON.parse(await fixture("fixtures/backup-1.json"));
  const read = Object.keys(entries).filter((key) => !/dealt|daily|setup\.(high|point)/.test(key));
  for (const key of read) {
    const damaged = entries[key].slice(0, -10);
    await wipe(player);
    await player.store({ ...entries, [key]: damaged });
    await player.open();
    for (const hash of ["history", "scoreboard", "caesar?seed=1", "high-card?seed=1"]) {
      await player.page.evaluate((next) => (location.hash = `#/${next}`), hash);
      await player.page.waitForFunction((next) => document.title.toLowerCase().includes(next), hash.split(/[-?]/)[0]);
    }
    await assert.doesNotReject(player.sees("1 damaged save could not be read"), key);
    const stored = await player.stored();
    assert.equal(stored[Object.keys(stored).find((name) => name.startsWith("parlour.damaged."))], damaged, key);
    const games = read.filter((other) => other !== key && other.includes(".game."));
    for (const other of games) assert.ok(stored[other].includes(entries[other].split("\t").at(-2)), other);
  }
});

visit("data of a newer version is left untouched", async (player) => {
  const newer = { "parlour.game.next": "9\tsomething new", "parlour.settings": "9\tnew", "parlour.live.caesar": "9\tnew" };
  await player.store(newer);
  await player.startCaesar();
  await player.press("Skip to end", "New set-up");
  await player.link("Settings").click();
  await player.field("Dark").check();
  await player.link("History").click();
  await player.sees("Cube Caesar, 3x3");
  await player.sees("newer version");
  const stored = await player.stored();
  for (const key in newer) assert.equal(stored[key], newer[key]);
});

visit("storage is asked to persist, a backup restores everything, and twice adds nothing", async (player) => {
  await player.page.addInitScript(() => navigator.storage && (navigator.storage.persist = async () => (window.asked = true)));
  await player.store(JSON.parse(await fixture("fixtures/backup-1.json")).entries);
  await player.store({ "parlour.damaged.game.x.0": "\u0000 junk \"", "parlour.dealt.9": sealed("parlour.dealt.9", "") });
  await player.startCaesar();
  await eventually.equal(() => player.page.evaluate(() => window.asked), true);
  await player.link("Settings").click();
  const [backup, everything] = [await player.download("Download backup"), await player.stored()];
  await player.page.evaluate(() => localStorage.clear());
  await player.reload();
  for (const message of ["Added 8 games", "Nothing to add"]) {
    await player.upload("Restore backup", backup.text);
    await player.sees(message);
    await eventually.deepEqual(() => player.stored(), everything);
  }
});

visit("a reload at any step takes nothing back and records nothing twice", async (player) => {
  const survives = async (step) => {
    await step();
    const [table, stored] = [await player.text(".stage"), await player.stored()];
    await player.reload();
    await eventually.equal(() => player.text(".stage"), table);
    assert.deepEqual(await player.stored(), stored);
  };
  await survives(() => player.startCaesar());
  for (const name of ["Roll", "Skip to end"]) await survives(() => player.press(name));
  await survives(() => player.startPointMatch("seed=3"));
  await survives(() => player.bet("15"));
  for (const name of ["Roll", "Roll", "Another game", "No bet", "Quit game", "Finish"]) await survives(() => player.press(name));
  await player.register();
  await survives(() => player.startHighCard("seed=2&players=2&rounds=1"));
  for (const name of ["Turn up", "Skip to end"]) await survives(() => player.press(name));
  await eventually.equal(async () => (await player.keys("scoreboard")).length, 1);
  await player.startHighCard("seed=5&mode=tactics&level=sharp");
  await survives(() => player.playCards(2));
});

visit("a reload while moves are waiting to be shown shows them all at once", { pace: "relaxed" }, async (player) => {
  const { clock } = player.page;
  await clock.install({ time: START });
  await player.startCaesar();
  await clock.pauseAt(START + 3_600_000);
  await player.press("Roll");
  await player.sees("You rolled 4");
  // Bob's roll is saved, and the paused clock keeps it from being shown.
  await eventually.deepEqual(() => records(player), ["1.c.123.3x3.2-.Kled"]);
  assert.doesNotMatch(await player.text(".scene"), /Bob rolled/);
  await player.reload();
  await eventually.match(() => player.text(".scene"), /Bob rolled 4/);
  await eventually.deepEqual(() => records(player), ["1.c.123.3x3.2-.Kled"]);
});
