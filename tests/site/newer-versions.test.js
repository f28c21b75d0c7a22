// Data that a later version of Parlour wrote is kept unchanged.
import assert from "node:assert/strict";
import { eventually } from "./eventually.js";
import { START, visit } from "./harness.js";
import { backupOf, caesarGame, oldGames, restore } from "./saved.js";

visit("data of a newer version is left untouched", async (player) => {
  const newer = { "parlour.game.next": "9\tsomething new", "parlour.settings": "9\tnew", "parlour.live.caesar": "9\tnew" };
  await player.store(newer);
  await player.startCaesar();
  await player.press("Skip to end", "Options");
  await player.link("Settings").click();
  await player.field("Dark").check();
  await player.link("History").click();
  await player.sees("Cube Caesar, dice with 3 and 3 sides");
  await player.sees("newer version");
  const stored = await player.stored();
  for (const key in newer) assert.equal(stored[key], newer[key]);
});

const NEWER = {
  "a record of a later version": caesarGame("next", START, { record: "9.c.123.3x3.24-.Kled" }),
  "a current game of a later version": {
    ...caesarGame("next", START, { figures: ["open", 3, 0], record: "9.c.anything" }),
    "parlour.live.caesar": "9\tnext",
  },
  "a game of an unknown kind": caesarGame("next", START, { slot: "backgammon", record: "1.b.7.anything" }),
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
  const entries = { ...NEWER["a record of a later version"], ...caesarGame("table", START, { slot: "backgammon" }), ...oldGames(1).entries };
  await restore(player, backupOf(entries));
  await player.seesStatus("Restored");
  const exported = JSON.parse((await player.download("Download backup")).text).entries;
  for (const key of ["parlour.game.next", "parlour.game.table"]) assert.equal(exported[key], entries[key]);
});
