// A link that is all there opens, whatever mail and chat programs have done around it.
import assert from "node:assert/strict";
import { eventually } from "./eventually.js";
import { visit } from "./harness.js";
import { released } from "./saved.js";

const GAMES = JSON.parse(await released("games.json"));
const game = (name) => GAMES.find((it) => it.name === name);
// A sample, with what a browser escapes in an address. tests/native/links.rs tries every kind on every link.
const TAILS = [",).!", ">", "🎉\u200b", "/?fbclid=y&utm_source=x"];
const mangled = (link) => [...[...TAILS, "thanks"].map((tail) => link + tail), `${link.replaceAll("&", "&amp;")}&amp;utm_source=x`];

/** Those of `links` that open, rather than being refused. */
async function opening(player, links) {
  const opened = [];
  for (const link of links) {
    await player.open(link);
    const refusal = player.page.getByText(/cut off|altered/i);
    const content = player.page.getByRole("slider").or(player.button("Start")).or(player.button("Play"));
    await refusal.or(content).first().waitFor();
    if (!(await refusal.count())) opened.push(link);
  }
  return opened;
}

for (const name of ["caesar-won", "tactics-hinted"]) {
  visit(`the watch link of ${name} opens with anything stuck to its end`, async (player) => {
    const { watch } = game(name);
    const transcript = await player.replayed(watch);
    assert.deepEqual(await opening(player, mangled(watch)), mangled(watch));
    for (const link of mangled(watch).slice(-1)) assert.equal(await player.replayed(link), transcript, link);
  });
}

const FILLED_IN = {
  "caesar-won": async (player) => assert.equal(await player.field("Dice").inputValue(), "2x4"),
  async "tactics-guest"(player) {
    await player.press("Play", "Continue as guest");
    await eventually.ok(() => player.page.getByRole("radio", { name: /^casual/i }).isChecked());
  },
  "daily-22": (player) => player.sees("The deal of 22 Dec 2026"),
};
for (const [name, isFilledIn] of Object.entries(FILLED_IN)) {
  visit(`the play link of ${name} opens with anything stuck to its end`, async (player) => {
    for (const link of mangled(game(name).play)) {
      assert.deepEqual(await opening(player, [link]), [link]);
      await isFilledIn(player);
    }
  });
}

visit("a link that is really cut or altered is refused, with or without a tail", async (player) => {
  const { watch, play } = game("classic-guest");
  const broken = [watch.slice(0, -1), watch.split("&")[0], watch.replace("42", "43"), play.slice(0, -1), play.split("&mode")[0], play.replace("=42", "=43")];
  assert.deepEqual(await opening(player, broken.flatMap((link) => [link, `${link}.`, `${link}&utm_source=x`])), []);
});

const wrapped = (text, start) => text.match(/.{1,60}/g).map((line) => `${start}${line}\r\n`).join("");
const LETTERS = {
  quoted: (link) => wrapped(link, "> "),
  "quoted twice": (link) => `On Friday, Luis wrote:\n${wrapped(link, ">> ")}`,
  signed: (link) => `${link}\n\n-- \nLuis\nhttps://example.com/#about\n`,
  "signed with what could be more of its checksum": (link) => `${wrapped(link, "")}\r\nada\r\n`,
  "after a # in a greeting": (link) => `Here is game #2, from my #/watch list:\n\n${link}\n`,
};
for (const [how, letter] of Object.entries(LETTERS)) {
  visit(`a game file opens when it is ${how}`, async (player) => {
    await player.openHistory();
    await player.upload("Open a game file", letter(player.site.url + game("tactics-guest").watch));
    await player.page.getByRole("slider").press("End");
    await eventually.equal(() => player.transcript(), await released("transcripts/tactics-guest.txt"));
  });
}

visit("a tracker that a player arrived with is not passed on", { permissions: ["clipboard-read", "clipboard-write"] }, async (player) => {
  const copied = async (name) => {
    await player.page.evaluate(() => navigator.clipboard.writeText(""));
    await player.press(name);
    return (await player.page.waitForFunction(() => navigator.clipboard.readText())).jsonValue();
  };
  await player.open("?fbclid=y&utm_source=x#/daily");
  await player.press("Start");
  await player.playCards();
  for (const name of ["Watch this game", "Play this deal yourself"]) {
    await eventually.equal(async () => (await player.link(name).evaluate((link) => link.href)).split("#")[0], player.site.url, name);
  }
  for (const name of ["Copy watch link", "Copy play link", "Share result"]) assert.ok((await copied(name)).includes(`${player.site.url}#/`), name);
});

visit("a play link opens its set-up again from the end of its own game", async (player) => {
  await player.open(game("caesar-lost").play);
  await player.field("Name").fill("Kled");
  for (let time = 0; time < 2; time++) {
    await player.press("Start", "Skip to end");
    await player.link("Play this deal yourself").click();
    await eventually.equal(() => player.field("Seed").inputValue(), "123");
  }
});

visit("a second visit to yesterday's deal does not spend today's first try", async (player) => {
  await player.open("#/daily");
  await player.link("Yesterday’s deal").click();
  await player.sees("The deal of 24 Dec 2026");
  await player.press("Start");
  await player.playCards();
  await player.press("More deals");
  await player.link("Yesterday’s deal").click();
  await player.sees("The deal of 24 Dec 2026");
  await player.press("Start");
  await player.playCards(1);
  await player.open("#/daily?date=2026-12-25");
  await player.sees("Your first try counts");
});

visit("the lobby and the rules open with anything stuck to their addresses", async (player) => {
  for (const tail of TAILS) {
    for (const [hash, text] of [["#/", "Pull up a chair."], ["#/rules", "A seed picks a word"]]) {
      await player.open(hash + tail);
      await player.sees(text);
    }
  }
  await player.open("#/rulesthanks");
  await player.sees("A seed picks a word");
});

visit("a link has no formatting characters, even from the site's own path", async (player) => {
  await player.startCaesar();
  await player.page.evaluate(() => history.replaceState(history.state, "", `/~ann/my_games/${location.hash}`));
  await player.press("Skip to end");
  await eventually.match(() => player.link("Watch this game").getAttribute("href"), /:\d+\/%7eann\/my%5fgames\/#\/watch\?/);
});
