// The Settings page.
import assert from "node:assert/strict";
import { eventually } from "./eventually.js";
import { visit } from "./harness.js";

visit("settings hold, and the theme is right before the wasm arrives", { colorScheme: "light", faulty: true }, async (player) => {
  const { page } = player;
  await page.addInitScript(() => {
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (when) {
      window.notes = (window.notes ?? 0) + 1;
      start.call(this, when);
    };
  });
  await player.startHighCard("seed=1&players=52");
  await player.press("Turn up");
  assert.equal(await page.evaluate(() => window.notes), undefined);
  await player.link("Settings").click();
  for (const name of ["Dark", "A different colour for each suit", "Sound"]) await player.field(name).check();
  await player.open("#/high-card");
  await player.press("Turn up");
  await eventually.ok(async () => (await page.evaluate(() => window.notes)) > 0);
  const colours = await page.locator(".crowd .card").evaluateAll((faces) => faces.map((face) => getComputedStyle(face).color));
  assert.equal(new Set(colours).size, 4);
  await page.route("**/*.wasm", () => {});
  await page.reload({ waitUntil: "commit" });
  await player.sees("Loading");
  await eventually.equal(() => page.evaluate(() => getComputedStyle(document.body).backgroundColor), "rgb(21, 19, 15)");
});

visit("Settings warns that Safari deletes saves", async (player) => {
  await player.open("#/settings");
  await player.sees(/Safari.*seven days|seven days.*Safari/);
});
