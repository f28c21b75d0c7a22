// At a friends' table, the cards on show can be hidden again.
import assert from "node:assert/strict";
import { eventually } from "./eventually.js";
import { visit } from "./harness.js";

/** A headless page is always visible, so this sends what a switch of apps would. */
const setHidden = (player, hidden) => player.page.evaluate((value) => {
  Object.defineProperty(document, "hidden", { value, configurable: true });
  Object.defineProperty(document, "visibilityState", { value: value ? "hidden" : "visible", configurable: true });
  document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
}, hidden);

async function switchAppsAndReturn(player) {
  await setHidden(player, true);
  await setHidden(player, false);
}

const WAYS = { "the Hide button": (player) => player.press("Hide"), "switching apps": switchAppsAndReturn };
for (const [way, hide] of Object.entries(WAYS)) {
  visit(`${way} returns to the hand-over screen`, async (player) => {
    await player.open("#/high-card?friend=Ann&players=2&seed=7&start=1");
    const handOver = await player.text(".hand-over");
    await player.press("Show my cards");
    await eventually.equal(() => player.cards().count(), 26);
    await hide(player);
    await eventually.equal(() => player.text(".hand-over"), handOver);
    assert.equal(await player.page.locator(".hand").count(), 0);
    await player.press("Show my cards");
    await eventually.equal(() => player.cards().count(), 26);
  });
}

visit("against computers alone, the cards stay and there is no Hide button", async (player) => {
  await player.open("#/high-card?mode=tactics&players=4&seed=7&start=1");
  await player.playCards(0);
  await switchAppsAndReturn(player);
  await player.idle();
  await eventually.equal(() => player.cards().count(), 13);
  assert.equal(await player.button("Hide").count(), 0);
});
