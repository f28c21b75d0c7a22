// The hazards of input. That of a biased shuffle is tested in tests/native/uniformity.rs.
import assert from "node:assert/strict";
import { eventually } from "./eventually.js";
import { visit } from "./harness.js";
import { gameIds, hasCounted } from "./saved.js";

visit("shortcuts leave modifiers, typing and composing alone", async (player) => {
  const { page } = player;
  await player.startPointMatch();
  await player.field("Bet").pressSequentially("qh1");
  await eventually.equal(() => player.field("Bet").inputValue(), "qh1");
  await player.press("No bet");
  const swallowed = (init) => page.evaluate((key) => !document.body.dispatchEvent(new KeyboardEvent("keydown", { bubbles: true, cancelable: true, ...key })), init);
  for (const key of [{ key: "r", ctrlKey: true }, { key: "q", metaKey: true }, { key: "q", altKey: true }, { key: "q", isComposing: true }, { key: "Enter", isComposing: true }]) {
    assert.equal(await swallowed(key), false);
  }
  await player.sees("Your roll");
  assert.equal(await swallowed({ key: "q" }), true);
  await player.sees("You quit the game");

  await player.prefer({ switches: "o" });
  await player.open("#/high-card");
  await player.button("Play").waitFor();
  assert.equal(await swallowed({ key: "3" }), false);
});

visit("a held key does not run through a result", async (player) => {
  await player.startPointMatch("seed=42");
  await player.press("No bet");
  for (let repeat = 0; repeat < 20; repeat++) await player.page.keyboard.down("Enter");
  await player.sees("Roll 1 decided it");
  assert.equal(await player.focused(), "Another game");
});

visit("a double click does not run into the next game, bet or card", { viewport: { width: 375, height: 667 } }, async (player) => {
  await player.startPointMatch("seed=42");
  await player.bet("5");
  await player.button("Roll").dblclick();
  await player.button("Another game").dblclick();
  await player.button("Place bet").waitFor();
  assert.doesNotMatch(await player.transcript(), /Game 2/);

  await player.startHighCard("seed=7&players=2&mode=tactics");
  await player.playCards(0);
  await player.cards().last().dblclick();
  await player.playCards(0);
  assert.equal(await player.page.locator(".hand button").count(), 25);
});

visit("every game can be finished by keyboard, with the focus always on the next step", async (player) => {
  const { keyboard } = player.page;
  const hasFocus = (control) => control.and(player.page.locator(":focus")).waitFor();
  const enterUntil = async (last, allowed, afterEach) => {
    for (let focus; (focus = await player.focused()) !== last; await afterEach?.()) {
      assert.match(focus, allowed);
      await player.pressEnter();
    }
  };
  await player.open("#/caesar");
  await hasFocus(player.field("Seed"));
  await keyboard.type("123");
  await keyboard.press("Tab");
  await keyboard.press("Tab");
  await keyboard.type("Kled\n");
  await player.sees("Your roll");
  await enterUntil("Play again", /^Roll$/);

  await player.open("#/point-match?seed=3");
  await hasFocus(player.button("Start"));
  await player.pressEnter();
  await hasFocus(player.field("Bet"));
  await keyboard.type("15");
  await player.pressEnter();
  await player.sees("$15 bet");
  await keyboard.press("q");
  await player.sees("Quit this game?");
  await eventually.equal(() => player.focused(), "Cancel");
  await keyboard.press("Escape");
  await enterUntil("Another game", /^Roll$/);
  await keyboard.press("Tab");
  await player.pressEnter();
  await eventually.equal(() => player.focused(), "Play again");

  for (const mode of ["classic", "tactics"]) {
    await player.open(`#/high-card?seed=1&players=9&rounds=2&mode=${mode}`);
    await player.button("Play").waitFor();
    await keyboard.press("2");
    await hasFocus(player.button("Continue as guest"));
    await enterUntil("Start", /^Continue as guest$/);
    await player.pressEnter();
    if (mode === "classic") {
      await hasFocus(player.button("Turn up"));
      await enterUntil("Back to the menu", /^Turn up$/);
    } else {
      const yourTurn = () => player.playCards(0);
      await yourTurn();
      await keyboard.press("ArrowRight");
      await eventually.equal(() => player.focused(), await player.page.locator(".hand button").nth(1).getAttribute("aria-label"));
      await enterUntil("Back to the menu", / of /, yourTurn);
    }
    await player.pressEnter();
    await eventually.equal(() => player.focused(), "Play");
  }
});

visit("moving the focus among a phone's controls leaves the table in view", { viewport: { width: 375, height: 667 } }, async (player) => {
  const scrolledAfter = async (...keys) => {
    for (const key of keys) await player.page.keyboard.press(key);
    return player.page.evaluate(() => scrollY);
  };
  await player.startCaesar();
  assert.equal(await scrolledAfter("Tab", "Shift+Tab"), 0);
  await player.startHighCard("seed=7&players=4&mode=tactics");
  await player.playCards(0);
  assert.equal(await scrolledAfter(...Array(12).fill("ArrowRight"), "Tab"), 0);
});

visit("on a slow device, keys pressed before the page has caught up are not lost", async (player) => {
  const { page } = player;
  await player.open("#/point-match?seed=3");
  // Yew takes a break after any render that the clock says was slow.
  await page.evaluate(() => {
    const { now } = Date;
    let drift = 0;
    Date.now = () => now() + (drift += 20);
  });
  await page.evaluate(async () => {
    const nextRender = () => new Promise((changed) => {
      new MutationObserver(changed).observe(document.body, { subtree: true, childList: true, characterData: true, attributes: true });
    });
    document.activeElement.click();
    while (!document.querySelector(".stage input")) await nextRender();
    document.execCommand("insertText", false, "5");
    await nextRender();
    document.execCommand("insertText", false, "0");
    document.activeElement.form.requestSubmit();
  });
  await player.sees("$50 bet");
  assert.equal(await player.focused(), "Roll");
});

visit("hidden cards are not in the page, and each event is told once", async (player) => {
  const cardsIn = async (selector) => new Set((await player.page.locator(selector).innerHTML()).toLowerCase().match(/\w+ of (clubs|diamonds|hearts|spades)/g));
  await player.startHighCard("seed=7&players=4");
  assert.equal((await cardsIn("#app")).size, 0);
  assert.equal(await player.page.locator("#app .card").count(), 0);
  await player.press("Turn up");
  await eventually.equal(async () => (await cardsIn("#app")).size, 4);
  const told = await player.page.getByRole("log").textContent();
  assert.deepEqual([told.match(/ plays? the /g).length, told.match(/ the hand with /g).length], [4, 1]);

  await player.startHighCard("seed=7&players=4&mode=tactics");
  await player.press("Yes, start another");
  await player.playCards(1);
  assert.doesNotMatch(await player.transcript(), /shuffled/);
  const played = await player.page.locator(".still-out .gone").count();
  await eventually.equal(async () => (await cardsIn("#app")).size, 12 + played);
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
  await player.link("Watch this game").click();
  await player.button("Step").waitFor();
  await eventually.match(() => player.transcript(), /^Players: Computer1, <b>x<\/b> a&b=c\n/);
  await player.link("Scoreboard").click();
  assert.match((await player.download("Download scoreboard.txt")).text, /\n<b>x<\/b> a&b=c +\u2068שלום\u2069 +\u2068مصر\u2069 +14/);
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
  await hasCounted(player, "2027-03-27", "1 day");

  // The clocks went forward that night, so this is the last minute of a day of 23 hours.
  await begin("2027-03-28T22:59:00Z");
  await player.playCards();
  await hasCounted(player, "2027-03-28", "2 days");
  const deal = await player.transcript();
  const results = async () => Object.entries(await player.stored()).filter(([key]) => key.startsWith("parlour.daily.")).sort();
  const counted = await results();

  // In London it is the 29th now. Further west it is still the 28th: the same deal, as practice.
  await at("2027-03-28T23:30:00Z");
  await player.press("More deals");
  await player.sees("Your first try counts");
  const west = await player.page.context().browser().newContext({ timezoneId: "America/Los_Angeles", storageState: await player.page.context().storageState() });
  player.page = await west.newPage();
  await begin("2027-03-28T23:30:00Z");
  await player.playCards();
  await player.sees("That was practice");
  await eventually.equal(() => player.transcript(), deal);
  assert.deepEqual(await results(), counted);
  await player.press("More deals");

  // The 29th was missed, and the streak lasts for as long as it can still be played somewhere.
  for (const [time, streaks] of [["2027-03-30T11:59:00Z", ["2 days running"]], ["2027-03-30T12:00:00Z", []]]) {
    await at(time);
    await player.open();
    await eventually.deepEqual(async () => (await player.text("main")).match(/\d+ days? running/g) ?? [], streaks);
  }
  await west.close();
});

visit("the morning after, the daily page deals the new day's cards", { timezoneId: "UTC" }, async (player) => {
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
  await hasCounted(player, "2027-05-02", "1 day");

  await on(3);
  await player.open();
  await player.sees("1 day running");
  await player.go("#/daily");
  await player.sees("Your first try counts");

  // A first try that is deleted has still been had.
  const earlier = await gameIds(player);
  await player.press("Start");
  await player.playCards(1);
  const id = (await gameIds(player)).find((it) => !earlier.includes(it));
  await player.open(`#/replay?id=${id}`);
  await player.press("Delete this game", "Yes, delete");
  await player.open("#/daily");
  await player.sees("This is practice");
});
