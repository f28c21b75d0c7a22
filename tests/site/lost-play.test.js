// No move that was made is lost: not to another tab, a full device, a restore or a later version.
import assert from "node:assert/strict";
import { eventually } from "./eventually.js";
import { START, visit } from "./harness.js";
import { backupOf, caesarGame, fillStorage, gameIds, oldGames, records, released, restore, wipe } from "./saved.js";

/** Asserts that History lists one game for each of `transcripts`, which replays that far at least. */
async function keeps(player, title, transcripts) {
  const reader = await player.anotherTab();
  await reader.openHistory();
  const [listed, kept] = [await reader.page.getByRole("row", { name: title }).count(), []];
  for (const id of await gameIds(reader)) kept.push(await reader.replayed(`#/replay?id=${id}`));
  for (const transcript of transcripts) assert.ok(kept.some((whole) => whole.startsWith(transcript)), `lost:\n${transcript}`);
  assert.equal(listed, transcripts.length);
}

/**
 * Keeps the tab from hearing that room has been made. Otherwise it would save its moves at once, and
 * race the other tab's first press. The listener has to be added before the app's own.
 */
const ignoreRoom = (player) => player.page.addInitScript(() => {
  addEventListener("storage", (event) => event.key === "filler" && event.stopImmediatePropagation(), { capture: true });
});

/** Another tab at the table at `hash`, which makes room. */
async function tabWithRoom(player, hash) {
  const other = await player.anotherTab();
  await other.open(hash);
  await other.page.locator("#transcript").waitFor({ state: "attached" });
  await other.page.evaluate(() => localStorage.removeItem("filler"));
  return other;
}

async function changeTheme(player) {
  await player.go("#/settings");
  await player.field("Dark").check();
}

const LATER_WRITES = {
  async "bets again"(player) {
    await player.press("Another game");
    await player.bet("5");
  },
  "changes the theme": changeTheme,
  async "starts another kind of game"(player) {
    await player.go("#/caesar?seed=123&name=Kled");
    await player.press("Start");
  },
};
for (const [act, write] of Object.entries(LATER_WRITES)) {
  visit(`a sitting that went two ways at quota is kept twice when the unsaved tab ${act}`, async (player) => {
    await ignoreRoom(player);
    await player.startPointMatch("seed=3");
    await fillStorage(player);
    await player.bet("15");
    await player.rollOut();
    await player.sees("Storage is full");
    const unsaved = await player.transcript();
    const other = await tabWithRoom(player, "#/point-match");
    for (let game = 0; game < 3; game++) {
      if (game > 0) await other.press("Another game");
      await other.press("No bet");
      await other.rollOut();
    }
    const saved = await other.transcript();
    await write(player);
    await keeps(player, "Point Match", [saved, unsaved]);
  });
}

visit("a game of Tactics that went two ways at quota is kept twice", async (player) => {
  await ignoreRoom(player);
  await player.startHighCard("seed=7&players=4&rounds=1&mode=tactics&level=steady");
  await player.playCards(0);
  await fillStorage(player);
  await player.playCards(1);
  const unsaved = await player.transcript();
  const other = await tabWithRoom(player, "#/high-card");
  await other.cards().last().click();
  await other.playCards(2);
  const saved = await other.transcript();
  await changeTheme(player);
  await keeps(player, "High Card", [saved, unsaved]);
});

visit("moves held at quota do not take back a game that another tab has played further", async (player) => {
  await ignoreRoom(player);
  await player.startCaesar();
  await fillStorage(player);
  await player.press("Roll");
  const other = await tabWithRoom(player, "#/caesar");
  await other.press("Skip to end");
  const saved = await other.transcript();
  await changeTheme(player);
  await keeps(player, "Cube Caesar", [saved]);
});

for (const [how, moves] of [["played on", ["Roll", "Roll"]], ["finished", ["Skip to end"]]]) {
  visit(`taking up a game keeps what another tab ${how} while the question was open`, async (player) => {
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

const status = (player, text) => player.page.getByRole("status").filter({ hasText: text }).waitFor();

visit("a backup that does not fit is restored newest first, once that is asked for", async (player) => {
  const { ids, entries } = oldGames(40);
  await fillStorage(player, 2000);
  await restore(player, backupOf(entries));
  await player.sees("not enough room");
  await eventually.deepEqual(() => gameIds(player), []);
  await player.press("Restore what fits");
  await status(player, "Left out for lack of room");
  const kept = await gameIds(player);
  assert.ok(kept.length >= 10 && kept.length < 40, `${kept.length} games`);
  assert.deepEqual(kept, ids.slice(-kept.length).sort());
});

visit("the backup that a full device offers brings its unsaved games to one as small", async (player) => {
  await player.store(oldGames(20).entries);
  await fillStorage(player);
  await player.open();
  const seeds = [11, 22, 33, 44];
  for (const seed of seeds) {
    await player.go(`#/caesar?seed=${seed}&name=Ada`);
    await player.press("Start", "Skip to end");
  }
  const backup = await player.download("Download a backup");
  await player.page.goto(`${player.site.url}blank.html`);
  await player.page.evaluate(() => Object.keys(localStorage).forEach((key) => key === "filler" || localStorage.removeItem(key)));
  await restore(player, backup.text);
  await player.press("Restore what fits");
  await status(player, "Left out for lack of room");
  const newest = (await records(player)).filter((record) => record.endsWith("Ada"));
  assert.deepEqual(newest.map((record) => Number(record.split(".")[2])), seeds);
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

async function beginDeal(player, day) {
  await player.page.clock.setFixedTime(`2027-01-${day}T13:00:00Z`);
  await player.open(`#/daily?date=2027-01-${day}`);
  await player.press("Start");
  await player.button("Yes, start another").or(player.cards().first()).first().waitFor();
  if (await player.button("Yes, start another").isVisible()) await player.press("Yes, start another");
}

visit("in a restore a finished try at a deal beats an unfinished one, on either side", async (player) => {
  const backUp = async () => {
    await player.open("#/settings");
    return (await player.download("Download backup")).text;
  };
  await beginDeal(player, 11);
  await player.playCards();
  const finished = await backUp();
  await wipe(player);
  await beginDeal(player, 11);
  await player.playCards(1);
  const unfinished = await backUp();
  await restore(player, finished);
  await status(player, "Added 1 game");
  await restore(player, unfinished);
  await status(player, /Nothing to add|Kept this device’s own/);
  await player.open();
  await player.sees("1 day running");
});

visit("a restore says that it kept the device's own settings", async (player) => {
  await restore(player, await released("backup.json"));
  await status(player, /Kept this device’s own.*settings/);
  await eventually.equal(() => player.field("Dark").isChecked(), false);
  assert.equal(await player.page.getByText(/own.*in progress/).count(), 0);
});

visit("a restore says that it kept the device's own game in progress", { pace: null }, async (player) => {
  await player.register();
  await player.startCaesar();
  await restore(player, await released("backup.json"));
  await status(player, /Kept this device’s own.*game in progress/);
  await player.open("#/caesar");
  await eventually.match(() => player.transcript(), /rlpal/);
});

const NEWER = {
  "a record of a later version": caesarGame("next", START, { record: "9.c.123.3x3.24-.Kled" }),
  "an open record of a later version on a table": {
    ...caesarGame("next", START, { figures: ["open", 3, 0], record: "9.c.anything" }),
    "parlour.live.caesar": "9\tnext",
  },
  "a game of an unknown table": caesarGame("next", START, { table: "backgammon", record: "1.b.7.anything" }),
  "a value of a later version": { "parlour.game.next": "9\tsomething new" },
};
for (const [what, entries] of Object.entries(NEWER)) {
  visit(`${what} is left alone, under a notice that stays dismissed`, async (player) => {
    const readEverything = async () => {
      for (const hash of ["#/caesar", "#/replay?id=next", "#/", "#/history"]) await player.go(hash);
    };
    await player.store(entries);
    await player.open("#/settings");
    await readEverything();
    const stored = await player.stored();
    for (const key in entries) assert.equal(stored[key], entries[key], key);
    await eventually.deepEqual(() => player.keys("damaged"), []);
    await player.sees("newer version");
    await player.press("Dismiss");
    await readEverything();
    assert.equal(await player.button("Dismiss").count(), 0);
  });
}

visit("a backup carries what a later version wrote, untouched", async (player) => {
  const entries = { ...NEWER["a record of a later version"], ...caesarGame("table", START, { table: "backgammon" }), ...oldGames(1).entries };
  await restore(player, backupOf(entries));
  await status(player, "Restored");
  const exported = JSON.parse((await player.download("Download backup")).text).entries;
  for (const key of ["parlour.game.next", "parlour.game.table"]) assert.equal(exported[key], entries[key]);
});

visit("Settings warns that Safari deletes saves", async (player) => {
  await player.open("#/settings");
  await player.sees(/Safari.*seven days|seven days.*Safari/);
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
    await player.press("Skip to end", "New set-up");
    await player.go("#/point-match?seed=3");
    await player.press("Start");
    await player.startHighCard();
    await eventually.equal(() => player.page.evaluate(() => sessionStorage.asked), asked);
  });
}

for (const [query, look] of [["players=52&rounds=1000", "Replay"], ["players=26&rounds=2&mode=tactics", "Review"]]) {
  visit(`no temp scores stay behind after ${look}, Back and closing the tab`, async (player) => {
    await player.startHighCard(`seed=1&${query}`);
    await (look === "Replay" ? player.press("Skip to end") : player.playCards());
    await player.link(look).click();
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

visit("a guest's game and a restored person's both stay in progress", { pace: null }, async (player) => {
  await player.startCaesar();
  await restore(player, Buffer.from(`\ufeff${await released("backup.json")}`, "utf16le"));
  await status(player, "choose them in the lobby");
  await player.open("#/history?game=caesar&who=all");
  for (const name of ["Guest", "Luis"]) await player.page.getByRole("row", { name: new RegExp(`${name} In progress`) }).waitFor();
});
