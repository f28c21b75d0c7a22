// Numbers and names, typed in any script or given in the address.
import assert from "node:assert/strict";
import { eventually } from "./eventually.js";
import { visit } from "./harness.js";
import { records, wipe } from "./saved.js";

visit("a bad value in a query gets the message that typing it would", async (player) => {
  await player.open("#/caesar?seed=+5&name=J&dice=6x3");
  await eventually.equal(() => player.page.locator("input[aria-invalid=true]").count(), 3);
  await player.sees("“+” is not a digit");
  await player.open("#/point-match?mode=poker&seed=4294967296");
  await player.sees("Choose classic or challenge");
  await player.sees("That is too large");
  await player.setUpHighCard("level=genius&rounds=0");
  await player.sees("Choose casual, steady or sharp");
  await player.sees("Choose 1 to 1000 rounds");
});

visit("names stay text and in their place, on the page, in links and in downloads", async (player) => {
  await player.register("<b>x</b> a&b=c", "שלום", "مصر");
  await player.startHighCard("seed=2&players=2&rounds=1");
  await player.press("Skip to end");
  await eventually.match(() => player.transcript(), /The winner is: <b>x<\/b> a&b=c שלום\n$/);
  assert.equal(await player.page.locator("#app :is(bdi, h2, td, #transcript) b").count(), 0);
  const figureFollowsName = (label) => {
    const [name, figure] = [...label.children].slice(-2).map((part) => part.getBoundingClientRect());
    return figure.left >= name.right || figure.top >= name.bottom;
  };
  await eventually.ok(() => player.page.locator(".standings .yours").evaluate(figureFollowsName));
  await eventually.ok(async () => (await player.page.locator("#transcript bdi").count()) > 26);
  await player.press("Share…");
  await player.more();
  await player.link("Watch this game").click();
  await player.button("Forward").waitFor();
  await eventually.match(() => player.transcript(), /^Players: Computer1, <b>x<\/b> a&b=c\n/);
  await player.link("Scoreboard").click();
  await player.more();
  assert.match((await player.download("Download scoreboard.txt")).text, /\n<b>x<\/b> a&b=c +\u2068שלום\u2069 +\u2068مصر\u2069 +14/);
});

const ZEROS = { "full-width": 0xff10, Persian: 0x6f0, "Arabic-Indic": 0x660, Devanagari: 0x966, Thai: 0xe50, "mathematical monospace": 0x1d7f6 };
for (const [script, zero] of Object.entries(ZEROS)) {
  visit(`${script} digits are digits in every field`, async (player) => {
    const written = (text) => text.replace(/\d/g, (digit) => String.fromCodePoint(zero + Number(digit)));
    const fill = async (fields) => {
      for (const [name, text] of Object.entries(fields)) await player.field(name).fill(written(text));
    };
    await player.open("#/caesar?name=Kled");
    await fill({ Seed: "123", Dice: "2x4" });
    await player.press("Start");
    await eventually.deepEqual(() => records(player), ["1.c.123.2x4..Kled"]);
    await player.startPointMatch(`seed=${written("90")}`);
    await player.bet(written("15"));
    await player.sees("$15 bet");
    await player.setUpHighCard("mode=classic");
    await fill({ Seed: "678", Players: "5", Rounds: "10" });
    await player.press("Start");
    await eventually.match(async () => (await records(player)).join(" "), /\.h\.678\.5\.10\..*\.p\.90\./);
    await player.open(`#/daily?date=${written("2026-12-01")}`);
    await player.sees("The deal of 1 Dec 2026");
  });
}

visit("numerals that are not decimal digits are still refused", async (player) => {
  for (const seed of ["1²", "①", "四", "Ⅳ", "½"]) {
    await player.open(`#/caesar?seed=${seed}`);
    await eventually.ok(() => player.isInvalid("Seed"), seed);
  }
});

visit("a joiner between letters is part of a name, and is not counted", async (player) => {
  for (const name of ["علی\u200cرضا", "ශ්\u200dරීමා", "abcd\u200cefgh"]) {
    await wipe(player);
    await player.open("#/caesar?seed=123");
    await player.field("Name").fill(name);
    await player.press("Start");
    await eventually.deepEqual(() => records(player), [`1.c.123.3x3..${name}`]);
    await player.press("Skip to end");
    const watch = new URL(await player.sharedLink("Watch this game")).hash;
    assert.ok((await player.replayed(watch)).includes(`${name} rolled`));
  }
  for (const name of ["\u200cab", "a\u200d", "\u200c\u200d", "abcd\u200cefghi"]) {
    await player.open(`#/caesar?name=${encodeURIComponent(name)}`);
    await eventually.ok(() => player.isInvalid("Name"), JSON.stringify(name));
  }
});
