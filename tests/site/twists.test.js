// The twists: how each is shown, played, explained and shared.
import assert from "node:assert/strict";
import { eventually } from "./eventually.js";
import { PHONE, visit } from "./harness.js";

/** You hold 6 7 9, Pip 1 3 4 and Mabel 2 5 8. The answer is to give the 6 for the 2, and play 9, 2, 7. */
const SWAP = "#/puzzle?twist=swap&number=2&cards=121120020-020-615-s2";
const DAYS = { "05": "Swap", "06": "Help", "08": "Middle", "09": "Level", 10: "Pass" };

/** Asks for every hint, and plays the answer that the last one gives. */
async function solveByHints(player) {
  await player.press("Hint", "Show the hint", "Hint", "Hint", "Hint");
  await player.sees("The answer is");
  await player.playPuzzle(...(await player.text(".prompt p")).match(/\d+/g));
  await player.sees("Solved on try");
}

visit("each day's twist is named in the lobby, fits a phone, offers its lesson, and is explained", PHONE, async (player) => {
  for (const [day, name] of Object.entries(DAYS).sort()) {
    await player.page.clock.setFixedTime(`2027-01-${day}T13:00:00Z`);
    await player.open();
    if (day !== "08") await player.sees(`Today’s twist is ${name.toLowerCase()}`);
    await player.go("#/puzzle");
    await eventually.match(() => player.text(".twist"), new RegExp(`^${name}\\. `));
    const { y, height } = await player.link("Learn this twist").boundingBox();
    assert.ok(y + height <= PHONE.viewport.height, `${name} ends at ${y + height}`);
    await solveByHints(player);
    assert.match(await player.text(".idea"), /^[A-Z][a-z ]+\. .*\d/);
    await player.press("Share…");
    assert.match(await player.text(".message"), new RegExp(`^Parlour puzzle #${day - 3}, 2027-01-${day}: ${name}\\. [^\\d]+\\n★☆☆ with a hint\\n🟩🟩🟩🟩🟩\\s*http`));
  }
});

visit("the lesson leads back to the daily, which then no longer offers it", async (player) => {
  await player.page.clock.setFixedTime("2027-01-10T13:00:00Z");
  await player.open("#/puzzle");
  await player.link("Learn this twist").click();
  await player.heading("Pass puzzle 1").waitFor({ state: "attached" });
  await solveByHints(player);
  assert.match(await player.transcript(), /\nTwist: pass 1\nFirst: [^]*\nCards pass\n/);
  await player.link("Solve today’s puzzle").click();
  await player.button("Start again").waitFor();
  await player.open("#/puzzles");
  await player.sees("1 of 132 stars");
  await player.link("Another pass puzzle").click();
  await player.heading("Pass puzzle 5").waitFor({ state: "attached" });
});

visit("a swap is made by touch or by keyboard, survives a reload, and is free to undo", { hasTouch: true }, async (player) => {
  await player.open(SWAP);
  await player.button("Card 7").tap();
  await player.button("Card 8").tap();
  await player.sees("You gave the 7 for the 8");
  await player.reload();
  await player.press("Hint", "Show the hint", "Hint");
  await player.sees("The card to take is the 2");
  await player.press("Undo");
  for (const card of [6, 2]) await player.button(`Card ${card}`).press("Enter");
  await player.playPuzzle(9, 2, 7);
  await player.sees("Solved on try 1");
  await player.sees("You gave Mabel the 6, which did not take the +2 in hand 3. The 2 that you got for it stayed out of the −2 in hand 2.");
});

visit("a preview is true under the twist", async (player) => {
  const preview = (card) => player.page.locator(`#preview-${card}`).textContent();
  // You lead with 3, 5 or 8, and then Pip and Dot play.
  await player.open("#/puzzle?number=1&cards=120102201-040-658-m");
  assert.equal(await preview(3), "Pip plays 4. Dot plays 2. You take +3, and go first next.");
  await player.open("#/puzzle?number=1&cards=120102201-040-658-p1");
  assert.match(await preview(3), /Pip takes \+3, and goes first next\. You get 6 and 7\.$/);
  await player.open("#/puzzle?twist=upside-down");
  await player.sees("Choose swap, help, middle, level or pass");
});
