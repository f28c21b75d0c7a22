// Loading the site: its download size, the page before the wasm arrives, and the failure notice.
import assert from "node:assert/strict";
import { eventually } from "./eventually.js";
import { visit } from "./harness.js";
import { built } from "./server.js";

// Just above what docs/figures.md reports, so that any growth is noticed.
const MOST_BYTES_TO_PLAY = 470_000;
const MOST_BYTES = 490_000;
const OFFLINE = { serviceWorkers: "allow" };
const installed = (player) => player.page.waitForFunction(() => navigator.serviceWorker.controller);

visit("the first move, and a first visit with its offline copy, have grown no larger", OFFLINE, async (player, site) => {
  await player.open();
  await installed(player);
  const weigh = (files) => files.reduce((sum, { bytes }) => sum + bytes, 0);
  const toPlay = site.sent.filter(({ name }) => /^(index\.html|parlour-)/.test(name));
  console.log(`First visit: ${weigh(site.sent)} bytes gzipped (${site.sent.map(({ name, bytes }) => `${name} ${bytes}`).join(", ")})`);
  assert.deepEqual(toPlay.map(({ name }) => name.split(".")[1]).sort(), ["html", "js", "wasm"]);
  assert.ok(weigh(toPlay) < MOST_BYTES_TO_PLAY);
  assert.ok(weigh(site.sent) < MOST_BYTES);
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
  visit(`if the ${file} fails to load there is a message, and Reload recovers`, { faulty: true }, async (player, site) => {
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
    site.file = (name) => (name.endsWith(".wasm") ? injected.then(() => built(name)) : built(name));
    await player.page.goto(`${site.url}#/caesar`, { waitUntil: "commit" });
    await player.sees("Setting the table");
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
    await player.sees("Parlour could not load");
  });
}
