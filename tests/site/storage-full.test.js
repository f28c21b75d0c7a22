// Playing on when localStorage is full.
import assert from "node:assert/strict";
import { eventually } from "./eventually.js";
import { visit } from "./harness.js";
import { fillStorage, gameIds } from "./saved.js";

visit("with storage full a notice offers a backup, earlier data is unchanged, and play goes on", async (player) => {
  await player.startCaesar();
  await player.press("Skip to end", "Options");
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
 * Hides from the tab that storage has been freed. Otherwise it would save its moves at once, and
 * race the other tab's first press. The listener has to be added before the app's own.
 */
const ignoreRoom = (player) => player.page.addInitScript(() => {
  addEventListener("storage", (event) => event.key === "filler" && event.stopImmediatePropagation(), { capture: true });
});

/** Opens the game at `hash` in another tab, and frees storage there. */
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
  visit(`with storage full, a Point Match that two tabs continued differently is kept twice when the unsaved tab ${act}`, async (player) => {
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

visit("with storage full, a game of Tactics that two tabs continued differently is kept twice", async (player) => {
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
  await keeps(player, "Tactics", [saved, unsaved]);
});

visit("unsaved moves do not overwrite a game that another tab has played further", async (player) => {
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
