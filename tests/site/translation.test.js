// The site keeps working when the browser translates it.
import assert from "node:assert/strict";
import { eventually } from "./eventually.js";
import { visit } from "./harness.js";

/** Does to the app's text, now and as it changes, what Chrome's translation does. */
function translate(swap) {
  const run = () => {
    const walker = document.createTreeWalker(document.getElementById("app"), NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) if (!walker.currentNode.parentElement.closest("font")) texts.push(walker.currentNode);
    for (const text of texts) {
      const font = document.createElement("font");
      font.append(Object.assign(document.createElement("font"), { textContent: text.data }));
      if (swap === "replace") text.replaceWith(font);
      else text.parentNode.insertBefore(font, text).parentNode.removeChild(text);
    }
  };
  run();
  new MutationObserver(() => setTimeout(run)).observe(document.body, { childList: true, subtree: true });
}

for (const swap of ["replace", "insert and remove"]) {
  visit(`a translated page plays on with live figures (${swap})`, async (player) => {
    const plain = await player.anotherTab();
    const play = async (who, between) => {
      const seen = [];
      await who.startPointMatch("seed=3");
      await between();
      for (const name of ["25", "Place bet", "Roll", "Roll", "Another game", "No bet", "Quit game", "Finish"]) {
        await who.press(name);
        seen.push(await who.text(".stage"));
      }
      return seen;
    };
    // Only the first game shows tips.
    await plain.startPointMatch();
    await plain.press("No bet", "Quit game", "Finish");
    const expected = await play(plain, () => {});
    assert.deepEqual(await play(player, () => player.page.evaluate(translate, swap)), expected);
    await eventually.ok(async () => (await player.page.locator("#app font").count()) > 20);
  });
}
