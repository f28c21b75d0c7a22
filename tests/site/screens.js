// Every screen of the site, and how to get to it from a fresh device.
import { ANNS_GAME, ROUTE, beatLink, fixture } from "./player.js";
import { release1, restore } from "./saved.js";

const LONG = "Wolfeschlegelsteinhausenbergerdorff Ünal";
// The widest name that is allowed, with no place to wrap.
const UNBROKEN = "W".repeat(40);

// The widest names that Cube Caesar allows, and two that differ only at their ends.
const WIDE = "name=Mahammad&friend=Emmanuel";
const ALIKE = "friend=Maximiliane%20Oberhauser&friend=Maximiliane%20Obermeier";

// The first deal of a match, which three have played.
const MATCH_LINK = beatLink("1.r.5.1.2.1-bZiaVqYdekRsMvgoLwQrhtIyHzjBECKDlFAJNUGumOnPSpWfXcTx.Ann", {
  name: "Ann", from: "a1", match: `5.1.a1.4.Ann.b2.h.Maximiliane.c3.c.${UNBROKEN}`,
});

async function finishedTactics(player) {
  await player.startHighCard("seed=7&players=4&rounds=2&mode=tactics&level=steady");
  await player.playCards();
}

async function finishedSitting(player, query) {
  await player.startPointMatch(query);
  while (!(await player.button("Play again").isVisible())) {
    await player.press("All in", "Place bet");
    await player.rollOut();
    if (await player.button("Another game").isVisible()) await player.press(query.includes("challenge") ? "Another game" : "Finish");
  }
}

/** Lists two players with the widest first name, and opens the form that corrects the second. */
async function correctNamesake(player) {
  await player.register(UNBROKEN, LONG, LONG);
  await player.choosePlayer("Add someone");
  await player.enterPerson(UNBROKEN);
  await player.press("No, someone else");
  await player.choosePlayer(`Correct or remove ${UNBROKEN}`);
}

const inDungeon = (moves) => async (player) => {
  await player.open("#/dungeon?seed=7&start=1");
  await player.playDungeon(moves);
};

export const screens = {
  async "a fight"(player) {
    await inDungeon(`${ROUTE.slice(0, 4).join("")}1t1d`)(player);
    await player.page.keyboard.press("1");
    await player.page.keyboard.press("3");
    await player.page.locator(".way").last().focus();
  },
  "a fight's lesson": inDungeon(""),
  treasures: inDungeon(ROUTE[0]),
  doors: inDungeon(`${ROUTE[0]}2t`),
  async "a run's result"(player) {
    await inDungeon(ROUTE.join(""))(player);
    await player.link("Watch that route").waitFor();
  },
  async "a run's replay"(player) {
    await screens["a run's result"](player);
    await player.link("Watch that route").click();
    await player.press("Forward", "Forward");
  },
  async "depths and things met"(player) {
    await inDungeon(ROUTE.join(""))(player);
    await player.open("#/dungeon?setup=1");
  },
  lobby: (player) => player.open(),
  async "lobby with games to continue"(player) {
    await player.register(LONG, LONG, LONG);
    for (const hash of [`#/high-card?${ALIKE}&start=1`, "#/point-match?mode=challenge&start=1", `#/caesar?${WIDE}&start=1`]) await player.open(hash);
    await this["a solved puzzle"](player);
    await player.open("#/daily?date=2026-12-01&start=1");
    await player.playCards(0);
    await player.open();
  },
  async calendar(player) {
    await player.page.clock.setFixedTime("2026-12-24T13:00:00Z");
    await player.open("#/puzzle");
    await player.playPuzzle(9, 11, 7, 5);
    await player.page.clock.setFixedTime("2026-12-26T13:00:00Z");
    await player.open("#/calendar");
    await player.sees("by midnight");
  },
  "ways to play": (player) => player.open("#/more"),
  async "play with friends"(player) {
    await player.open(MATCH_LINK);
    await player.go("#/friends");
    await player.press("On this device");
  },
  "a match's invitation": (player) => player.open(MATCH_LINK),
  async "your turn in a match"(player) {
    await player.open(MATCH_LINK);
    await player.go("#/");
    await player.sees("It is your turn");
  },
  async "a match's comparison"(player) {
    await player.open(MATCH_LINK);
    await player.press("Take the seat");
    await player.playCards();
  },
  async "a match's QR code"(player) {
    await this["a match's comparison"](player);
    await player.press("Send the link");
  },
  rules: (player) => player.open("#/rules"),
  "no such page": (player) => player.open("#/nowhere"),
  "bad link": (player) => player.open("#/watch?game=1.c.1"),
  settings: (player) => player.open("#/settings"),
  "empty history": (player) => player.openHistory(),
  "empty scoreboard": (player) => player.open("#/scoreboard"),
  "caesar set-up": (player) => player.open("#/caesar?seed=123&name=Joe12&dice=1x2"),
  async "caesar table"(player) {
    await player.startCaesar();
    await player.press(...Array(9).fill("Roll"));
    await player.transcript();
  },
  async "caesar ending"(player) {
    await player.startCaesar();
    await player.press("Skip to end");
  },
  "point match set-up": (player) => player.open("#/point-match"),
  async betting(player) {
    await player.startPointMatch("seed=42&mode=challenge");
    await player.press("Hint", "Show the hint");
  },
  async rolling(player) {
    await player.register(LONG, LONG, LONG);
    await player.startPointMatch("seed=3");
    await player.bet("35");
    await player.press("Roll");
  },
  async "asking to quit"(player) {
    await player.startPointMatch();
    await player.bet("35");
    await player.press("Quit game");
  },
  async "a bank of trillions"(player) {
    await player.store(JSON.parse(await fixture("fixtures/trillions.json")).entries);
    await player.open("#/point-match");
    await player.sees("$2,00");
  },
  "sitting summary": (player) => finishedSitting(player, "seed=42"),
  async "challenge review"(player) {
    await finishedSitting(player, "seed=42&mode=challenge");
    await player.link("Review").click();
    await player.sees("Every figure is exact");
  },
  async "trying a bet again"(player) {
    await this["challenge review"](player);
    await player.press("Try it again", "No bet");
  },
  menu: (player) => player.register(LONG, LONG, LONG),
  async registration(player) {
    await player.open("#/high-card");
    await player.press("Play", "Register", "Save");
  },
  async "guest notice"(player) {
    await player.open("#/high-card");
    await player.press("Play");
  },
  "high card set-up": (player) => player.setUpHighCard("mode=tactics"),
  async "five players"(player) {
    await player.register(LONG, LONG, LONG);
    await player.startHighCard();
    await player.press("Finish round", "Turn up");
  },
  async "twelve players"(player) {
    await player.startHighCard("seed=1&players=12");
    await player.press("Turn up");
  },
  async "52 players"(player) {
    await player.register(LONG, LONG, LONG);
    await player.startHighCard("seed=1&players=52&rounds=20");
    await player.press("Turn up", "Turn up");
  },
  async "top five"(player) {
    await player.register(LONG, LONG, LONG);
    await player.startHighCard("seed=2&players=2&rounds=1");
    await player.press("Skip to end");
  },
  async scoreboard(player) {
    await this["top five"](player);
    await player.open("#/scoreboard");
    await player.sees(LONG);
  },
  async tactics(player) {
    await player.startHighCard("seed=7&players=4&rounds=2&mode=tactics&level=steady");
    await player.playCards(2);
    await player.press("Hint", "Show the hint");
    await player.sees("Play the");
  },
  async "26 cards"(player) {
    await player.startHighCard("seed=7&players=2&mode=tactics");
    await player.playCards(0);
  },
  async "tactics review"(player) {
    await finishedTactics(player);
    await player.link("Review").click();
    await player.sees("These are estimates");
  },
  async history(player) {
    await finishedSitting(player, "seed=42");
    await this["caesar ending"](player);
    await this["twelve players"](player);
    await player.openHistory();
  },
  async replay(player) {
    await this["caesar ending"](player);
    await player.link("Watch again").click();
    await player.press("Forward", "Forward");
  },
  async daily(player) {
    await player.open("#/daily");
    await player.sees("Par is 3 hands");
  },
  async "who is playing"(player) {
    await player.register(LONG, LONG, LONG);
    await player.open();
    await player.page.getByRole("button", { name: /^Playing as/ }).click();
  },
  "correcting a player": correctNamesake,
  async "listed twice"(player) {
    await correctNamesake(player);
    await player.press("Listed twice?");
  },
  async "played here before"(player) {
    await player.register(UNBROKEN, LONG, LONG);
    await player.choosePlayer("Add someone");
    await player.enterPerson(UNBROKEN);
    await player.button("No, someone else").waitFor();
  },
  async "whose games"(player) {
    await player.register(UNBROKEN, LONG, LONG);
    await restore(player, await release1("backup.json"));
    await player.sees("Whose games are these?");
  },
  async "a friend's win"(player) {
    await player.open("#/caesar?start=1");
    await player.open(`#/high-card?friend=${UNBROKEN}&players=2&mode=classic&seed=1&start=1`);
    await player.press("Skip to end");
    await player.button(`Register ${UNBROKEN}`).waitFor();
  },
  async "history of long names"(player) {
    await this["a friend's win"](player);
    await player.choosePlayer(UNBROKEN);
    await player.open(beatLink("1.p.42.challenge.10b1-f.", { name: UNBROKEN }));
    await player.press("Take the seat", "No bet", "Quit game", "Finish", "Yes, give up");
    await player.go("#/history?who=all");
    await player.sees("Against friends");
  },
  async "first game of tactics"(player) {
    await player.open("#/high-card?mode=tactics&start=1&seed=7");
    await player.playCards(0);
  },
  async "a guest's win"(player) {
    await player.open("#/high-card?mode=tactics&level=casual&players=26&seed=54&start=1");
    await player.playCards();
    await player.button("Register and keep it").waitFor();
  },
  async sharing(player) {
    await this["a guest's win"](player);
    await player.press("Share…");
    await player.more();
  },
  async "seven at tactics"(player) {
    await player.open("#/high-card?mode=tactics&players=7&seed=7&start=1");
    await player.playCards(1);
  },
  async "thirteen at tactics"(player) {
    await player.open("#/high-card?mode=tactics&players=13&seed=7&start=1");
    await player.playCards(1);
  },
  async "52 at tactics"(player) {
    await player.open("#/high-card?mode=tactics&players=52&seed=7&start=1");
    await player.playCards(0);
    await player.press("Hint", "Show the hint");
  },
  "friends' set-up": (player) => player.open("#/high-card?friends=1"),
  async "hand-over"(player) {
    await player.open(`#/high-card?${ALIKE}&seed=7&start=1`);
    await player.playWithFriends(4);
  },
  async "a friend in Bob's seat"(player) {
    await player.open(`#/caesar?seed=123&${WIDE}&start=1`);
    await player.press("Roll", "Roll", "Roll");
  },
  async "score to beat"(player) {
    await player.register(UNBROKEN, LONG, LONG);
    await player.open(beatLink(ANNS_GAME));
  },
  async comparison(player) {
    await player.register(LONG, LONG, LONG);
    await player.open(beatLink(ANNS_GAME));
    await player.press("Take the seat");
    await player.playCards();
  },
  "prizes set-up": (player) => player.open("#/prizes?table=2"),
  async prizes(player) {
    await player.register(LONG, LONG, LONG);
    await player.open("#/prizes?table=1&seed=7&start=1");
    await player.playCards(2);
  },
  async "prizes result"(player) {
    await this.prizes(player);
    await player.playCards();
  },
  async "prizes review"(player) {
    await this["prizes result"](player);
    await player.link("Review").click();
    await player.page.locator(".review").waitFor();
  },
  course: (player) => player.open("#/puzzles"),
  async puzzle(player) {
    await player.open("#/puzzle?number=22");
    await player.playPuzzle(12);
    await player.press("Hint", "Show the hint");
  },
  async "a swap"(player) {
    await player.open("#/puzzle?twist=swap&number=3");
    await player.page.locator(".own button").first().click();
  },
  ...Object.fromEntries(["help", "middle", "level", "pass"].map((twist) => [`the twist ${twist}`, async (player) => {
    await player.open(`#/puzzle?twist=${twist}&number=3`);
    await player.puzzleCards().first().click();
  }])),
  async "a solved puzzle"(player) {
    await player.open("#/puzzle?number=24");
    await player.playPuzzle(4, 13, 9, 14, 2);
    await player.sees("Solved on try 1");
  },
  async "a puzzle's replay"(player) {
    await this["a solved puzzle"](player);
    await player.link("Watch again").click();
    await player.press("Forward");
  },
  "check page": (player) => player.open("#/check"),
  async "a wrong line"(player) {
    await player.open("#/check?game=caesar");
    await player.field("Output").fill(await fixture("cases/check/caesar-both-top.txt"));
    await player.press("Check");
  },
  async "a class's verdicts"(player) {
    await player.open("#/check?game=high-card");
    const file = async (name) => ({ name, mimeType: "text/plain", buffer: Buffer.from(await fixture(`cases/check/${name}`)) });
    await player.field("Open a file").setInputFiles(await Promise.all(["high-card-wrapped.txt", "high-card-own-words.txt"].map(file)));
    await player.press("high-card-own-words.txt");
  },
  async "daily result"(player) {
    await player.open("#/daily");
    await player.press("Start");
    await player.playCards();
  },
};
