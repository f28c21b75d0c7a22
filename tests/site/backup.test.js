// Downloading a backup and restoring it.
import assert from "node:assert/strict";
import { eventually } from "./eventually.js";
import { visit } from "./harness.js";
import { encoded, fixture } from "./player.js";
import { backupOf, fillStorage, gameIds, oldGames, records, release1, restore, wipe } from "./saved.js";

visit("a bad backup changes nothing, and says why", async (player) => {
  const good = await fixture("fixtures/backup-1.json");
  await player.open("#/settings");
  const before = await player.stored();
  for (const [file, cause] of [
    [good.slice(0, 900), "cut off"],
    [good.replace("Kled", "Klod"), "altered"],
    ['{"name": "other"}', "not a Parlour backup"],
  ]) {
    await player.upload("Restore backup", file);
    await player.sees(cause);
    assert.deepEqual(await player.stored(), before);
  }
  await player.uploadSpaces("Restore backup", 21_000_000);
  await player.sees("limit of 20 MB");
  assert.deepEqual(await player.stored(), before);
  await player.upload("Restore backup", good);
  await player.sees("Added 7 games, 1 score, 1 player");
  await player.open("#/high-card");
  await player.sees("hand 4 of 13");
});

visit("storage is asked to persist, a backup restores everything, and twice adds nothing", async (player) => {
  await player.page.addInitScript(() => navigator.storage && (navigator.storage.persist = async () => (window.asked = true)));
  await player.store(JSON.parse(await fixture("fixtures/backup-1.json")).entries);
  await player.store({ "parlour.damaged.game.x.0": "\u0000 junk \"", "parlour.dealt.9": encoded("parlour.dealt.9", "") });
  await player.startCaesar();
  await eventually.equal(() => player.page.evaluate(() => window.asked), true);
  await player.link("Settings").click();
  const [backup, everything] = [await player.download("Download backup"), await player.stored()];
  // A guest who has played nothing does not travel.
  delete everything[Object.keys(everything).find((key) => key.startsWith("parlour.player.") && everything[key].startsWith("1\t\t"))];
  await player.page.evaluate(() => localStorage.clear());
  await player.reload();
  for (const message of ["Added 8 games", "Nothing to add"]) {
    await player.upload("Restore backup", backup.text);
    await player.sees(message);
    await eventually.deepEqual(() => player.stored(), everything);
  }
});

visit("a backup that does not fit is restored newest first, once that is asked for", async (player) => {
  const { ids, entries } = oldGames(40);
  await fillStorage(player, 2000);
  await restore(player, backupOf(entries));
  await player.sees("not enough room");
  await eventually.deepEqual(() => gameIds(player), []);
  await player.press("Restore what fits");
  await player.seesStatus("Left out for lack of room");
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
  await player.seesStatus("Left out for lack of room");
  const newest = (await records(player)).filter((record) => record.endsWith("Ada"));
  assert.deepEqual(newest.map((record) => Number(record.split(".")[2])), seeds);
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
  await player.seesStatus("Added 1 game");
  await restore(player, unfinished);
  await player.seesStatus(/Nothing to add|Kept this device’s own/);
  await player.open();
  await player.sees("1-day streak");
});

visit("a restore says that it kept the device's own settings", async (player) => {
  await restore(player, await release1("backup.json"));
  await player.seesStatus(/Kept this device’s own.*settings/);
  await eventually.equal(() => player.field("Dark").isChecked(), false);
  assert.equal(await player.page.getByText(/own.*in progress/).count(), 0);
});

visit("a restore says that it kept the device's own game in progress", { pace: null }, async (player) => {
  await player.register();
  await player.startCaesar();
  await restore(player, await release1("backup.json"));
  await player.press("Guest");
  await player.seesStatus(/Kept this device’s own.*game in progress/);
  await player.open("#/caesar");
  await eventually.match(() => player.transcript(), /rlpal/);
});

visit("a guest's game and a restored person's both stay in progress", { pace: null }, async (player) => {
  await player.startCaesar();
  await restore(player, Buffer.from(`\ufeff${await release1("backup.json")}`, "utf16le"));
  await player.seesStatus("choose them in the lobby");
  await player.open("#/history?game=caesar&who=all");
  for (const name of ["Guest", "Luis"]) await player.page.getByRole("row", { name: new RegExp(`${name} In progress`) }).waitFor();
});

visit("a guest's backup asks whose games they are, if anyone here has a name", async (player) => {
  await player.startCaesar();
  await player.press("Skip to end");
  await player.go("#/settings");
  const { text: backup } = await player.download("Download backup");
  await wipe(player);
  await player.register();
  await restore(player, backup);
  await player.sees("Whose games are these?");
  await player.press("Cancel");
  await player.seesStatus("Nothing was changed");
  assert.deepEqual(await gameIds(player), []);
  await player.upload("Restore backup", backup);
  await player.press("Luis Moreno");
  await player.seesStatus("Added 1 game");
  await player.upload("Restore backup", backup);
  await player.press("Luis Moreno");
  await player.seesStatus("Nothing to add");
  await player.go("#/history");
  await player.sees(/^1 lost$/);
});
