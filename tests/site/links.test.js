// Watch links, play links and game files, also after a mail or chat program has changed them.
import assert from "node:assert/strict";
import { eventually } from "./eventually.js";
import { visit } from "./harness.js";
import { fixture } from "./player.js";
import { release1 } from "./saved.js";

const GAMES = JSON.parse(await release1("games.json"));

const href = async (player, name) => new URL(await player.sharedLink(name)).hash;

visit("links carry the game, no surname or country, and overwrite nothing", async (player) => {
  await player.register();
  await player.startHighCard("players=5&rounds=4");
  assert.doesNotMatch(await player.text("#app"), /seed (is )?\d/i);
  await player.press("Skip to end");
  await player.press("Share…");
  await player.more();
  await player.sees(/Its seed is \d+/);
  await player.press("Close");
  const transcript = await player.transcript();
  const [watch, play] = [await href(player, "Watch this game"), await href(player, "Play this deal yourself")];
  assert.doesNotMatch(watch + play, /Moreno|Chile/);
  await player.press("Play again", "Turn up");
  const before = await player.stored();

  await player.open(watch);
  await player.page.getByRole("slider").press("End");
  await eventually.equal(() => player.transcript(), transcript.replaceAll(" Moreno", ""));
  for (const [link, cause] of [[watch.slice(0, -20), "cut off"], [watch.replace("Luis", "Luiz"), "altered"], [play.slice(0, -2), "cut off"]]) {
    await player.open(link);
    await player.sees(cause);
  }
  await player.open(play);
  assert.deepEqual(await player.stored(), before);
  await player.press("Play", "Start", "Yes, start another", "Skip to end");
  await eventually.equal(() => player.transcript(), transcript);
});

visit("a game too long for a link is shared as a file", async (player) => {
  await player.store(JSON.parse(await fixture("fixtures/trillions.json")).entries);
  await player.open("#/point-match");
  await player.press("Finish");
  const ending = await player.text(".board > :is(.scene, .outcome)");
  await player.press("Share…");
  await player.more();
  const file = await player.download("Download game file");
  await player.press("Close");
  await player.link("History").click();
  await player.upload("Open a game file", file.text.slice(0, 3000));
  await player.sees("cut off");
  await player.upload("Open a game file", `\ufeff${file.text.replace(/(.{76})/g, "$1\r\n")}`);
  await player.page.getByRole("slider").press("End");
  await eventually.equal(() => player.text(".board > :is(.scene, .outcome)"), ending);
});

const game = (name) => GAMES.find((it) => it.name === name);
// A sample, with what a browser escapes in an address. tests/native/links.rs tries every kind on every link.
const SUFFIXES = [",).!", ">", "🎉\u200b", "/?fbclid=y&utm_source=x"];
const mangled = (link) => [...[...SUFFIXES, "thanks"].map((suffix) => link + suffix), `${link.replaceAll("&", "&amp;")}&amp;utm_source=x`];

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
  visit(`the watch link of ${name} opens with text appended to it`, async (player) => {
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
  visit(`the play link of ${name} opens with text appended to it`, async (player) => {
    for (const link of mangled(game(name).play)) {
      assert.deepEqual(await opening(player, [link]), [link]);
      await isFilledIn(player);
    }
  });
}

visit("a link that is really cut or altered is refused, with or without appended text", async (player) => {
  const { watch, play } = game("classic-guest");
  const broken = [watch.slice(0, -1), watch.split("&")[0], watch.replace("42", "43"), play.slice(0, -1), play.split("&mode")[0], play.replace("=42", "=43")];
  assert.deepEqual(await opening(player, broken.flatMap((link) => [link, `${link}.`, `${link}&utm_source=x`])), []);
});

const wrapped = (text, start) => text.match(/.{1,60}/g).map((line) => `${start}${line}\r\n`).join("");
const EMAILS = {
  quoted: (link) => wrapped(link, "> "),
  "quoted twice": (link) => `On Friday, Luis wrote:\n${wrapped(link, ">> ")}`,
  signed: (link) => `${link}\n\n-- \nLuis\nhttps://example.com/#about\n`,
  "signed with what could be more of its checksum": (link) => `${wrapped(link, "")}\r\nada\r\n`,
  "after a # in a greeting": (link) => `Here is game #2, from my #/watch list:\n\n${link}\n`,
};
for (const [how, email] of Object.entries(EMAILS)) {
  visit(`a game file opens when it is ${how}`, async (player) => {
    await player.openHistory();
    await player.upload("Open a game file", email(player.site.url + game("tactics-guest").watch));
    await player.page.getByRole("slider").press("End");
    await eventually.equal(() => player.transcript(), await release1("transcripts/tactics-guest.txt"));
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
  await player.press("Share…");
  await player.more();
  for (const name of ["Watch this game", "Play this deal yourself"]) {
    await eventually.equal(async () => (await player.link(name).evaluate((link) => link.href)).split("#")[0], player.site.url, name);
  }
  for (const name of ["Copy link: Watch this game", "Copy link: Play this deal yourself", "Copy"]) assert.ok((await copied(name)).includes(`${player.site.url}#/`), name);
});

visit("a play link opens its set-up again from the end of its own game", async (player) => {
  await player.open(game("caesar-lost").play);
  await player.field("Name").fill("Kled");
  for (let time = 0; time < 2; time++) {
    await player.press("Start", "Skip to end", "Share…");
    await player.more();
    await player.link("Play this deal yourself").click();
    await eventually.equal(() => player.field("Seed").inputValue(), "123");
  }
});

visit("the lobby and the rules open with text appended to their addresses", async (player) => {
  for (const suffix of SUFFIXES) {
    for (const [hash, text] of [["#/", "Choose a game"], ["#/rules", "The game picks five letters"]]) {
      await player.open(hash + suffix);
      await player.sees(text);
    }
  }
  await player.open("#/rulesthanks");
  await player.sees("The game picks five letters");
});

visit("a link has no formatting characters, even from the site's own path", async (player) => {
  await player.startCaesar();
  await player.page.evaluate(() => history.replaceState(history.state, "", `/~ann/my_games/${location.hash}`));
  await player.press("Skip to end");
  assert.match(await player.sharedLink("Watch this game"), /:\d+\/~ann\/my_games\/#\/watch\?/);
});
