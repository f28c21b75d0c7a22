// A deal is open while its date is today anywhere on Earth, and the page follows the date.
import assert from "node:assert/strict";
import { eventually } from "./eventually.js";
import { visit } from "./harness.js";
import { checksum } from "./player.js";
import { hasCounted } from "./saved.js";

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
  await hasCounted(player, "2026-12-28", "1 day");
  await player.open("#/daily?date=2026-12-27");
  await isTitled(player, "Today’s deal");
  await player.sees("Your first try counts");
});

for (const timezoneId of ["Pacific/Kiritimati", "Asia/Kathmandu", "Pacific/Pago_Pago"]) {
  visit(`a deal opens and closes at the same moments in ${timezoneId}`, { timezoneId }, async (player) => {
    for (const [time, standing] of [
      ["2026-12-31T09:59:00Z", "No such deal"],
      ["2026-12-31T10:00:00Z", "Your first try counts"],
      ["2027-01-02T11:59:00Z", "Your first try counts"],
      ["2027-01-02T12:00:00Z", "This is practice"],
    ]) {
      await at(player, time);
      await player.open("#/daily?date=2027-01-01");
      await player.sees(standing);
    }
  });
}

// With no zone of its own, the context lets the test move between them.
visit("a day lost over the date line is offered, and keeps the streak", { timezoneId: undefined }, async (player) => {
  const session = await player.page.context().newCDPSession(player.page);
  const land = async (timezoneId, time) => {
    await session.send("Emulation.setTimezoneOverride", { timezoneId });
    await at(player, time);
  };
  await land("America/Los_Angeles", "2026-12-27T12:00:00-08:00");
  await playDeal(player, "#/daily");
  await hasCounted(player, "2026-12-27", "1 day");

  await land("Australia/Sydney", "2026-12-29T07:00:00+11:00");
  await player.open();
  await player.sees("1 day running");
  await player.open("#/daily");
  await player.link(/^Play the deal of/).click();
  await player.playCards();
  await isTitled(player, "The deal of 28 Dec 2026");
  await hasCounted(player, "2026-12-28", "2 days");
  await player.press("More deals");
  await isTitled(player, "Today’s deal");
  assert.equal(await player.link(/^Play the deal of/).count(), 0);
  await player.press("Start");
  await player.playCards();
  await hasCounted(player, "2026-12-29", "3 days");
});

visit("yesterday's deal is offered until it has closed everywhere", async (player) => {
  for (const [time, offers] of [["2026-12-25T11:59:00Z", 1], ["2026-12-25T12:00:00Z", 0]]) {
    await at(player, time);
    await player.open("#/daily");
    await player.sees("Par is");
    await eventually.equal(() => player.link(/^Play the deal of/).count(), offers, time);
  }
});

const LOOKS = {
  visibilitychange: () => document.dispatchEvent(new Event("visibilitychange", { bubbles: true })),
  pageshow: () => dispatchEvent(new PageTransitionEvent("pageshow", { persisted: true })),
  focus: () => dispatchEvent(new FocusEvent("focus")),
};
const [EVENING, MORNING] = ["2026-12-24T22:00:00Z", "2026-12-25T08:00:00Z"];

async function lookAgain(player, event) {
  await at(player, MORNING);
  await player.page.evaluate(LOOKS[event]);
  await player.idle();
}

for (const event of Object.keys(LOOKS)) {
  visit(`the daily page left open overnight has the new deal at ${event}`, async (player) => {
    await at(player, EVENING);
    await player.open("#/daily");
    await player.sees("Par is 5 hands");
    await lookAgain(player, event);
    await player.sees("Par is 3 hands");
    await player.press("Start");
    await player.playCards(0);
    await eventually.equal(async () => (await player.keys("parlour.daily.2026-12-25")).length, 1);
  });
}

visit("a result left open overnight makes way for the new deal", async (player) => {
  await at(player, EVENING);
  await playDeal(player, "#/daily");
  await lookAgain(player, "pageshow");
  await player.sees("Your first try counts");
  await isTitled(player, "Today’s deal");
});

const practice = (player) => player.page.getByText(/\bPractice\b/);

visit("a practice game says so, and overnight makes way for the new deal", async (player) => {
  await at(player, EVENING);
  await player.open("#/daily?date=2026-12-01");
  await player.press("Start");
  await player.playCards(1);
  await player.sees(/\bPractice\b/);
  await isTitled(player, "The deal of 1 Dec 2026");
  const played = await player.transcript();
  await lookAgain(player, "visibilitychange");
  await player.sees("Your first try counts");
  await player.press("Continue it");
  await eventually.equal(() => player.transcript(), played);
});

visit("a first try stays on its table overnight, under its own date", async (player) => {
  await at(player, EVENING);
  await player.open("#/daily");
  await player.press("Start");
  await player.playCards(1);
  await lookAgain(player, "focus");
  await eventually.equal(() => player.cards().count(), 12);
  assert.equal(await practice(player).count(), 0);
  await isTitled(player, "The deal of 24 Dec 2026");
  await player.playCards();
  await hasCounted(player, "2026-12-24", "1 day");
});

visit("every screen gives the same streak, and offers a missed day while it can be made up", async (player) => {
  const agrees = async (days) => {
    for (const hash of ["#/", "#/history?game=daily", "#/daily?date=2026-12-22"]) {
      await player.open(hash);
      await player.sees(new RegExp(`\\b${days} days running`));
    }
  };
  await at(player, "2026-12-22T12:00:00Z");
  await playDeal(player, "#/daily");
  await at(player, "2026-12-24T08:00:00Z");
  await playDeal(player, "#/daily?date=2026-12-24");
  await player.sees("You missed a day");
  await agrees(2);
  await player.open();
  await player.link(/^Keep your streak/).click();
  await player.playCards();
  await agrees(3);
});

visit("a first try left for the next day's is marked as open, and can be finished", async (player) => {
  await at(player, "2026-12-22T12:00:00Z");
  await player.open("#/daily?start=1");
  await player.playCards(1);
  await at(player, "2026-12-23T13:00:00Z");
  await player.open("#/daily?start=1");
  await player.sees("Your first try stays open");
  await player.press("Yes, start another");
  await player.playCards();
  await player.page.getByRole("img", { name: /22 December: first try still open/ }).waitFor();
  await player.openHistory();
  await player.page.getByRole("row", { name: "Still open" }).getByRole("link").click();
  await player.playCards();
  await player.sees("2 days running");
});
