// A day is open while its date is today anywhere on Earth, and for all of your own next day. The page follows the date.
import assert from "node:assert/strict";
import { eventually } from "./eventually.js";
import { visit } from "./harness.js";
import { checksum } from "./player.js";
import { gameIds, hasCounted } from "./saved.js";

const COUNTS = "this day counts for your streak";
const at = (player, time) => player.page.clock.setFixedTime(time);

async function playDeal(player, hash) {
  await player.open(hash);
  await player.press("Start");
  await player.playCards();
}

async function isTitled(player, title) {
  await player.sees(title);
  await eventually.ok(async () => (await player.page.title()).startsWith(title), await player.page.title());
  await eventually.equal(() => player.page.getByRole("heading", { level: 1 }).textContent(), title);
}

visit("Auckland's play link opens in London, and counts there", { timezoneId: "Europe/London" }, async (player) => {
  await at(player, "2026-12-27T11:05:00Z");
  await player.open(`#/daily?check=${checksum("date", "2026-12-28")}&date=2026-12-28`);
  await isTitled(player, "The deal of 28 Dec 2026");
  await player.press("Start");
  await player.playCards();
  await hasCounted(player, "2026-12-28", 1);
  await player.open("#/daily?date=2026-12-27");
  await isTitled(player, "Today’s deal");
  await player.sees(COUNTS);
});

const CLOSING = { "Pacific/Kiritimati": "2027-01-02T12:00:00Z", "Asia/Kathmandu": "2027-01-02T18:15:00Z", "Pacific/Pago_Pago": "2027-01-03T11:00:00Z" };
for (const [timezoneId, closing] of Object.entries(CLOSING)) {
  visit(`a deal opens everywhere at once, and in ${timezoneId} closes at ${closing}`, { timezoneId }, async (player) => {
    for (const [time, standing] of [
      ["2026-12-31T09:59:00Z", "No such deal"],
      ["2026-12-31T10:00:00Z", COUNTS],
      [Date.parse(closing) - 60_000, COUNTS],
      [closing, "This is practice"],
    ]) {
      await at(player, time);
      await player.open("#/daily?date=2027-01-01");
      await player.sees(standing);
    }
  });
}

// With no zone of its own, the context lets the test move between them.
visit("a day skipped by crossing the date line is offered, and keeps the streak", { timezoneId: undefined }, async (player) => {
  const session = await player.page.context().newCDPSession(player.page);
  const land = async (timezoneId, time) => {
    await session.send("Emulation.setTimezoneOverride", { timezoneId });
    await at(player, time);
  };
  await land("America/Los_Angeles", "2026-12-27T12:00:00-08:00");
  await playDeal(player, "#/daily");
  await hasCounted(player, "2026-12-27", 1);

  await land("Australia/Sydney", "2026-12-29T07:00:00+11:00");
  await player.open();
  await player.sees("1-day streak");
  await player.link("Keep your streak: solve 28 Dec 2026").waitFor();
  await player.open("#/daily?date=2026-12-28&start=1");
  await player.playCards();
  await isTitled(player, "The deal of 28 Dec 2026");
  await hasCounted(player, "2026-12-28", 2);
  await player.press("More deals");
  await isTitled(player, "Today’s deal");
  assert.equal(await player.link(/^Solve \d/).count(), 0);
  await player.press("Start");
  await player.playCards();
  await hasCounted(player, "2026-12-29", 3);
});

visit("an unsolved puzzle keeps no day, and is offered until your next one ends", { timezoneId: "America/New_York" }, async (player) => {
  await at(player, "2026-12-24T12:00:00-05:00");
  await player.open("#/puzzle");
  await player.playPuzzle(9, 11, 7, 5);
  await at(player, "2026-12-25T08:00:00-05:00");
  await player.open("#/calendar");
  await player.link(/24 December: solved with 3 stars, counts for your streak/).waitFor();
  assert.doesNotMatch(await player.text("#app"), /missed|by midnight/);
  await player.link(/25 December: still open/).click();
  await player.playPuzzle(3, 5, 9, 11, 15);
  await player.sees("misses the goal");
  await at(player, "2026-12-26T23:59:00-05:00");
  await player.open();
  await player.sees("Solve yesterday’s puzzle by midnight");
  await player.link("Calendar").click();
  await player.link(/25 December: solve it to keep your streak/).waitFor();
  await at(player, "2026-12-27T00:00:00-05:00");
  await player.reload();
  await player.link(/25 December: not played/).waitFor();
  assert.deepEqual(await player.page.locator(".tallies .figure").allTextContents(), ["0", "1", "1", "0", "0"]);
});

const RETURN_EVENTS = {
  visibilitychange: () => document.dispatchEvent(new Event("visibilitychange", { bubbles: true })),
  pageshow: () => dispatchEvent(new PageTransitionEvent("pageshow", { persisted: true })),
  focus: () => dispatchEvent(new FocusEvent("focus")),
};
const [EVENING, MORNING] = ["2026-12-24T22:00:00Z", "2026-12-25T08:00:00Z"];

async function returnNextMorning(player, event) {
  await at(player, MORNING);
  await player.page.evaluate(RETURN_EVENTS[event]);
  await player.idle();
}

for (const event of Object.keys(RETURN_EVENTS)) {
  visit(`the daily page left open overnight has the new deal at ${event}`, async (player) => {
    await at(player, EVENING);
    await player.open("#/daily");
    await player.sees("Par is 5 hands");
    await returnNextMorning(player, event);
    await player.sees("Par is 3 hands");
    await player.press("Start");
    await player.playCards(0);
    await eventually.equal(async () => (await player.keys("parlour.daily.2026-12-25")).length, 1);
  });
}

visit("a result left open overnight is replaced by the new deal", async (player) => {
  await at(player, EVENING);
  await playDeal(player, "#/daily");
  await returnNextMorning(player, "pageshow");
  await player.sees(COUNTS);
  await isTitled(player, "Today’s deal");
});

const practice = (player) => player.page.getByText(/\bPractice\b/);

visit("a practice game says so, and overnight is replaced by the new deal", async (player) => {
  await at(player, EVENING);
  await player.open("#/daily?date=2026-12-01");
  await player.press("Start");
  await player.playCards(1);
  await player.sees(/\bPractice\b/);
  await isTitled(player, "The deal of 1 Dec 2026");
  const played = await player.transcript();
  await returnNextMorning(player, "visibilitychange");
  await player.sees(COUNTS);
  await player.press("Continue it");
  await eventually.equal(() => player.transcript(), played);
});

visit("a first try stays open overnight, under its own date", async (player) => {
  await at(player, EVENING);
  await player.open("#/daily");
  await player.press("Start");
  await player.playCards(1);
  await returnNextMorning(player, "focus");
  await eventually.equal(() => player.cards().count(), 12);
  assert.equal(await practice(player).count(), 0);
  await isTitled(player, "The deal of 24 Dec 2026");
  await player.playCards();
  await hasCounted(player, "2026-12-24", 1);
});

visit("every screen gives the same streak, which is a run, and offers a missed day while it can be made up", async (player) => {
  const agrees = async (days) => {
    for (const hash of ["#/", "#/history?game=daily", "#/daily?date=2026-12-23", "#/calendar"]) {
      await player.go(hash);
      await player.sees(new RegExp(`\\b${days}(-day streak| in your streak)`));
    }
    await player.sees(`${days} in your best streak`);
  };
  await at(player, "2026-12-23T12:00:00Z");
  await playDeal(player, "#/daily");
  await at(player, "2026-12-25T20:00:00Z");
  await player.open("#/puzzle");
  await player.playPuzzle(9, 15, 3, 11, 5);
  await player.link("Solve 24 Dec 2026").waitFor();
  await agrees(1);
  // An unfinished deal does not take the main button.
  await player.go("#/daily?date=2026-12-25&start=1");
  await player.playCards(0);
  await player.go("#/");
  await player.link(/^Keep your streak/).click();
  await player.playPuzzle(9, 11, 7, 5);
  await agrees(3);
});

visit("a first try left for the next day's is marked as open, and can be finished", async (player) => {
  await at(player, "2026-12-22T12:00:00Z");
  await player.open("#/daily?start=1");
  await player.playCards(1);
  await at(player, "2026-12-23T13:00:00Z");
  await player.open("#/daily?start=1");
  await player.sees("you can still finish it later");
  await player.press("Yes, start another");
  await player.playCards();
  await player.page.getByRole("img", { name: /22 December: still open/ }).waitFor();
  await player.openHistory();
  await player.page.getByRole("row", { name: "Not finished" }).getByRole("link").click();
  await player.playCards();
  await player.sees("2-day streak");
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
  await player.sees(COUNTS);
});

visit("a daily game counts for the day it began, across midnight, a clock change and zones", { timezoneId: "Europe/London" }, async (player) => {
  const at = (time) => player.page.clock.setFixedTime(new Date(time));
  const begin = async (time) => {
    await at(time);
    await player.open("#/daily?begin");
    await player.press("Start");
    await player.playCards(1);
  };
  await begin("2027-03-27T23:59:00Z");
  await at("2027-03-28T00:01:00Z");
  await player.reload();
  await player.playCards();
  await hasCounted(player, "2027-03-27", 1);

  // The clocks went forward that night, so this is the last minute of a day of 23 hours.
  await begin("2027-03-28T22:59:00Z");
  await player.playCards();
  await hasCounted(player, "2027-03-28", 2);
  const deal = await player.transcript();
  const results = async () => Object.entries(await player.stored()).filter(([key]) => key.startsWith("parlour.daily.")).sort();
  const counted = await results();

  // In London it is the 29th now. Further west it is still the 28th: the same deal, as practice.
  await at("2027-03-28T23:30:00Z");
  await player.press("More deals");
  await player.sees(COUNTS);
  const west = await player.page.context().browser().newContext({ timezoneId: "America/Los_Angeles", storageState: await player.page.context().storageState() });
  player.page = await west.newPage();
  await begin("2027-03-28T23:30:00Z");
  await player.playCards();
  await player.sees("That was practice");
  await eventually.equal(() => player.transcript(), deal);
  assert.deepEqual(await results(), counted);
  await player.press("More deals");

  // The 29th was missed, and the streak lasts until the 30th ends in Los Angeles.
  for (const [time, streaks] of [["2027-03-31T06:59:00Z", ["2-day streak"]], ["2027-03-31T07:00:00Z", []]]) {
    await at(time);
    await player.open();
    await eventually.deepEqual(async () => (await player.text("main")).match(/\d+-day streak/g) ?? [], streaks);
  }
  await west.close();
});

visit("the next day, the daily page has the new deal", { timezoneId: "UTC" }, async (player) => {
  const on = (day) => player.page.clock.setFixedTime(new Date(`2027-05-0${day}T12:00:00Z`));
  await on(1);
  await player.open("#/daily");
  await player.sees("Par is");
  await on(2);
  await player.page.evaluate(() => dispatchEvent(new FocusEvent("focus")));
  await player.idle();
  await player.sees("Par is");
  await player.press("Start");
  await player.playCards();
  await hasCounted(player, "2027-05-02", 1);

  await on(3);
  await player.open();
  await player.sees("1-day streak");
  await player.go("#/daily");
  await player.sees(COUNTS);

  // A first try is used up even if its game is deleted.
  const earlier = await gameIds(player);
  await player.press("Start");
  await player.playCards(1);
  const id = (await gameIds(player)).find((it) => !earlier.includes(it));
  await player.open(`#/replay?id=${id}`);
  await player.more();
  await player.press("Delete this game", "Yes, delete");
  await player.open("#/daily");
  await player.sees("This is practice");
});

for (const [locale, week, column] of [["en-US", "SMTWTFS", "3"], ["de-DE", "MTWTFSS", "2"]]) {
  visit(`the calendar's week starts as it does in ${locale}`, { locale }, async (player) => {
    await player.open("#/calendar");
    assert.equal(await player.page.locator("div.month").textContent(), week);
    assert.equal(await player.page.locator("ol.month li").first().evaluate((first) => getComputedStyle(first).gridColumnStart), column);
  });
}
