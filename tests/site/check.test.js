// The referee's page. Its judgements are tested in tests/native/referee.
import assert from "node:assert/strict";
import { visit } from "./harness.js";
import { fixture } from "./player.js";

const verdict = (player) => player.text("#verdict");

async function check(player, output) {
  await player.field("Output").fill(output);
  await player.press("Check");
  await player.page.locator("#verdict > :not([aria-busy])").first().waitFor();
  return verdict(player);
}

visit("a wrong line is marked among its neighbours, pasted or from a UTF-16 file", async (player) => {
  const output = await fixture("cases/check/caesar-both-top.txt");
  await player.open();
  const before = await player.stored();
  await player.link("Check your own program").click();
  const pasted = await check(player, output);
  assert.match(pasted, /line 85\s+Expected\s+sc\s+Found\s+scu[^]*Round 13 starting[^]*How it was read[^]*Bob's roll: 3\s+Line 6: Bob rolled a 3/);
  assert.equal(await player.text("#verdict mark"), "Bob's word is: scu");
  await player.reload();
  await player.upload("Open a file", Buffer.from(`\ufeff${output}`, "utf16le"));
  await player.sees("line 85");
  assert.equal(await verdict(player), pasted);
  assert.deepEqual(await player.stored(), before);
});

visit("the site's own games are right, on Windows dice too, and lead back to the table", async (player) => {
  await player.startCaesar("seed=3&name=Kled&dice=3x3&library=windows");
  await player.press("Skip to end");
  const transcript = await player.transcript();
  assert.equal(await player.replayed(new URL(await player.sharedLink("Watch this game")).hash), transcript);
  await player.open("#/check?game=caesar");
  assert.match(await check(player, transcript), /^Right[^]*seed 3 on Windows/);
  await player.link("Play this seed").click();
  await player.press("Start", "Skip to end");
  assert.equal(await player.transcript(), transcript);
  await player.page.goBack();
  await player.sees("seed 3 on Windows");
  assert.equal(await player.field("Output").inputValue(), transcript);

  await player.open("#/check?game=high-card");
  assert.match(await check(player, await fixture("cases/check/high-card-wrapped.txt")), /^Right/);
});

visit("too little, too much and markup each get their own message", async (player) => {
  await player.open("#/check?game=caesar");
  assert.match(await check(player, "hello"), /Too little to judge[^]*For example/);
  assert.match(await check(player, await fixture("cases/high-card-format.txt")), /the other game/);
  const game = await fixture("cases/caesar-123.txt");
  assert.match(await check(player, game.slice(0, game.indexOf("Round 5"))), /Stops early/);
  assert.match(await check(player, game.replace("Kled's word is:", "<img src=x> Kled's word is: zz")), /<img src=x>/);
  await player.field("Dice").fill("9x9");
  await player.press("Check");
  assert.equal(await player.field("Dice").getAttribute("aria-invalid"), "true");
  await player.upload("Open a file", game.repeat(200));
  await player.sees("Correct the entry first");
  await player.field("Dice").fill("2x2");
  await player.sees("A rule is broken");
  await player.field("Dice").fill("");
  await player.sees("No line of these 200 games");
  await player.uploadSpaces("Open a file", 21_000_000);
  await player.sees("20 MB");
  await player.press("Check");
  await player.sees("20 MB");
});

visit("a class's files get a table, whose CSV holds no formula, and one that is too large stops nothing", async (player) => {
  await player.open("#/check?game=caesar");
  const names = ["=1+1.txt", 'b";@c.txt', "huge.txt", "notes.txt"];
  const texts = [await fixture("cases/check/caesar-own-words.txt"), await fixture("cases/check/caesar-own-words-both-top.txt"), null, "hello"];
  await player.page.evaluate(([names, texts]) => {
    const dataTransfer = new DataTransfer();
    names.forEach((name, index) => dataTransfer.items.add(new File([texts[index] ?? " ".repeat(21_000_000)], name)));
    document.querySelector("#output").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, [names, texts]);
  await player.sees("1 of 4 files are right");
  const rows = (await player.download("Download CSV")).text.trimEnd().split("\r\n");
  assert.match(rows[1], /^"'=1\+1.txt","Right","","No line .* Not looked at: /);
  assert.match(rows[2], /^"b"";'@c.txt","Wrong","85","When both roll the highest possible sum, both give back a letter/);
  assert.match(rows.slice(3).join("|"), /^"huge.txt","Not read","","[^"]*20 MB[^|]*\|"notes.txt","Not judged","","It needs the word/);
  await player.press(names[1]);
  await player.sees("Bob word: scu");
});

visit("a game is judged against what was typed, and one that is not its seed's is not confirmed", async (player) => {
  await player.open("#/check?game=caesar");
  assert.match(await check(player, await fixture("cases/check-inputs/caesar-seed-from-the-clock.txt")), /^Not confirmed[^]*run it twice/);
  assert.match(await check(player, await fixture("cases/caesar-123.txt")), /^Right[^]*Not looked at/);
  await player.field("Seed").fill("124");
  await player.sees("124 was entered, but it used seed 123");
  await player.open("#/check?game=high-card&rounds=9");
  assert.match(await check(player, await fixture("cases/high-card-format.txt")), /As many rounds are played as were entered/);
  assert.match(await check(player, ""), /This file is empty/);
});

visit("the page answers while a long output is judged, and a new one replaces it", async (player) => {
  await player.open("#/check?game=caesar");
  const game = await fixture("cases/caesar-123.txt");
  await player.upload("Open a file", game.repeat(4000));
  await player.sees("Checking…");
  assert.match(await check(player, game), /^Right\s+No line of this game/);
});
