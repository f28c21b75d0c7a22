// What people type and press is read as they meant it, in any script and on any keyboard.
import assert from "node:assert/strict";
import { eventually } from "./eventually.js";
import { START, visit } from "./harness.js";
import { records, wipe } from "./saved.js";

const ZEROS = { "full-width": 0xff10, Persian: 0x6f0, "Arabic-Indic": 0x660, Devanagari: 0x966, Thai: 0xe50, "mathematical monospace": 0x1d7f6 };
for (const [script, zero] of Object.entries(ZEROS)) {
  visit(`${script} digits are digits in every field`, async (player) => {
    const written = (text) => text.replace(/\d/g, (digit) => String.fromCodePoint(zero + Number(digit)));
    const fill = async (fields) => {
      for (const [name, text] of Object.entries(fields)) await player.field(name).fill(written(text));
    };
    await player.open("#/caesar?name=Kled");
    await fill({ Seed: "123", Dice: "2x4" });
    await player.press("Start");
    await eventually.deepEqual(() => records(player), ["1.c.123.2x4..Kled"]);
    await player.startPointMatch(`seed=${written("90")}`);
    await player.bet(written("15"));
    await player.sees("$15 bet");
    await player.setUpHighCard("mode=classic");
    await fill({ Seed: "678", Players: "5", Rounds: "10" });
    await player.press("Start");
    await eventually.match(async () => (await records(player)).join(" "), /\.h\.678\.5\.10\..*\.p\.90\./);
    await player.open(`#/daily?date=${written("2026-12-01")}`);
    await player.sees("The deal of 1 Dec 2026");
  });
}

const isRefused = async (player, name) => (await player.field(name).getAttribute("aria-invalid")) === "true";

visit("numerals that are not decimal digits are still refused", async (player) => {
  for (const seed of ["1²", "①", "四", "Ⅳ", "½"]) {
    await player.open(`#/caesar?seed=${seed}`);
    await eventually.ok(() => isRefused(player, "Seed"), seed);
  }
});

visit("a joiner between letters is part of a name, and is not counted", async (player) => {
  for (const name of ["علی\u200cرضا", "ශ්\u200dරීමා", "abcd\u200cefgh"]) {
    await wipe(player);
    await player.open("#/caesar?seed=123");
    await player.field("Name").fill(name);
    await player.press("Start");
    await eventually.deepEqual(() => records(player), [`1.c.123.3x3..${name}`]);
    await player.press("Skip to end");
    const watch = new URL(await player.link("Watch this game").getAttribute("href")).hash;
    assert.ok((await player.replayed(watch)).includes(`${name} rolled`));
  }
  for (const name of ["\u200cab", "a\u200d", "\u200c\u200d", "abcd\u200cefghi"]) {
    await player.open(`#/caesar?name=${encodeURIComponent(name)}`);
    await eventually.ok(() => isRefused(player, "Name"), JSON.stringify(name));
  }
});

visit("a bet with a decimal comma is refused rather than multiplied", async (player) => {
  await player.startPointMatch("seed=3");
  const before = await records(player);
  for (const bet of ["0,015", "$0,050", "00,005", "0,000,015"]) {
    await player.bet(bet);
    assert.deepEqual(await records(player), before, bet);
    await eventually.ok(() => isRefused(player, "Bet"), bet);
  }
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

async function playBets(player, query, ...bets) {
  await player.startPointMatch(query);
  for (const bet of bets) {
    await player.bet(bet);
    await player.rollOut();
    await player.press("Another game");
  }
}

visit("a last bet that is now too large is not offered as all in", async (player) => {
  await playBets(player, "seed=3", "30");
  await eventually.equal(() => player.field("Bet").inputValue(), "");
  await player.page.keyboard.type("5");
  await player.pressEnter();
  await player.sees(/^\$5 bet/);
});

visit("the first digit typed replaces the offered bet", async (player) => {
  await playBets(player, "seed=3", "10");
  await eventually.equal(() => player.field("Bet").inputValue(), "$10");
  await player.page.keyboard.type("25");
  await eventually.equal(() => player.field("Bet").inputValue(), "25");
  await player.pressEnter();
  await player.sees(/^\$25 bet/);
});

visit("the first chip replaces the offered bet, and the next adds to it", async (player) => {
  await playBets(player, "seed=3", "20");
  await player.press("5");
  await eventually.equal(() => player.field("Bet").inputValue(), "$5");
  await player.press("25");
  await eventually.equal(() => player.field("Bet").inputValue(), "$30");
});

visit("Enter takes a hint of no bet", async (player) => {
  await playBets(player, "seed=4&mode=challenge", "15", "35", "60", "45", "25");
  await player.press("Hint", "Show the hint");
  await player.sees("Play without a bet");
  await eventually.equal(() => player.field("Bet").inputValue(), "$0");
  await player.pressEnter();
  await eventually.match(() => player.transcript(), /Game 6: no bet\n$/);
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
  visit(`no key reaches the table under “${question}”`, async (player) => {
    await ask(player);
    const before = await records(player);
    await player.page.getByRole("dialog").getByText(question).click();
    for (const key of ["q", "h", "Enter"]) await player.page.keyboard.press(key);
    await player.idle();
    assert.deepEqual(await records(player), before);
  });
}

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
