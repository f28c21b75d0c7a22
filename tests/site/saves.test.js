// Saving: reloads, and storage that is blocked, damaged or shared with other sites.
import assert from "node:assert/strict";
import { eventually } from "./eventually.js";
import { START, visit } from "./harness.js";
import { fixture } from "./player.js";
import { records, wipe } from "./saved.js";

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
    await player.sees("Cube Caesar, dice with 3 and 3 sides");
  });
}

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

for (const [browser, prompts, asked] of [["decides silently", false, "3"], ["asks the user", true, "1"]]) {
  visit(`a browser that ${browser} is asked to keep its storage ${asked} times in three games`, async (player) => {
    await player.page.addInitScript((waits) => {
      if (!navigator.storage) return;
      navigator.storage.persist = () => new Promise((answer) => {
        sessionStorage.asked = Number(sessionStorage.asked ?? 0) + 1;
        if (!waits) answer(false);
      });
    }, prompts);
    await player.startCaesar();
    if (prompts) await player.page.waitForFunction(() => localStorage.getItem("parlour.device.persistence-prompts"));
    await player.press("Skip to end", "Options");
    await player.go("#/point-match?seed=3");
    await player.press("Start");
    await player.startHighCard();
    await eventually.equal(() => player.page.evaluate(() => sessionStorage.asked), asked);
  });
}

for (const [query, link, look] of [
  ["players=52&rounds=1000", "Watch again", "Replay"],
  ["players=26&rounds=2&mode=tactics", "Review", "Review"],
]) {
  visit(`no temp scores stay behind after ${look}, Back and closing the tab`, async (player) => {
    await player.startHighCard(`seed=1&${query}`);
    await (look === "Replay" ? player.press("Skip to end") : player.playCards());
    await player.link(link).click();
    await player.page.getByRole("heading", { level: 1, name: look }).waitFor();
    await player.page.goBack();
    await player.button("Play again").waitFor();
    const later = await player.anotherTab();
    await player.page.close();
    await later.open();
    await later.idle();
    await eventually.equal(async () => (await later.keys("parlour.temp.")).length, 0);
  });
}
