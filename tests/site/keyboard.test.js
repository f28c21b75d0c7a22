// Playing by keyboard: focus, shortcuts and keyboard layouts.
import assert from "node:assert/strict";
import { eventually } from "./eventually.js";
import { visit } from "./harness.js";
import { records } from "./saved.js";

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

/** Presses the key at the place `code`, which on this layout writes `key`. */
async function pressKeyAt(player, key, code) {
  await player.page.evaluate((init) => document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { bubbles: true, cancelable: true, ...init })), { key, code });
  await player.idle();
}

visit("Q quits on every layout, and a key that writes another Latin letter does not", async (player) => {
  await player.startPointMatch("seed=3");
  await player.bet("5");
  const layouts = [
    ["AZERTY's A", "a", "KeyQ", false],
    ["AZERTY", "q", "KeyA", true],
    ["Dvorak", "q", "KeyX", true],
    ["Russian", "й", "KeyQ", true],
    ["Russian, with Caps Lock", "Й", "KeyQ", true],
    ["Persian", "ض", "KeyQ", true],
  ];
  for (const [layout, key, code, quits] of layouts) {
    await pressKeyAt(player, key, code);
    await eventually.equal(() => player.button("Yes, quit").isVisible(), quits, layout);
    if (quits) await player.press("Cancel");
  }
});

visit("the menu's digits work on a French keyboard, and H on a Greek one", async (player) => {
  for (const [key, code, next] of [["é", "Digit2", player.button("Continue as guest")], ["&", "Digit1", player.field("First name")]]) {
    await player.open("#/high-card?seed=1");
    await player.button("Play").waitFor();
    await pressKeyAt(player, key, code);
    await eventually.ok(() => next.isVisible(), code);
  }
  await player.startHighCard("seed=7&mode=tactics");
  await player.playCards(0);
  await pressKeyAt(player, "η", "KeyH");
  await eventually.ok(() => player.button("Show the hint").isVisible());
});

const QUESTIONS = {
  async "Quit this game?"(player) {
    await player.startPointMatch("seed=3");
    await player.bet("15");
    await player.press("Quit game");
  },
  async "Give up the Challenge?"(player) {
    await player.startPointMatch("seed=4&mode=challenge");
    await player.bet("15");
    await player.press("Roll", "Finish");
  },
};
for (const [question, ask] of Object.entries(QUESTIONS)) {
  visit(`keys do not reach the game behind “${question}”`, async (player) => {
    await ask(player);
    const before = await records(player);
    await player.page.getByRole("dialog").getByText(question).click();
    for (const key of ["q", "h", "Enter"]) await player.page.keyboard.press(key);
    await player.idle();
    assert.deepEqual(await records(player), before);
  });
}
