// Stray, fast, double and held presses: a deliberate press counts, and one meant for the screen before does not.
import assert from "node:assert/strict";
import { setTimeout } from "node:timers/promises";
import { eventually } from "./eventually.js";
import { PHONE, START, visit } from "./harness.js";
import { gameIds, records } from "./saved.js";

visit("a second press shows nobody's cards, and plays none", { pace: "normal" }, async (player) => {
  const { clock, keyboard } = player.page;
  const press = async (...waits) => {
    for (const wait of waits) {
      await keyboard.press("Enter");
      await clock.runFor(wait);
    }
  };
  await clock.install({ time: START });
  await player.open("#/high-card?friend=Ann&players=2&seed=7&start=1");
  await player.button("Show my cards").waitFor();
  await clock.pauseAt(START + 3_600_000);
  await press(350, 1000);
  assert.equal(await player.cards().count(), 26);
  await press(500, 500, 1000);
  assert.equal((await player.cardsInPage()).size, 1);
});

/** Taps the middle of the button called `name`, and then that place again, half a second apart. */
async function tapOn(player, name, times, afterEach = () => {}) {
  const { clock, mouse } = player.page;
  const { x, y, width, height } = await player.button(name).boundingBox();
  for (let tap = 0; tap < times; tap++) {
    await mouse.click(x + width / 2, y + height / 2);
    await clock.runFor(100);
    await afterEach();
    await clock.runFor(400);
  }
}

visit("tapping on where Roll was spends no game", { ...PHONE, pace: "normal" }, async (player) => {
  await player.page.clock.install({ time: START });
  await player.startPointMatch("seed=1&mode=challenge");
  await player.bet("25");
  await player.page.clock.pauseAt(START + 3_600_000);
  await tapOn(player, "Roll", 4);
  assert.deepEqual((await records(player)).map((record) => record.match(/\d+b/g)), [["5b"]]);
});

visit("a press every half second shows every round, and stops at the ending", { ...PHONE, pace: "normal" }, async (player) => {
  await player.page.clock.install({ time: START });
  await player.startCaesar();
  await player.page.clock.pauseAt(START + 3_600_000);
  const seen = new Set();
  await tapOn(player, "Roll", 16, async () => seen.add((await player.text(".board")).match(/^(Round \d+)[^]*Bob rolled/)?.[1]));
  seen.delete(undefined);
  assert.equal(seen.size, 12);
  await player.sees("rolled 46 in all");
  assert.equal((await gameIds(player)).length, 1);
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
    while (!document.querySelector("#bet")) await nextRender();
    document.execCommand("insertText", false, "5");
    await nextRender();
    document.execCommand("insertText", false, "0");
    document.activeElement.form.requestSubmit();
  });
  await player.sees("$50 bet");
  assert.equal(await player.focused(), "Roll");
});

visit("Finish round, while a round's last hand is being shown, finishes that round only", { pace: "normal" }, async (player) => {
  const { clock } = player.page;
  const press = async (name, wait) => {
    await player.button(name).click();
    await clock.runFor(wait);
  };
  await clock.install({ time: START });
  await player.startHighCard("seed=1&players=26&rounds=3");
  await clock.pauseAt(START + 3_600_000);
  await press("Turn up", 10_000);
  await press("Turn up", 200);
  const oneRound = await records(player);
  await press("Finish round", 10_000);
  assert.deepEqual(await records(player), oneRound);
  await press("Finish round", 10_000);
  assert.notDeepEqual(await records(player), oneRound);
});

for (const pointerType of ["mouse", ""]) {
  visit(`a double tap is one tap when its clicks say “${pointerType}”, as on iOS`, { hasTouch: true }, async (player) => {
    await player.startPointMatch("seed=42");
    await player.bet("5");
    // The first tap must not be taken for the second half of the bet's.
    await player.page.waitForTimeout(600);
    // Events are stamped when they are made, so these taps are as close on a slow machine.
    const taps = await player.page.evaluateHandle((type) => {
      const place = { bubbles: true, cancelable: true, clientX: 100, clientY: 100 };
      const touch = (name) => new PointerEvent(name, { ...place, pointerType: "touch" });
      const click = () => new (type ? PointerEvent : MouseEvent)("click", { ...place, detail: 1, pointerType: type });
      return [1, 2].map(() => [touch("pointerdown"), touch("pointerup"), click()]);
    }, pointerType);
    for (const name of ["Roll", "Another game"]) {
      await player.button(name).evaluate((button, left) => left.shift().forEach((event) => button.dispatchEvent(event)), taps);
      await player.idle();
    }
    assert.ok(await player.button("Another game").isVisible());
  });
}

/** Presses each of the buttons with these `names` as soon as the press before has changed the page. */
async function pressInOneFrame(player, ...names) {
  const buttons = await Promise.all(names.map((name) => player.button(name).elementHandle()));
  await player.page.evaluate(async (all) => {
    for (const button of all) {
      const rendered = new Promise((changed) => {
        new MutationObserver(changed).observe(document.body, { subtree: true, childList: true, characterData: true });
      });
      button.click();
      await rendered;
    }
  }, buttons);
}

visit("two presses within a frame both count", async (player) => {
  await player.startCaesar();
  // Yew takes a break after any render that the clock says was slow.
  await player.page.evaluate(() => {
    let time = Date.now();
    Date.now = () => (time += 100);
  });
  await pressInOneFrame(player, "Roll", "Roll");
  await player.sees("Round 2");
  await player.press("Skip to end");
  await player.link("Watch again").click();
  await pressInOneFrame(player, "Forward", "Forward", "Forward", "Back");
  await player.sees("move 2 of");
});

visit("the end of a round of Tactics can be hurried", async (player) => {
  const { page } = player;
  await player.startHighCard("seed=7&players=13&rounds=2&mode=tactics&level=steady");
  await player.playCards(3);
  await player.prefer({ pace: "normal" });
  await page.clock.install({ time: START });
  await player.open("#/high-card");
  await player.playCards(0);
  await page.clock.pauseAt(START + 3_600_000);
  // Both presses come well within the pause at the end of a round.
  for (const next of [player.button("Skip ahead"), page.getByRole("group", { name: "Your cards" }).getByRole("button").first()]) {
    await page.keyboard.press("Enter");
    await page.clock.runFor(300);
    await next.and(page.locator(":focus")).waitFor();
  }
  await player.sees("Round 2 of 2");
});

const TOUCH = { ...PHONE, hasTouch: true, isMobile: true };

/** Touches the middle of `target`, and then that spot again, `count` times in all at `rate` taps a second. */
async function keepTapping(player, target, rate, count) {
  const session = await player.page.context().newCDPSession(player.page);
  const { x, y, width, height } = await target.boundingBox();
  const begin = Date.now();
  for (let tap = 0; tap < count; tap++) {
    // Each touch carries its own time, so a busy machine does not stretch the run.
    const time = begin + (tap * 1000) / rate;
    await setTimeout(Math.max(0, time - Date.now()));
    await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x: x + width / 2, y: y + height / 2 }], timestamp: time / 1000 });
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp: (time + 30) / 1000 });
  }
}

for (const [rate, pace] of [[2, "normal"], [4, "normal"], [8, "brisk"], [4, "instant"]]) {
  visit(`${rate} taps a second at the ${pace} pace make every roll, and stake no second bet`, { ...TOUCH, pace }, async (player) => {
    await player.startPointMatch("seed=3");
    await player.field("Bet").fill("15");
    await player.field("Bet").blur();
    await keepTapping(player, player.button("Place bet"), rate, 3 * rate + 2);
    await player.button("Another game").waitFor();
    assert.deepEqual(await records(player), ["1.p.3.classic.3b4-."]);
    await player.button("Another game").tap();
    await player.button("Place bet").waitFor();
  });
}

visit("at the instant pace an ending stays while the taps go on", TOUCH, async (player) => {
  await player.startCaesar();
  await keepTapping(player, player.button("Roll"), 6, 22);
  await player.sees("You lose");
  assert.equal((await gameIds(player)).length, 1);
});

visit("quick taps on two chips both count, even if the browser calls them a double tap", TOUCH, async (player) => {
  await player.startPointMatch();
  await player.page.evaluate(() => Object.defineProperty(UIEvent.prototype, "detail", { value: 2 }));
  for (const chip of ["25", "5"]) await player.button(chip).tap();
  await player.sees("A win adds $90");
});

visit("H asks for a hint from the bet field, and a chip that becomes disabled passes the focus on", async (player) => {
  await player.startPointMatch("seed=1&mode=challenge");
  await player.field("Bet").press("h");
  await player.sees("Take a hint?");
  assert.doesNotMatch(await player.text("dialog[open]"), /scoreboard/);
  await player.press("Cancel");
  assert.equal(await player.field("Bet").inputValue(), "");
  for (let chips = 0; chips < 2; chips++) await player.button("25").press("Space");
  await player.field("Bet").and(player.page.locator(":focus")).waitFor();
});

visit("while a bet is typed on a phone, nothing moves, and a button for it is above the keyboard", TOUCH, async (player) => {
  const boxes = () => Promise.all([player.field("Bet"), ...["Clear", "All in", "Place bet"].map(player.button)].map((it) => it.boundingBox()));
  await player.startPointMatch();
  await player.field("Bet").blur();
  const before = await boxes();
  await player.field("Bet").tap();
  await player.page.keyboard.type("20");
  assert.deepEqual(await boxes(), before);
  await player.button("Clear").tap();
  await eventually.equal(() => player.field("Bet").inputValue(), "");
  await player.field("Bet").tap();
  await player.page.keyboard.type("15");
  const [field, button] = [before[0], await player.button("Bet this").boundingBox()];
  assert.ok(button.y < field.y + field.height + 8, JSON.stringify([field, button]));
  await player.button("Bet this").tap();
  await player.sees("$15 bet");
});

/** Lists, in `window.presses`, how long each decision had been on screen when a touch on it began, and whether it acted. */
function watchDecisions() {
  let [known, value, since, began] = [];
  window.presses = [];
  new MutationObserver(() => {
    const now = document.querySelector("[data-decision]");
    if (now !== known || now?.dataset.decision !== value) [known, value, since] = [now, now?.dataset.decision, performance.now()];
  }).observe(document, { subtree: true, childList: true, attributeFilter: ["data-decision"] });
  addEventListener("pointerdown", (event) => (began = event.timeStamp), true);
  addEventListener("click", (event) => {
    if (event.target.closest("button")?.closest("[data-decision]")) window.presses.push({ age: began - since, event });
  }, true);
}

/** Checks that no press acted on a decision too new to be seen, and that tapping made no wait longer. Returns how many acted. */
async function checkPresses(player) {
  const presses = await player.page.evaluate(() => window.presses.map(({ age, event }) => ({ age, acted: !event.defaultPrevented })));
  assert.deepEqual(presses.filter(({ age, acted }) => (acted ? age < 250 : age > 550)), []);
  return presses.filter(({ acted }) => acted).length;
}

const CARD_TABLES = {
  "Prizes": ["#/prizes?table=1&seed=10&start=1", "normal"],
  "Tactics": ["#/high-card?mode=tactics&level=casual&players=4&seed=7&start=1", "brisk"],
  "today's deal": ["#/daily?start=1", "instant"],
};
for (const [table, [hash, pace]] of Object.entries(CARD_TABLES)) {
  visit(`in ${table}, 2 to 8 taps a second play no card before it can be seen`, { ...TOUCH, pace }, async (player) => {
    const hand = player.page.locator(".hand > *");
    await player.page.addInitScript(watchDecisions);
    await player.open(hash);
    await player.playCards(0);
    // Each burst begins at another moment of a hand.
    for (const rate of [8, 2, 5, 3]) await keepTapping(player, hand.nth(2), rate, rate + 1);
    await player.playCards(0);
    const played = await checkPresses(player);
    assert.ok(played > 1, `${played} cards`);
    assert.equal(await hand.count(), 13 - played);
  });
}

visit("taps that close a sheet or begin another game play no card, and a hint can be asked for early", { ...TOUCH, pace: "brisk" }, async (player) => {
  const hand = player.page.locator(".hand > *");
  await player.page.addInitScript(watchDecisions);
  await player.open("#/high-card?mode=tactics&level=casual&players=13&seed=7&start=1");
  await player.playCards(0);
  await player.press("Cards left");
  await player.button("Close").waitFor();
  await keepTapping(player, hand.last(), 1, 1);
  await player.button("Close").waitFor({ state: "hidden" });
  assert.equal(await hand.count(), 4);
  // The lowest card loses, so the computers are playing when Hint is pressed.
  await player.cards().first().dispatchEvent("click");
  await player.button("Hint").dispatchEvent("click");
  await player.press("Show the hint");
  await player.sees("Play the");
  await player.playCards();
  await player.page.evaluate(() => (window.presses = []));
  await player.button("Play again").click({ trial: true });
  await keepTapping(player, player.button("Play again"), 6, 3);
  await player.playCards(0);
  assert.equal(await checkPresses(player), 0);
  assert.equal(await hand.count(), 4);
});

visit("Place bet is accepted when it is pressed every 600 ms", TOUCH, async (player) => {
  await player.startPointMatch("seed=42");
  await player.bet("5");
  await player.rollOut();
  await player.button("Another game").tap();
  await keepTapping(player, player.button("Place bet"), 1000 / 600, 2);
  await eventually.match(() => player.transcript(), /Game 2/);
});

for (const rate of [4, 8]) {
  visit(`at ${rate} taps a second, a double tap finishes one round, and a burst plays one card of a puzzle`, TOUCH, async (player) => {
    await player.open("#/high-card?seed=1&players=26&rounds=5&mode=classic&start=1");
    await player.button("Finish round").click({ trial: true });
    await keepTapping(player, player.button("Finish round"), rate, 2);
    await eventually.deepEqual(async () => (await player.transcript()).match(/At round \d/g), ["At round 1"]);
    await player.go("#/puzzle?number=1");
    await keepTapping(player, player.button("Card 5"), rate, rate);
    await eventually.deepEqual(() => player.puzzleCards().allTextContents(), ["3", "8"]);
  });
}
