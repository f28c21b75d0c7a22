// Puzzles: today's, the course, tries, hints, previews and links.
import assert from "node:assert/strict";
import { eventually } from "./eventually.js";
import { CLIPBOARD, PHONE, visit } from "./harness.js";
import { gameIds, records } from "./saved.js";

/** The answers to the puzzles of 24 and 25 December. */
const [YESTERDAY, TODAY] = [[9, 11, 7, 5], [9, 15, 3, 11, 5]];

visit("today's puzzle is one tap away, and its result is shared without the answer", { ...PHONE, ...CLIPBOARD }, async (player) => {
  await player.open();
  await player.link("Solve today's puzzle").click();
  await player.playPuzzle(TODAY[1]);
  await player.press("Undo");
  await player.reload();
  await player.sees("Try 2");
  await player.playPuzzle(...TODAY);
  await player.sees("Solved on try 2");
  await player.sees("1-day streak");
  // The result can be taller than a phone, so it has to scroll, and show a light at its edge that says so.
  const result = await player.page.getByRole("region", { name: "Result" }).evaluate((it) => ["overflowY", "backgroundAttachment"].map((name) => getComputedStyle(it)[name]));
  assert.deepEqual(result, ["auto", "local, scroll, scroll"]);
  await player.press("Share…", "Copy");
  const lines = (await player.page.evaluate(() => navigator.clipboard.readText())).split("\n");
  assert.match(lines.slice(0, 4).join("|"), /^Parlour puzzle 2026-12-25\|★★☆\|↩️\|🟩🟩🟩🟩🟩$/);
  await player.open();
  await player.sees("Solved, with 2 stars");

  // Someone else opens the link on the same device, and has a puzzle of their own.
  await player.register();
  await player.choosePlayer("Guest");
  await player.open(lines[4].slice(lines[4].indexOf("#")));
  await player.sees("Try 1");
  await player.playPuzzle(...TODAY);
  await player.sees("Solved on try 1");
  await eventually.equal(async () => (await player.keys("parlour.stars.2026-12-25")).length, 2);
});

visit("an earlier date opens from the calendar at its own address, keeps its stars, and can be played again", async (player) => {
  await player.page.clock.setFixedTime("2026-12-28T13:00:00Z");
  await player.open("#/calendar");
  await player.link(/^Thursday,? 24 December: not played/).click();
  await player.playPuzzle(...YESTERDAY);
  await player.sees("Solved on try 1");
  assert.match(await player.page.getByRole("log").textContent(), /Solved, with 3 stars/);
  assert.equal(new URL(player.page.url()).hash, "#/puzzle?date=2026-12-24");
  await player.press("Play it again");
  await player.sees("Practice");
  await player.playPuzzle(...YESTERDAY);
  await player.sees("That was practice");
  await player.go("#/calendar");
  await player.link(/24 December: solved with 3 stars, played later/).waitFor();
  await player.sees("0 in your best streak");
});

visit("a first puzzle that opens with a trap introduces the game, shows the focus, and is safe to translate", async (player) => {
  await player.open("#/puzzle?number=24");
  await player.sees("Everyone plays one card, and the highest takes the prize. This one is a trap");
  assert.equal(new URL(player.page.url()).hash, "#/puzzle?number=24");
  assert.notEqual(await player.page.evaluate(() => getComputedStyle(document.activeElement).outlineWidth), "0px");
  await player.playPuzzle(4);
  const open = await player.page.locator(".board :is(.number, .opponent b, .prompt h2)").evaluateAll((all) => all.filter((it) => it.translate).map((it) => it.outerHTML));
  assert.deepEqual(open, []);
  assert.deepEqual(await player.page.locator(".actions button").allTextContents(), ["Undo", "Hint", "Start again"]);
});

visit("on a touch screen one tap previews and a second plays, with no scrolling", { ...PHONE, hasTouch: true }, async (player) => {
  await player.open("#/puzzle?number=1");
  await player.button("Card 3").tap();
  await player.sees("Pip plays 4. Dot plays 2. Pip takes +3, and goes first next.");
  await player.button("Card 5").tap();
  await player.sees("Pip plays 9.");
  assert.deepEqual(await records(player), ["1.z.1.120102201-040-658.."]);
  await player.button("Card 5").tap();
  await eventually.deepEqual(() => records(player), ["1.z.1.120102201-040-658.5c."]);
  assert.ok((await player.button("Hint").boundingBox()).y + 44 <= PHONE.viewport.height);
});

visit("the focus previews a card, a screen reader is told the preview, and Enter plays it", async (player) => {
  await player.open("#/puzzle?number=1");
  await player.button("Card 3").waitFor();
  for (const key of ["ArrowRight", "ArrowRight"]) await player.page.keyboard.press(key);
  await player.sees("Pip plays 9.");
  const description = await player.button("Card 5").getAttribute("aria-describedby");
  assert.match(await player.page.locator(`#${description}`).textContent(), /^Pip plays 9/);
  await player.pressEnter();
  assert.equal(await player.focused(), "Card 8");
  assert.match(await player.page.getByRole("log").innerText(), /You 5. Pip 9. Dot 2. Pip takes \+3/);
});

visit("hints name the idea, the wrong card, the right one and the answer, and leave one star", { hasTouch: true }, async (player) => {
  await player.open("#/puzzle?number=1");
  await player.playPuzzle(3, 5, 8);
  await player.sees("You finished with");
  await player.press("Hint", "Show the hint");
  await player.sees("The idea is “Bait”, in hand 1");
  await player.press("Hint");
  await player.sees("Your first wrong card was the 3, in hand 1.");
  await player.press("Start again");
  await player.button("Card 3").tap();
  await player.sees("Tap again to play it");
  await player.press("Hint");
  await player.sees("In hand 1, play the 5.");
  await player.press("Hint");
  await player.sees("The answer is to play 5, 3, 8");
  await player.playPuzzle(5, 3, 8);
  await player.page.getByRole("img", { name: "1 of 3 stars" }).waitFor();
  await player.sees("made Pip play the 9 instead of the 4");
  await player.link("Next puzzle").click();
  await player.heading("Puzzle 2").waitFor({ state: "attached" });
  await player.open();
  await player.link(/^Puzzle course/).click();
  await player.link("Solve puzzle 2").waitFor();
});

visit("each puzzle stays as it was left, also in a second tab and in the history", async (player) => {
  await player.open("#/puzzle?number=1");
  await player.playPuzzle(5);
  await player.go("#/puzzle?number=25");
  await player.puzzleCards().first().waitFor();
  await player.page.goBack();
  await eventually.equal(() => player.puzzleCards().count(), 2);
  const other = await player.anotherTab();
  await other.open("#/puzzle?number=1");
  await other.playPuzzle(3, 8);
  await player.sees("Solved on try 1");
  assert.equal((await gameIds(player)).length, 2);
  await player.openHistory();
  await player.row(/Puzzle 1 .* Solved 3 stars, on try 1/).waitFor();
  await player.row(/Puzzle 25 .* Not solved yet/).waitFor();
});

visit("a link's own cards open as practice, and an unknown puzzle gets a message", async (player) => {
  await player.open("#/puzzle?date=2026-12-25&cards=120102201-040-658");
  await player.playPuzzle(5, 3, 8);
  await player.sees("That was practice");
  await player.open("#/puzzle");
  await player.sees("Try 1");
  for (const [query, message] of [
    ["date=2027-01-01", "That day is still to come"], ["date=tomorrow", "not a date"], ["number=0", "numbered from 1 to 999999"], ["number=3&cards=12", "can’t be read"],
  ]) {
    await player.open(`#/puzzle?${query}`);
    await player.sees(message);
  }
});
