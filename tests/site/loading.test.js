// Loading the site: its download size, the page before the wasm arrives, and the failure notice.
import assert from "node:assert/strict";
import { eventually } from "./eventually.js";
import { visit } from "./harness.js";
import { built, builtNext } from "./server.js";

const MOST_BYTES = { lobby: 220_000, firstMove: 280_000, everything: 690_000 };
const OFFLINE = { serviceWorkers: "allow" };
const installed = (player) => player.page.waitForFunction(() => navigator.serviceWorker.controller);

const weigh = (files) => files.reduce((sum, { bytes }) => sum + bytes, 0);
const code = (site) => site.sent.filter(({ name }) => /^(index\.html|parlour-)/.test(name));

/** Makes the host refuse every file of a part, except those that `part` needs. */
async function onlyPart(site, part) {
  const page = String(await built("index.html"));
  const tags = page.match(/<link[^>]*data-parts[^>]*>/g).filter((tag) => !partsIn(tag).includes(part));
  const refused = tags.map((tag) => tag.match(/parlour-[\w-]+\.wasm/)[0]);
  site.file = (name) => (refused.includes(name) ? undefined : built(name));
}
const partsIn = (tag) => tag.match(/data-parts=("[^"]*"|\w+)/)[1].replaceAll('"', "").split(" ");

visit("the lobby is live within its limit", { faulty: true }, async (player, site) => {
  await onlyPart(site, "none");
  await player.open();
  await player.page.getByRole("button", { name: /^Playing as/ }).waitFor();
  console.log(`Lobby: ${weigh(code(site))} bytes gzipped`);
  assert.ok(weigh(code(site)) <= MOST_BYTES.lobby);
});

const playCard = async (player) => {
  await player.playCards(1);
  await eventually.equal(() => player.cards().count(), 12);
};
const FIRST_MOVES = [
  ["Solve today's puzzle", "puzzle", (player) => player.puzzleCards().first().click().then(() => player.page.locator("tr:last-child .number").first().waitFor())],
  ["Play today's deal", "daily", playCard],
  ["Play Prizes", "prizes", playCard],
  ["Play Tactics", "high_card", playCard],
  ["Take the Challenge", "point_match", (player) => player.bet("10").then(() => player.button("Roll").waitFor())],
  ["Play Bob", "caesar", (player) => player.press("Roll").then(() => player.sees("You rolled"))],
];
for (const [link, part, firstMove] of FIRST_MOVES) {
  visit(`"${link}" needs only its own part for the first move, within the limit`, { faulty: true }, async (player, site) => {
    await onlyPart(site, part);
    await player.open();
    await player.page.evaluate(() => new MutationObserver(() => (window.sawStartPage ||= !!document.querySelector(".stage > .felt")))
      .observe(document.body, { subtree: true, childList: true }));
    await player.link(link).click();
    await firstMove(player);
    assert.equal(await player.page.evaluate(() => window.sawStartPage), false);
    console.log(`${link}: ${weigh(code(site))} bytes gzipped`);
    assert.ok(weigh(code(site)) <= MOST_BYTES.firstMove);
  });
}

visit("a first visit downloads each file of the app once, within the limit", OFFLINE, async (player, site) => {
  await player.open();
  await installed(player);
  const names = code(site).map(({ name }) => name);
  assert.deepEqual(names, [...new Set(names)]);
  console.log(`Everything: ${weigh(site.sent)} bytes gzipped`);
  assert.ok(weigh(site.sent) <= MOST_BYTES.everything);
});

visit("a direct link asks for its game's part without waiting for the main wasm", async (player, site) => {
  let partAskedFor;
  const held = new Promise((resolve) => (partAskedFor = resolve));
  site.file = async (name) => {
    if (name.endsWith("split_point_match.wasm")) partAskedFor();
    if (name.endsWith("_bg.wasm")) await held;
    return built(name);
  };
  await player.open("#/point-match?start=1");
  await player.button("Place bet").waitFor();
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

const BAD_PARTS = { "is missing": () => undefined, "is not the expected file": () => Buffer.from("\0asm\x01\0\0\0") };
for (const [fault, content] of Object.entries(BAD_PARTS)) {
  visit(`if the ending's part ${fault} there is a message, and Try again shows the whole game`, { faulty: true }, async (player, site) => {
    site.file = (name) => (name.endsWith("split_pages.wasm") ? content() : built(name));
    await player.open("#/caesar?seed=123&name=Kled&dice=3x3&start=1");
    await player.press("Skip to end");
    await player.sees("could not load");
    await player.press("Try again");
    await player.sees("could not load");
    site.file = built;
    await player.press("Try again");
    await player.sees("lfjuf");
  });
}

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
  site.file = (name) => (name.endsWith("split_pages.wasm") ? undefined : built(name));
  await player.open("#/caesar?seed=123&name=Kled&dice=3x3&start=1");
  site.file = builtNext;
  await player.press("Skip to end");
  await player.sees("could not load");
  await player.press("Reload");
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
  await player.link("Play Tactics").click();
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
    await player.sees("Parlour could not load");
  });
}
