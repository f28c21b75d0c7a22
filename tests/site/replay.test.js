// The replay and the review of a finished game.
import assert from "node:assert/strict";
import { eventually } from "./eventually.js";
import { visit } from "./harness.js";

visit("a replay steps, scrubs and auto-plays, showing what the game showed", async (player) => {
  await player.startCaesar();
  await player.press(...Array(9).fill("Roll"));
  const roundNine = await player.text(".board > :is(.scene, .outcome)");
  await player.press("Skip to end");
  await player.link("Watch again").click();
  await player.field("Move").fill("17");
  await player.press("Forward", "Forward", "Back");
  await eventually.equal(() => player.text(".board > :is(.scene, .outcome)"), roundNine);
  await player.press("Auto-play");
  await player.sees("rolled 46 in all");
  await eventually.equal(() => player.field("Move").inputValue(), "24");
});

visit("Back from a replay returns to the result", async (player) => {
  await player.startCaesar();
  await player.press("Skip to end");
  await player.link("Watch again").click();
  await player.press("Forward");
  await player.page.goBack();
  await player.button("Play again").waitFor();
});

visit("a review leads from mistake to mistake, lets one be tried again, and feeds the history", async (player) => {
  await player.open("#/high-card?mode=tactics&players=2&seed=7&start=1");
  await player.playCards(Infinity, () => -1);
  await player.link("Review").click();
  await player.sees("Every figure is exact");
  const lesson = player.page.locator(".lesson");
  const first = await lesson.getByRole("heading").textContent();
  await player.press("Next mistake");
  await eventually.notEqual(() => lesson.getByRole("heading").textContent(), first);
  const better = await player.page.locator(".hand > .advised").getAttribute("aria-label");
  await player.press("Try it again");
  assert.equal(await player.page.locator(".advised").count(), 0);
  await player.press(better);
  await lesson.getByText(/^Yes/).waitFor();
  await player.link("Watch from here").click();
  await player.sees(/Move [1-9]\d* of/);
  await player.openHistory();
  await player.sees(/1 reviewed game\. Lower is better\. On average they cost \d+\.\d hands a round/);
});
