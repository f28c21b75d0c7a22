// The hazards of static hosting, one test each, and the weight of a first visit.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { visit } from "./harness.js";
import { built } from "./server.js";

const MOST_BYTES = 250_000;
const OFFLINE = { serviceWorkers: "allow" };
const installed = (player) => player.page.waitForFunction(() => navigator.serviceWorker.controller);

visit("a first visit, with its offline copy, weighs under 250 KB gzipped", OFFLINE, async (player, site) => {
  await player.open();
  await installed(player);
  const total = site.sent.reduce((sum, { bytes }) => sum + bytes, 0);
  console.log(`First visit: ${total} bytes gzipped (${site.sent.map(({ name, bytes }) => `${name} ${bytes}`).join(", ")})`);
  assert.ok(site.sent.some(({ name }) => name.endsWith(".wasm")));
  assert.ok(total < MOST_BYTES);
});

visit("every route opens and refreshes under a sub-path", async (player) => {
  const headings = {
    "": "Pull up a chair.", rules: "Rules", caesar: "Dungeon Cube Caesar", "point-match": "Point Match", "high-card": "High Card",
    daily: "Today’s deal", history: "History", scoreboard: "Scoreboard", settings: "Settings",
  };
  for (const [route, heading] of Object.entries(headings)) {
    await player.open(`#/${route}`);
    await player.reload();
    assert.deepEqual(await player.page.getByRole("heading", { level: 1 }).allTextContents(), [heading]);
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

/** The built site under another hash, with a new heading. */
async function nextDeployment() {
  const html = String(await built("index.html"));
  const [, hash] = html.match(/parlour-([0-9a-f]+)/);
  const next = createHash("sha1").update(hash).digest("hex").slice(0, 16);
  const page = Buffer.from(html.replaceAll(hash, next).replace("Pull up a chair.", "The next version."));
  return (name) => (name === "index.html" ? page : name.includes(hash) ? undefined : built(name.replace(next, hash)));
}

visit("a reload takes up a new deployment whole, and leaves saves and others' caches alone", { ...OFFLINE, faulty: true }, async (player, site) => {
  await player.page.evaluate(async () => (await caches.open("another-site")).put("/theirs", new Response("theirs")));
  await player.startCaesar();
  await installed(player);
  await player.open();
  const next = await nextDeployment();

  site.file = (name) => (name.endsWith(".wasm") ? undefined : next(name));
  await player.reload();
  await player.sees("Pull up a chair.");

  site.file = next;
  await player.reload();
  await player.sees("The next version.");
  site.close();
  await player.reload();
  await player.sees("The next version.");
  await player.sees("Continue · round 1");
  assert.equal(await player.page.evaluate(async () => (await caches.match("/theirs")).text()), "theirs");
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
    const expected = await play(plain, () => {});
    assert.deepEqual(await play(player, () => player.page.evaluate(translate, swap)), expected);
    assert.ok((await player.page.locator("#app font").count()) > 20);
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
  const held = [];
  await page.route("**/*.wasm", (route) => held.push(route));
  const boxes = () => page.locator("#lobby :is(a, .button)").evaluateAll((all) => all.map((one) => JSON.stringify(one.getBoundingClientRect())));
  const arriveWithoutWasm = async () => {
    await page.goto("about:blank");
    await Promise.all([page.waitForRequest("**/*.wasm"), page.goto(site.url, { waitUntil: "commit" })]);
    await player.sees("Today’s deal");
    await page.evaluate(() => document.fonts.load("1em 'Young Serif'"));
  };
  await arriveWithoutWasm();
  const before = await boxes();
  await held.pop().continue();
  await player.sees("Continue · $50");
  assert.deepEqual(await boxes(), before);

  await arriveWithoutWasm();
  await player.link("High Card").click();
  await player.sees("Setting the table");
  await held.pop().continue();
  await player.button("Exit").waitFor();
});
