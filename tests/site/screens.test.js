// Every screen, in both themes and at every size that is promised.
import assert from "node:assert/strict";
import axe from "axe-core";
import { visit } from "./harness.js";
import { screens } from "./screens.js";

const WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
// The last is a 1280 by 800 window at 200% zoom.
const SMALL = [[320, 568], [568, 320], [375, 667], [667, 375], [640, 400]];

async function violations(page) {
  const result = await page.evaluate((values) => window.axe.run({ runOnly: { type: "tag", values }, resultTypes: ["violations"] }), WCAG_22_AA);
  return result.violations.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 120)} ${nodes[0].failureSummary}`);
}

function layoutFaults() {
  scrollTo(0, 0);
  const faults = [];
  const describe = (element) => element.outerHTML.slice(0, 90);
  if (document.documentElement.scrollWidth > innerWidth) faults.push("the page scrolls sideways");
  for (const next of document.querySelectorAll(".actions :is(button, a)")) {
    const { top, bottom, left, right } = next.getBoundingClientRect();
    if (top < 0 || bottom > innerHeight + 1 || left < 0 || right > innerWidth) faults.push(`out of reach: ${describe(next)}`);
  }
  for (const control of document.querySelectorAll("a, button, input, summary")) {
    const { width, height } = (control.closest("label") ?? control).getBoundingClientRect();
    if (control.checkVisibility() && Math.min(width, height) < 43.9) faults.push(`${width} by ${height}: ${describe(control)}`);
  }
  return faults;
}

for (const name of Object.keys(screens)) {
  visit(`screen: ${name}`, async (player) => {
    const { page } = player;
    await screens[name](player);
    await page.getByRole("heading", { level: 1 }).first().waitFor({ state: "attached" });
    await player.idle();
    await page.evaluate(axe.source);
    const faults = [];
    for (const [colorScheme, width, height] of [["light", 1280, 800], ["dark", 375, 667]]) {
      await page.emulateMedia({ colorScheme });
      await page.setViewportSize({ width, height });
      faults.push(...(await violations(page)).map((fault) => `${colorScheme}: ${fault}`));
    }
    for (const [width, height] of SMALL) {
      await page.setViewportSize({ width, height });
      faults.push(...(await page.evaluate(layoutFaults)).map((fault) => `${width}x${height}: ${fault}`));
    }
    assert.deepEqual(faults, []);
  });
}
