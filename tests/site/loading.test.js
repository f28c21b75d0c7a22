// Loading the site: its download size, the page before the wasm arrives, and the failure notice.
import assert from "node:assert/strict";
import { eventually } from "./eventually.js";
import { PHONE, visit } from "./harness.js";
import { built, builtNext, manifestOf } from "./server.js";

const MOST_BYTES = 790_000;
const MOST_WASM_FILES = 16;
const OFFLINE = { serviceWorkers: "allow" };
const installed = (player) => player.page.waitForFunction(() => navigator.serviceWorker.controller);
const manifest = await manifestOf(built);
const STALLED = "still trying to load";
const never = () => {};

visit("a first visit downloads each file of the app once, within the limits", OFFLINE, async (player, site) => {
  await player.open();
  await installed(player);
  const names = site.sent.map(({ name }) => name).filter((name) => name.startsWith("parlour-"));
  assert.deepEqual(names, [...new Set(names)]);
  assert.ok(names.filter((name) => name.endsWith(".wasm")).length <= MOST_WASM_FILES);
  const bytes = site.sent.reduce((sum, file) => sum + file.bytes, 0);
  console.log(`Everything: ${bytes} bytes gzipped`);
  assert.ok(bytes <= MOST_BYTES);
});

const playCard = async (player) => {
  await player.playCards(1);
  await eventually.equal(() => player.cards().count(), 12);
};
const FIRST_MOVES = {
  "#/puzzle?number=22": async (player) => {
    await player.press("Hint", "Show the hint");
    await player.playPuzzle(12);
    await player.page.locator("tr:last-child .number").first().waitFor();
  },
  "#/daily?start=1": playCard,
  "#/prizes?start=1": playCard,
  "#/high-card?mode=tactics&start=1": playCard,
  "#/high-card?friend=Ben&start=1": (player) => player.press("Show my cards").then(() => player.cards().first().waitFor()),
  "#/point-match?mode=challenge&start=1": (player) => player.bet("10").then(() => player.button("Roll").waitFor()),
  "#/caesar?start=1": (player) => player.press("Roll").then(() => player.sees("You rolled")),
};
visit("every game is played with the games' files alone, and no start page", async (player, site) => {
  player.skipsPanels = true;
  const first = [manifest.wasm, ...manifest.games];
  site.file = (name) => (name.endsWith(".wasm") && !first.includes(name) ? never : built(name));
  await player.open();
  await player.page.evaluate(() => new MutationObserver(() => (window.sawStartPage ||= !!document.querySelector(".stage > .felt")))
    .observe(document.body, { subtree: true, childList: true }));
  for (const [hash, firstMove] of Object.entries(FIRST_MOVES)) {
    await player.page.evaluate(() => localStorage.removeItem(Object.keys(localStorage).find((key) => key.includes(".live.high-card"))));
    await player.go(hash);
    await firstMove(player);
  }
  assert.equal(await player.page.evaluate(() => window.sawStartPage), false);
});

visit("the dungeon is played with its own files alone", async (player, site) => {
  player.skipsPanels = true;
  site.file = (name) => (name.endsWith(".wasm") && ![manifest.wasm, ...manifest.dungeon].includes(name) ? never : built(name));
  await player.open("#/dungeon?start=1");
  await player.playDungeon("12f");
  await player.sees("Round 2");
});

visit("a link that is followed during the first render is not lost", async (player) => {
  await player.page.addInitScript(() => {
    const { insertBefore } = Node.prototype;
    Node.prototype.insertBefore = function (...nodes) {
      Node.prototype.insertBefore = insertBefore;
      location.hash = "#/caesar?start=1";
      return insertBefore.apply(this, nodes);
    };
  });
  await player.open();
  await player.button("Roll").waitFor();
});

for (const [what, file] of [["script", manifest.script], ["main wasm", manifest.wasm], ["styles", manifest.styles], ["games", manifest.games.at(-1)]]) {
  visit(`a download of the ${what} that is cut off or damaged is tried again by itself`, { faulty: true }, async (player, site) => {
    const faults = [(response) => response.destroy(), (await built(file)).subarray(0, 100)];
    site.file = (name) => (name === file && faults.shift()) || built(name);
    await player.open("#/caesar?start=1");
    await player.press("Roll");
  });
}

visit("a stalled download brings a notice into view, and its button tries again at once", { ...PHONE, faulty: true }, async (player, site) => {
  player.skipsPanels = true;
  const stalling = (response) => response.writeHead(200).write("\0asm");
  site.file = (name) => (name.endsWith("split_pages.wasm") ? stalling : built(name));
  await player.open("#/caesar?seed=123&name=Kled&dice=3x3&start=1");
  await player.button("Skip to end").click();
  await player.sees(STALLED);
  const { y, height } = await player.button("Try again").boundingBox();
  assert.ok(y >= 0 && y + height <= PHONE.viewport.height);
  site.file = built;
  await player.press("Try again");
  await player.sees("lfjuf");
  await player.page.getByText(STALLED).waitFor({ state: "hidden" });
});

visit("a first visit that loses the network carries on when it returns, and then works offline", { ...OFFLINE, faulty: true }, async (player, site) => {
  const context = player.page.context();
  site.file = (name) => (name === manifest.games[0] ? never : built(name));
  await player.open();
  await context.setOffline(true);
  site.hangUp();
  await player.link("Play Bob").click();
  await player.sees("Loading");
  site.file = built;
  await context.setOffline(false);
  await player.press("Roll");
  await installed(player);
  site.close();
  await player.reload();
  await player.sees("Round");
});

visit("the app starts even if its wasm arrives before the body of the page", async (player, site) => {
  const page = String(await built("index.html"));
  const body = page.indexOf("<header");
  let wasmAskedFor;
  const asked = new Promise((resolve) => (wasmAskedFor = resolve));
  site.file = (name) => {
    if (name.endsWith("_bg.wasm")) wasmAskedFor();
    if (name !== "index.html") return built(name);
    return async (response) => {
      response.writeHead(200, { "content-type": "text/html; charset=utf-8" }).write(page.slice(0, body));
      // The pause gives a loader that does not wait the time to fail.
      await asked.then(() => new Promise((resume) => setTimeout(resume, 1000)));
      response.end(page.slice(body));
    };
  };
  await player.open();
  await player.page.getByRole("button", { name: /^Playing as/ }).waitFor();
});

visit("a tab that has loaded goes on working after a deployment", async (player, site) => {
  await player.page.addInitScript(() => addEventListener("ParlourLoaded", () => (window.loaded = true)));
  await player.open("#/caesar?seed=123&name=Kled&dice=3x3&start=1");
  await player.page.waitForFunction(() => window.loaded);
  site.file = builtNext;
  await player.press("Skip to end");
  await player.sees("lfjuf");
  await player.go("#/check");
  await player.button("Check").waitFor();
});

visit("a tab whose parts were replaced before it got them reloads into the new build, with its game", { faulty: true }, async (player, site) => {
  player.skipsPanels = true;
  site.file = (name) => (name.endsWith("split_pages.wasm") ? undefined : built(name));
  await player.open("#/caesar?seed=123&name=Kled&dice=3x3&start=1");
  site.file = builtNext;
  await player.button("Skip to end").click();
  await player.sees(STALLED);
  await player.button("Try again").click();
  await player.sees("lfjuf");
});

visit("the parts load from a host that gives them the wrong type", async (player, site) => {
  const asText = (body) => (response) => response.writeHead(200, { "content-type": "text/plain" }).end(body);
  site.file = async (name) => (name.endsWith(".wasm") ? asText(await built(name)) : built(name));
  await player.open("#/settings");
  await player.button("Download backup").waitFor();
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

for (const file of [".wasm", ".js"]) {
  visit(`if the ${file} is missing there is a message, and its button recovers`, { faulty: true }, async (player, site) => {
    site.file = (name) => (name.endsWith(file) ? undefined : built(name));
    await player.page.goto(`${site.url}#/caesar`);
    await player.sees(STALLED);
    site.file = built;
    await player.page.locator("#retry").dispatchEvent("click");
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
  await page.route("**/*_bg.wasm", (route) => wasmAllowed.then(() => route.continue()));
  const boxes = () => page.locator("#lobby :is(.button, a:not(.displaced)):visible").evaluateAll((all) => all.map((one) => JSON.stringify(one.getBoundingClientRect())));
  const arriveWithoutWasm = async () => {
    await page.goto("about:blank");
    wasmAllowed = new Promise((resolve) => (allowWasm = resolve));
    await Promise.all([page.waitForRequest("**/*_bg.wasm"), page.goto(site.url, { waitUntil: "commit" })]);
    await player.sees("Today’s puzzle");
    await page.evaluate(() => document.fonts.load("1em 'Young Serif'"));
  };
  await arriveWithoutWasm();
  const before = await boxes();
  allowWasm();
  await player.link("Continue free play").waitFor();
  assert.deepEqual(await boxes(), before);

  await arriveWithoutWasm();
  await player.link("Play Prizes").click();
  await player.sees("Loading");
  allowWasm();
  await player.playCards(0);
  await eventually.equal(() => player.cards().count(), 13);
});

const INJECTED = {
  throws: ["error", { text: "missingBridge.post()" }],
  rejects: ["unhandledrejection", { text: "Promise.reject(new Error('No bridge'))" }],
  "does not parse": ["error", { text: "(" }],
  "is missing": ["error", { src: "injected.js" }],
};
for (const [what, [eventName, properties]] of Object.entries(INJECTED)) {
  visit(`an injected script that ${what} during loading shows no failure`, { faulty: true }, async (player, site) => {
    let sendWasm;
    const injected = new Promise((resolve) => (sendWasm = resolve));
    site.file = (name) => (name.endsWith("_bg.wasm") ? injected.then(() => built(name)) : built(name));
    await player.page.goto(`${site.url}#/caesar`, { waitUntil: "commit" });
    await player.sees("Loading");
    await player.page.evaluate(([name, script]) => new Promise((reported) => {
      addEventListener(name, () => reported(), true);
      document.head.append(Object.assign(document.createElement("script"), script));
    }), [eventName, properties]);
    await eventually.equal(() => player.page.locator("#failure").isVisible(), false);
    sendWasm();
    await player.sees("Welcome to the dungeon");
  });
}

const OWN_FAILURES = {
  "WebAssembly is switched off": () => delete window.WebAssembly,
  "the first render throws": () => {
    Node.prototype.insertBefore = () => {
      throw new TypeError("Not supported");
    };
  },
};
for (const [what, breakBrowser] of Object.entries(OWN_FAILURES)) {
  visit(`the failure shows if ${what}`, { faulty: true }, async (player, site) => {
    await player.page.addInitScript(breakBrowser);
    await player.page.goto(`${site.url}#/caesar`);
    await player.sees("Parlour could not start");
  });
}
