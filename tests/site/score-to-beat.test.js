// Links that carry a friend's score, and the comparison with it.
import assert from "node:assert/strict";
import { eventually } from "./eventually.js";
import { CLIPBOARD, visit } from "./harness.js";
import { ANNS_GAME, Player, beatLink } from "./player.js";
import { wipe } from "./saved.js";

const hashOf = async (player) => new URL(await player.sharedLink("Beat this score")).hash;
const standings = (player) => player.page.getByRole("list", { name: "Standings" }).locator("bdi").allTextContents();

async function copied(player, button) {
  await player.press(button, "Copy");
  await player.sees("Copied");
  await player.press("Close");
  return player.page.evaluate(() => navigator.clipboard.readText());
}

/** Another device, in another zone, at the same `time`. */
async function friendIn(player, timezoneId, time, name) {
  const context = await player.page.context().browser().newContext({ timezoneId, serviceWorkers: "block" });
  const friend = new Player(await context.newPage(), player.site);
  await friend.page.clock.setFixedTime(time);
  await friend.prefer({ pace: "instant" });
  await friend.register(name);
  return friend;
}

visit("three friends in three zones play one daily deal, and their links add up", { ...CLIPBOARD, timezoneId: "Pacific/Auckland" }, async (ann) => {
  const time = "2026-12-27T11:05:00Z";
  await ann.page.clock.setFixedTime(time);
  await ann.register("Ann", "Lee", "New Zealand");
  await ann.open("#/daily?start=1");
  await ann.playCards();
  await ann.sees("A new puzzle comes in 23 h 55 min");
  const [date, squares, score, link] = (await copied(ann, "Share…")).split("\n");
  assert.equal(date, "Parlour 2026-12-28");
  assert.match(squares, /^[🟨⬛]{13}$/u);
  assert.match(score, /par\. 1-day streak\.$/);
  assert.ok(link.length < 2000 && !/Lee|Zealand/.test(link), link);

  const answers = [];
  for (const [zone, name, card] of [["Europe/London", "Ben", -1], ["America/Los_Angeles", "Cy", 1]]) {
    const friend = await friendIn(ann, zone, time, name);
    await friend.open(new URL(link).hash);
    await friend.sees(/^Ann took \d+ hands?$/);
    assert.doesNotMatch(await friend.page.locator("#app").innerHTML(), / of (clubs|diamonds|hearts|spades)/);
    await friend.press("Take the seat");
    await friend.playCards(12, () => card);
    await friend.playCards();
    await friend.sees("Hand 1 was the first difference");
    answers.push(await hashOf(friend));
    await friend.page.context().close();
  }
  for (const answer of [...answers, ...answers, new URL(link).hash]) {
    await ann.open(answer);
    await ann.page.getByRole("region", { name: "Comparison" }).waitFor();
  }
  await ann.sees("This link is your own");
  await eventually.deepEqual(async () => (await standings(ann)).sort(), ["Ann", "Ben", "Cy"]);
  await ann.openHistory();
  for (const name of ["Ben", "Cy"]) await ann.page.getByRole("row", { name: new RegExp(`^${name} (1 0 0|0 1 0|0 0 1)$`) }).waitFor();

  await ann.open("#/daily?start=1");
  await ann.sees("This is practice");
  await ann.sees(/^Your first try: .*par/);
  await ann.go("#/calendar");
  await ann.link(/^Monday,? 28 December: counts for your streak/).waitFor();
});

visit("a Challenge is compared bet by bet, and the answer goes to the share sheet", async (player) => {
  await player.page.addInitScript(() => (navigator.share = async ({ text }) => (window.shared = text)));
  await player.open(beatLink("1.p.42.challenge.10b1-f."));
  await player.sees("A friend finished with $0");
  await player.press("Take the seat");
  await player.sees("To beat: A friend, $0");
  assert.equal(await player.button("Finish").count(), 0);
  await player.bet("5");
  await player.rollOut();
  await player.press("Finish", "Yes, give up");
  await player.sees("You beat your friend");
  await player.sees("Game 1 was the first difference: you chose $5, and your friend chose $50");
  await player.press("Share your score");
  await player.field("Your first name").fill("Ben Oak");
  await player.press("Send with an app");
  await eventually.match(() => player.page.evaluate(() => window.shared), /^I finished with \$45 in Parlour\. Can you beat that\?\n.*#\/beat\?game=[^&]+&name=Ben&from=\w+&check=\w{8}$/);

  // Only the first try at a deal is set against a friend's.
  await player.open("#/point-match?seed=42&mode=challenge&start=1");
  await player.press("No bet", "Quit game", "Finish", "Yes, give up");
  await player.button("Play again").waitFor();
});

visit("a link to beat opens with text appended, and is refused when it has no score", async (player) => {
  const link = beatLink(ANNS_GAME);
  for (const whole of [`${link}).`, `${link.replace("&", "&amp;")}&utm_source=x`]) {
    await player.open(whole);
    await player.sees("Ann took 1 hand");
  }
  await eventually.equal(async () => (await player.keys("rival")).length, 1);
  for (const [bad, cause] of [
    [link.slice(0, -20), "cut off"],
    [link.replace("Ann", "Anna"), "altered"],
    [`${link}&name=Eve`, "altered"],
    [beatLink("1.t.7.4.1.steady.2.1-WYaZ.Ann"), "not finished"],
    [beatLink("1.c.123.3x3.24-.Kled"), "not one with a score"],
    [beatLink(ANNS_GAME.replace("WY", "YW")), "Move 2"],
  ]) {
    await player.open(bad);
    await player.sees(cause);
  }
});

/** Gives up the Challenge on seed 42 after one game with this `bet`. */
async function giveUp(player, bet) {
  await player.open("#/point-match?seed=42&mode=challenge&start=1");
  await player.bet(bet);
  await player.rollOut();
  await player.press("Finish", "Yes, give up");
}

visit("two guests with the same bets tie, the answer asks for a name once, and a link stays its sender's own", CLIPBOARD, async (player) => {
  await giveUp(player, "5");
  const first = await hashOf(player);
  await player.register("Ann");
  await player.open(first);
  await player.sees("This link is your own");

  await wipe(player);
  await giveUp(player, "5");
  await player.open(first);
  await player.sees("A tie with your friend");
  await player.press("Share your score");
  await player.field("Your first name").fill("Ben");
  await player.press("Close");
  assert.match(await copied(player, "Share your score"), /&name=Ben&/);
});

visit("History leads to each friend's score, keeps the result without its game, and can remove it", async (player) => {
  await player.open(beatLink("1.p.42.challenge.10b1-f."));
  await player.sees("A friend finished with $0");
  await player.openHistory();
  await player.link(/^A friend sent a score/).click();
  await player.button("Take the seat").waitFor();
  await giveUp(player, "5");
  await giveUp(player, "10");
  await player.openHistory();
  await player.link(/^You beat your friend/).click();
  await player.sees("Game 1 was the first difference");
  await player.openHistory();
  await player.press("Clear old games", "Yes, clear");
  await player.page.getByRole("row", { name: "A friend 1 0 0" }).waitFor();
  await player.link(/^You beat your friend/).click();
  await player.sees("You finished with $45. A friend finished with $0.");
  await player.openHistory();
  await player.press("Remove", "Yes, remove");
  await eventually.deepEqual(() => player.keys("parlour.rival."), []);
});

visit("taking a seat does not open a friends' game on the same seed", async (player) => {
  await player.open("#/high-card?seed=7&players=4&rounds=1&mode=tactics&level=steady&friend=Ben&start=1");
  await player.button("Show my cards").waitFor();
  await player.open(beatLink(ANNS_GAME));
  await player.press("Take the seat", "Yes, start another");
  await player.sees("To beat: Ann");
});

visit("a daily link is refused if its par is false or its day is still to come", async (player) => {
  const moves = "1-LbSTlHnODYaoZkvhqMwQtcAxpzBRfCFUuyIGrJVgdisKPejXNWEm";
  for (const route of ["beat", "watch"]) {
    await player.open(beatLink(`1.d.2026-12-25.1.2.${moves}.Ann`).replace("beat", route));
    await player.sees("wrong par");
  }
  await player.page.clock.setFixedTime("2026-12-20T12:00:00Z");
  await player.open(beatLink(`1.d.2026-12-25.3.2.${moves}.Ann`));
  await player.sees("still to come");
  await eventually.deepEqual(() => player.keys("parlour.rival."), []);
});

visit("a link moves to the player who is chosen on its page", async (player) => {
  await player.register("Ben", "Oak", "UK");
  await player.register();
  await player.open(beatLink(ANNS_GAME));
  await player.press("Playing as Luis. Change player", "Ben Oak", "Done");
  await player.button("Playing as Ben. Change player").waitFor();
  await player.go("#/history");
  await player.link(/^Ann sent a score/).waitFor();
  assert.equal((await player.keys("parlour.rival.")).length, 1);
});

visit("two senders with one first name have a row each", async (player) => {
  for (const [from, moves] of [["aaaaaaaaaaaa", "10b1-f"], ["bbbbbbbbbbbb", "1b1-f"]]) {
    await player.open(beatLink(`1.p.42.challenge.${moves}.`, { name: "Kim", from }));
    await player.sees("Kim finished with");
  }
  await giveUp(player, "5");
  await player.go("#/history");
  for (const name of ["Kim 1 0 0", "Kim (2) 0 1 0"]) await player.row(name).waitFor();
});

visit("a guest who wins a friend's link is offered to keep the win", async (player) => {
  await player.open(beatLink("1.t.54.26.1.casual.2.1-YZmSFdnfrqsyCcGpRaLNkgjUzHhTBueVvPXQoOEMKxitwbAJIWDl.Ann"));
  await player.press("Take the seat");
  await player.playCards();
  await player.press("Register and keep it");
  await player.enterPerson("Ben", "Oak", "UK");
  await player.go("#/scoreboard");
  await player.row("Ben Oak UK").waitFor();
});
