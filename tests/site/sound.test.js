import assert from "node:assert/strict";
import { visit } from "./harness.js";

/** Keeps the context of each sound that starts in `window.played`. */
function recordSounds() {
  const { start } = AudioBufferSourceNode.prototype;
  window.played = [];
  AudioBufferSourceNode.prototype.start = function (...parts) {
    window.played.push(this.context);
    return start.apply(this, parts);
  };
}

visit("sound uses one AudioContext, and a new one after the browser closes it", async (player) => {
  await player.prefer({ pace: "instant", switches: "s" });
  await player.page.addInitScript(recordSounds);
  await player.startCaesar();
  const roll = async () => {
    const before = await player.page.evaluate(() => window.played.length);
    await player.press("Roll");
    await player.page.waitForFunction((count) => window.played.length > count, before);
  };
  const isClosed = () => player.page.evaluate(() => [...new Set(window.played)].map(({ state }) => state === "closed"));
  await roll();
  await roll();
  assert.deepEqual(await isClosed(), [false]);
  await player.page.evaluate(() => window.played[0].close());
  await roll();
  assert.deepEqual(await isClosed(), [true, false]);
});
