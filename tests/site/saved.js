// Saves to put on a device, and ways to read them back that hold for any version of their format.
import assert from "node:assert/strict";
import { START } from "./harness.js";
import { checksum, encoded, fixture } from "./player.js";

/** A file that the first release wrote. */
export const release1 = (name) => fixture(`fixtures/release-1/${name}`);

/** A stored game of Cube Caesar, begun at `started`: by default one that was lost. */
export function caesarGame(id, started, { slot = "caesar", figures = ["lost", 12, 5], record = "1.c.123.3x3.24-.Kled" } = {}) {
  const key = `parlour.game.${id}`;
  return { [key]: encoded(key, started, slot, ...figures, "", "", "", "", record) };
}

/** `count` finished games of the day before, oldest first. Their ids sort another way. */
export function oldGames(count) {
  const ids = Array.from({ length: count }, (_, index) => `${checksum(index)}0000`);
  return { ids, entries: Object.assign({}, ...ids.map((id, index) => caesarGame(id, START - 86_400_000 + index * 60_000))) };
}

export function backupOf(entries) {
  const sum = Object.entries(entries).reduce((total, entry) => (total + parseInt(checksum(...entry), 16)) % 2 ** 32, 0);
  return JSON.stringify({ format: "parlour-backup", version: 1, checksum: `fnv-${sum.toString(16).padStart(8, "0")}`, entries });
}

export const gameIds = async (player) => (await player.keys("parlour.game.")).map((key) => key.slice("parlour.game.".length)).sort();

/** The first name in each stored player's record, sorted. The guest's is empty. */
export const firstNames = async (player) => Object.entries(await player.stored())
  .filter(([key]) => key.startsWith("parlour.player.")).map(([, value]) => value.split("\t")[1]).sort();

export const records = async (player) => (Object.values(await player.stored()).join("\t").match(/(?<=\t)\d+\.[a-z]\.[^\t]+/gi) ?? []).sort();

/** Fills storage with another site's key, `filler`, but for `room` characters. */
export function fillStorage(player, room = 0) {
  return player.page.evaluate((spare) => {
    let filler = "";
    for (let size = 1 << 23; size >= 1; size >>= 1) {
      try {
        localStorage.setItem("filler", filler + "x".repeat(size));
        filler += "x".repeat(size);
      } catch {
        // Too much: try half.
      }
    }
    localStorage.setItem("filler", filler.slice(spare));
  }, room);
}

/** Makes this a new device, at the instant pace. */
export async function wipe(player) {
  await player.page.goto(`${player.site.url}blank.html`);
  await player.page.evaluate(() => localStorage.clear());
  await player.prefer({ pace: "instant" });
}

export async function restore(player, backup) {
  await player.open("#/settings");
  await player.upload("Restore backup", backup);
}

/** Waits for the result of a first try at `date`, with a streak of so many `days`. */
export async function hasCounted(player, date, days) {
  await player.sees(`${days}-day streak`);
  assert.equal((await player.keys(`parlour.daily.${date}`)).length, 1);
}
