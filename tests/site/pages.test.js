// The hazards of a static page, one test each, and the weight of a first visit.
import assert from "node:assert/strict";
import { eventually } from "./eventually.js";
import { visit } from "./harness.js";
import { built } from "./server.js";

// Just above what docs/figures.md reports, so that any growth is noticed.
const MOST_BYTES_TO_PLAY = 470_000;
const MOST_BYTES = 490_000;
const OFFLINE = { serviceWorkers: "allow" };
const installed = (player) => player.page.waitForFunction(() => navigator.serviceWorker.controller);

visit("the first move, and a first visit with its offline copy, have grown no heavier", OFFLINE, async (player, site) => {
  await player.open();
  await installed(player);
  const weigh = (files) => files.reduce((sum, { bytes }) => sum + bytes, 0);
  const toPlay = site.sent.filter(({ name }) => /^(index\.html|parlour-)/.test(name));
  console.log(`First visit: ${weigh(site.sent)} bytes gzipped (${site.sent.map(({ name, bytes }) => `${name} ${bytes}`).join(", ")})`);
  assert.deepEqual(toPlay.map(({ name }) => name.split(".")[1]).sort(), ["html", "js", "wasm"]);
  assert.ok(weigh(toPlay) < MOST_BYTES_TO_PLAY);
  assert.ok(weigh(site.sent) < MOST_BYTES);
});

visit("every animation that moves is one that the compositor can run", async (player) => {
  await player.open();
  const animations = await player.page.evaluate(() => [...document.styleSheets]
    .flatMap((sheet) => [...sheet.cssRules])
    .filter((rule) => rule instanceof CSSKeyframesRule)
    .map(({ name, cssRules }) => [name, [...cssRules].flatMap(({ style }) => [...style])]));
  const composited = ["opacity", "transform", "translate", "rotate", "scale"];
  const others = animations.filter(([, properties]) => properties.some((it) => !composited.includes(it)));
  // This one only holds the last hand still.
  assert.deepEqual(others.map(([name]) => name), ["linger"]);
});

visit("the wasm is asked for without waiting for its script", async (player, site) => {
  let wasmAskedFor;
  const held = new Promise((resolve) => (wasmAskedFor = resolve));
  site.file = async (name) => {
    if (name.endsWith(".wasm")) wasmAskedFor();
    if (name.endsWith(".js")) await held;
    return built(name);
  };
  await player.open("#/settings");
  await player.button("Download backup").waitFor();
});

visit("going back to the same address closes the menu, as any arrival does", { viewport: { width: 375, height: 667 } }, async (player) => {
  await player.open("#/rules");
  await player.page.evaluate(() => history.pushState(null, "", location.href));
  await player.press("Menu");
  await player.page.getByRole("button", { name: "Menu", expanded: true }).waitFor();
  await player.page.goBack();
  await player.page.getByRole("button", { name: "Menu", expanded: false }).waitFor();
});

visit("every route opens and refreshes under a sub-path", async (player) => {
  const headings = {
    "": "Pull up a chair.", rules: "Rules", caesar: "Dungeon Cube Caesar", "point-match": "Point Match", "high-card": "High Card",
    daily: "Today’s deal", history: "History", scoreboard: "Scoreboard", settings: "Settings", check: "Check your program",
  };
  for (const [route, heading] of Object.entries(headings)) {
    await player.open(`#/${route}`);
    await player.reload();
    await eventually.deepEqual(() => player.page.getByRole("heading", { level: 1 }).allTextContents(), [heading]);
  }
});

visit("no hash, however mangled, stops the app", async (player) => {
  await player.open("#main");
  const hashes = ["#", "#main", "#/%", "#//?=&&=", "#/caesar?seed=%ff%00&name=%E0%A4", "#/watch", "#/replay?id=../x", "#/daily?date=0-0-0",
    "#/daily?date=9999-12-31", "#/__proto__", `#/caesar?name=${"a".repeat(500_000)}`, `#/watch?${"a=1&".repeat(50_000)}`];
  for (const hash of hashes) {
    await player.page.evaluate((next) => (location.hash = next), hash);
    await player.page.getByRole("heading", { level: 1 }).waitFor({ state: "attached" });
    await player.link("Settings").click();
    await player.button("Download backup").waitFor();
  }
});

visit("after one visit it is installable, and works wholly offline", { ...OFFLINE, faulty: true }, async (player, site) => {
  await player.open();
  await installed(player);
  const session = await player.page.context().newCDPSession(player.page);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"), []);
  await session.send("Network.clearBrowserCache");
  site.close();
  await player.startCaesar();
  await player.press("Skip to end");
  await player.sees("lfjuf");
  assert.ok(await player.page.evaluate(async () => (await document.fonts.load("1em 'Young Serif'")).length === 1));
});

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
    // Only a first sitting teaches.
    await plain.startPointMatch();
    await plain.press("No bet", "Quit game", "Finish");
    const expected = await play(plain, () => {});
    assert.deepEqual(await play(player, () => player.page.evaluate(translate, swap)), expected);
    await eventually.ok(async () => (await player.page.locator("#app font").count()) > 20);
  });
}

for (const file of [".wasm", ".js"]) {
  visit(`if the ${file} fails to load there is a message, and a way on`, { faulty: true }, async (player, site) => {
    site.file = (name) => (name.endsWith(file) ? undefined : built(name));
    await player.page.goto(`${site.url}#/caesar`);
    await player.sees("Parlour could not load");
    site.file = built;
    await player.press("Reload");
    await player.sees("Welcome to the dungeon");
  });
}

visit("if the wasm traps there is a message, and the game is still there", { faulty: true }, async (player) => {
  await player.startCaesar();
  await player.press("Roll");
  // Nothing is known to make the app panic, so a call that it makes while drawing traps in its place.
  await player.page.evaluate(() => (Node.prototype.insertBefore = () => { throw new WebAssembly.RuntimeError("unreachable"); }));
  await player.press("Roll");
  await player.sees("or has stopped");
  await player.press("Reload");
  await player.sees("Round 2");
});

visit("the lobby is there before the wasm, does not shift, and keeps a tap", async (player, site) => {
  await player.startPointMatch();
  const { page } = player;
  let wasmAllowed, allowWasm;
  await page.route("**/*.wasm", (route) => wasmAllowed.then(() => route.continue()));
  const boxes = () => page.locator("#lobby :is(a, .button)").evaluateAll((all) => all.map((one) => JSON.stringify(one.getBoundingClientRect())));
  const arriveWithoutWasm = async () => {
    await page.goto("about:blank");
    wasmAllowed = new Promise((resolve) => (allowWasm = resolve));
    await Promise.all([page.waitForRequest("**/*.wasm"), page.goto(site.url, { waitUntil: "commit" })]);
    await player.sees("Today’s deal");
    await page.evaluate(() => document.fonts.load("1em 'Young Serif'"));
  };
  await arriveWithoutWasm();
  const before = await boxes();
  allowWasm();
  await player.sees("Continue · $50");
  assert.deepEqual(await boxes(), before);

  await arriveWithoutWasm();
  await player.link("Play Tactics").click();
  await player.sees("Setting the table");
  allowWasm();
  await player.playCards(0);
  await eventually.equal(() => player.cards().count(), 13);
});
