// Presses that come faster than the table is drawn or paced.
import { START, visit } from "./harness.js";

/** Presses each of the buttons with these `names` as soon as the press before has changed the page. */
async function pressInOneFrame(player, ...names) {
  const buttons = await Promise.all(names.map((name) => player.button(name).elementHandle()));
  await player.page.evaluate(async (all) => {
    for (const button of all) {
      const rendered = new Promise((changed) => {
        new MutationObserver(changed).observe(document.body, { subtree: true, childList: true, characterData: true });
      });
      button.click();
      await rendered;
    }
  }, buttons);
}

visit("two presses within a frame both count", async (player) => {
  await player.startCaesar();
  // Yew takes a break after any render that the clock says was slow.
  await player.page.evaluate(() => {
    let time = Date.now();
    Date.now = () => (time += 100);
  });
  await pressInOneFrame(player, "Roll", "Roll");
  await player.sees("Round 2");
  await player.press("Skip to end");
  await player.link("Replay").click();
  await pressInOneFrame(player, "Step", "Step", "Step", "Back");
  await player.sees("move 2 of");
});

visit("the end of a round of Tactics can be hurried", async (player) => {
  const { page } = player;
  await player.startHighCard("seed=7&players=13&rounds=2&mode=tactics&level=steady");
  await player.playCards(3);
  await player.prefer({ pace: "normal" });
  await page.clock.install({ time: START });
  await player.open("#/high-card");
  await player.playCards(0);
  await page.clock.pauseAt(START + 3_600_000);
  // Both presses come well within the pause at the end of a round.
  for (const next of [player.button("Skip ahead"), page.getByRole("group", { name: "Your cards" }).getByRole("button").first()]) {
    await page.keyboard.press("Enter");
    await page.clock.runFor(300);
    await next.and(page.locator(":focus")).waitFor();
  }
  await player.sees("Round 2 of 2");
});
