// The referee's page. Its judgements are tested in tests/native/referee.
import assert from "node:assert/strict";
import { visit } from "./harness.js";
import { fixture } from "./player.js";

const verdict = (player) => player.text("#verdict");

async function check(player, output) {
  await player.field("Output").fill(output);
  await player.press("Check");
  return verdict(player);
}

visit("a wrong line is marked among its neighbours, pasted or from a UTF-16 file", async (player) => {
  const output = await fixture("cases/check/caesar-both-top.txt");
  await player.open();
  const before = await player.stored();
  await player.link("Check your own program").click();
  const pasted = await check(player, output);
  assert.match(pasted, /line 85[^]*Round 13 starting[^]*Expected\s+sc\s+Found\s+scu/);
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
  await player.link("Play this seed on the table").click();
  await player.press("Start", "Skip to end");
  assert.equal(await player.transcript(), transcript);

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
  await player.sees("No line of these 200 games");
  await player.uploadSpaces("Open a file", 21_000_000);
  await player.sees("20 MB");
});
