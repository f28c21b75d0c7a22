// Every screen, at the sizes and in the themes that can break it.
import assert from "node:assert/strict";
import axe from "axe-core";
import { visit } from "./harness.js";
import { controlFaults, reachFaults, textFaults } from "./layout.js";
import { screens } from "./screens.js";

const WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
// The narrowest, the shortest, a tablet, and a desktop. Each has a layout of its own.
const SIZES = [[320, 568], [640, 360], [820, 1180], [1280, 800]];
// Only the controls are checked at these. The last is a 1280 by 800 window at 200% zoom.
const OTHER_SIZES = [[568, 320], [640, 400]];
// The page may scroll at these, so they only check that a table's controls can be hit. Each has the size
// of its text. The last three are a short screen, and a phone and a laptop at 150% zoom.
const CRAMPED = [[360, 640, "150%"], [360, 640, "200%"], [640, 360, "150%"], [1280, 800, "200%"], [320, 454, "100%"], [240, 427, "100%"], [853, 533, "100%"]];
const TABLES = ["caesar table", "betting", "rolling", "five players", "tactics", "hand-over", "prizes", "puzzle", "a solved puzzle", "a swap", "the twist pass", "a fight", "treasures", "doors"];

async function violations(page, runOnly) {
  const result = await page.evaluate((only) => window.axe.run({ runOnly: only, resultTypes: ["violations"] }), runOnly);
  return result.violations.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 120)} ${nodes[0].failureSummary}`);
}

/** Resizes the window, and waits until the table has measured itself and rendered again. */
async function resize(player, width, height) {
  await player.page.setViewportSize({ width, height });
  await player.page.evaluate(() => new Promise((painted) => requestAnimationFrame(() => setTimeout(painted))));
}

for (const name of Object.keys(screens)) {
  visit(`screen: ${name}`, async (player) => {
    const { page } = player;
    await screens[name](player);
    await page.getByRole("heading", { level: 1 }).first().waitFor({ state: "attached" });
    await player.idle();
    await page.evaluate(axe.source);
    const faults = await violations(page, WCAG_22_AA);
    const check = async (faultsIn, where) => faults.push(...(await page.evaluate(faultsIn, "main .board")).map((fault) => `${where}: ${fault}`));
    // A theme only changes colours, so the layout is checked in one.
    await page.emulateMedia({ colorScheme: "dark" });
    for (const size of [...SIZES, ...OTHER_SIZES]) {
      await resize(player, ...size);
      await check(controlFaults, size.join("x"));
      if (SIZES.includes(size)) await check(textFaults, size.join("x"));
      if (size === SIZES[0]) faults.push(...(await violations(page, ["color-contrast", "scrollable-region-focusable"])).map((fault) => `dark: ${fault}`));
    }
    for (const [width, height, text] of TABLES.includes(name) ? CRAMPED : []) {
      await page.evaluate((size) => (document.documentElement.style.fontSize = size), text);
      await resize(player, width, height);
      await check(reachFaults, `${width}x${height} with text at ${text}`);
    }
    assert.deepEqual(faults, []);
  });
}

visit("the check of text finds each kind of fault", async ({ page }) => {
  await page.setContent(`
    <p style="width: 40px; overflow: hidden; white-space: nowrap">Too long to fit</p>
    <p class="panel" style="width: 40px; white-space: nowrap">Sticks out far</p>
    <p>Under</p><p style="margin-top: -2.1em">Over</p>
    <p class="panel" style="width: 40px; overflow: auto; white-space: nowrap">Can be scrolled to</p>`);
  assert.deepEqual(await page.evaluate(textFaults), ['cut off: "Too long to fit"', 'leaves its panel: "Sticks out far"', '"Under" overlaps "Over"']);
});

visit("the check of reach finds a covered control", async ({ page }) => {
  await page.setContent(`<p style="height: 200vh"><button>Covered</button></p><button>Far down</button><i style="position: fixed; inset: 0 0 90%"></i>`);
  assert.match((await page.evaluate(reachFaults, "body")).join("\n"), /^"Covered" is under <i[^\n]*$/);
});
