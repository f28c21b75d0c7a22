// What Safari, browsers that darken pages, and screen readers need, as far as Chromium can show it.
import assert from "node:assert/strict";
import { eventually } from "./eventually.js";
import { START, visit } from "./harness.js";

visit("a browser that darkens pages leaves the Light theme alone", { colorScheme: "dark", reducedMotion: "reduce" }, async (player) => {
  await player.prefer({ theme: "light", pace: "instant" });
  await player.startCaesar();
  await player.press("Roll");
  await player.page.evaluate(() => document.fonts.ready);
  const session = await player.page.context().newCDPSession(player.page);
  const look = async (enabled) => {
    await session.send("Emulation.setAutoDarkModeOverride", { enabled });
    return player.page.locator(".tray").screenshot({ animations: "disabled" });
  };
  assert.ok((await look(false)).equals(await look(true)), "the table was darkened");
});

/** The declarations of the page's styles as they were written, which the browser would tidy. */
async function declarations(player) {
  await player.open();
  const sheets = await player.page.evaluate(() => Promise.all([...document.styleSheets].map(async (sheet) => (sheet.href ? (await fetch(sheet.href)).text() : sheet.ownerNode.textContent))));
  return sheets.join("").match(/(?<=\{)[^{}]+/g).map((rule) => rule.split(";").map((it) => it.trim().replace(/:\s+/, ":")));
}

visit("no underline is given in a shorthand that Safari drops", async (player) => {
  const decorations = (await declarations(player)).flat().filter((it) => it.startsWith("text-decoration"));
  assert.ok(decorations.length > 0);
  assert.deepEqual(decorations.filter((it) => /^text-decoration:(?!(none|underline)$)/.test(it)), []);
});

visit("user-select comes with Safari's prefix", async (player) => {
  const rules = (await declarations(player)).filter((rule) => rule.includes("user-select:none"));
  assert.ok(rules.length > 0);
  assert.deepEqual(rules.filter((rule) => !rule.includes("-webkit-user-select:none")), []);
});

visit("a download's address lasts a minute, while Safari asks whether to allow it", async (player) => {
  const { page } = player;
  await page.clock.install({ time: START });
  await player.open("#/settings");
  await player.button("Download backup").waitFor();
  await page.clock.pauseAt(START + 3_600_000);
  await page.evaluate(() => (URL.revokeObjectURL = () => (window.revoked = true)));
  await Promise.all([page.waitForEvent("download"), player.button("Download backup").click()]);
  for (const [wait, revoked] of [[59_000, undefined], [60_000, true]]) {
    await page.clock.runFor(wait);
    await eventually.equal(() => page.evaluate(() => window.revoked), revoked);
  }
});

visit("live regions say that they are, and do not rely on their role", async (player) => {
  const areLive = async () => {
    const regions = await player.page.locator("[role=log], [role=status]").evaluateAll((all) => all.map((it) => it.cloneNode().outerHTML));
    assert.ok(regions.length > 1);
    assert.deepEqual(regions.filter((region) => !region.includes('aria-live="polite"')), []);
  };
  await player.startPointMatch("seed=3&mode=challenge");
  await areLive();
  await player.startCaesar();
  await player.press("Skip to end");
  await areLive();
  await player.open("#/settings");
  await player.button("Download backup").waitFor();
  await areLive();
});
