// "Paste a link" in History, for an installed copy that has no address bar.
import assert from "node:assert/strict";
import { eventually } from "./eventually.js";
import { visit } from "./harness.js";
import { ANNS_GAME, beatLink } from "./player.js";
import { release1 } from "./saved.js";

const GAMES = JSON.parse(await release1("games.json"));
const game = (name) => GAMES.find((it) => it.name === name);
const ELSEWHERE = "https://example.org/another/path/";
const quoted = (text) => text.replace(/.{1,40}/g, "> $&\n");

async function paste(player, text) {
  await player.openHistory();
  await player.field("Paste a link").fill(text);
  await player.press("Open link");
}

visit("every kind of link opens from within a message", async (player) => {
  await paste(player, `I took 1 hand in Parlour.\n${ELSEWHERE}${beatLink(ANNS_GAME)}🎉 Your turn!`);
  await player.sees("Ann took 1 hand");
  assert.equal(player.page.url(), player.site.url + beatLink(ANNS_GAME));

  await paste(player, `On Friday, Luis wrote:\n${quoted(ELSEWHERE + game("tactics-guest").watch)}\nada`);
  await player.page.getByRole("slider").press("End");
  await eventually.equal(() => player.transcript(), await release1("transcripts/tactics-guest.txt"));

  await paste(player, `${quoted(ELSEWHERE + game("caesar-won").play)}5 stars`);
  await eventually.equal(() => player.field("Dice").inputValue(), "2x4");

  await paste(player, "#/daily?date=2026-12-22");
  await player.sees("The deal of 22 Dec 2026");

  await paste(player, `Read ${ELSEWHERE}#/rules first`);
  await player.sees("The game picks five letters");
});

visit("text that can't be opened stays in the field, with the cause", async (player) => {
  for (const [text, cause] of [
    ["", "The field is empty"],
    [`We are #1 at ${ELSEWHERE}`, "There is no Parlour link in this text"],
    [beatLink(ANNS_GAME).slice(0, -20), "It is cut off"],
  ]) {
    await paste(player, text);
    await player.page.getByRole("alert").getByText(cause).waitFor();
    await eventually.equal(() => player.field("Paste a link").inputValue(), text);
  }
  await player.field("Paste a link").fill(beatLink(ANNS_GAME));
  await player.field("Paste a link").press("Enter");
  await player.sees("Ann took 1 hand");
});

visit("on a phone the field is one tap from the top of a long history", { viewport: { width: 375, height: 667 } }, async (player) => {
  await player.store(JSON.parse(await release1("storage.json")));
  await player.openHistory();
  const isInView = (locator) => locator.evaluate((element) => {
    const { top, bottom } = element.getBoundingClientRect();
    return top >= 0 && bottom <= innerHeight;
  });
  const controls = [player.button("Got a link?"), player.field("Paste a link")];
  await eventually.deepEqual(() => Promise.all(controls.map(isInView)), [true, false]);
  await player.press("Got a link?");
  await eventually.ok(() => isInView(player.page.locator("#pasted-link:focus")));
});
