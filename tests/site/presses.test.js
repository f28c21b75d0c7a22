// Stray, fast, double and held presses: a deliberate press counts, and one meant for the screen before does not.
import assert from "node:assert/strict";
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
  await press(500, 1000);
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
  await player.sees("46 mod 26");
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
    while (!document.querySelector(".stage").textContent.includes("Place bet")) await nextRender();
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
  await player.link("Replay").click();
  await pressInOneFrame(player, "Step", "Step", "Step", "Back");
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
