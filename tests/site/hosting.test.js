// The service worker, against two builds and hosts that misbehave.
import assert from "node:assert/strict";
import { visit } from "./harness.js";
import { fixture } from "./player.js";
import { built, builtNext, serve } from "./server.js";

const releasedWorker = await fixture("site/released-worker.js");

const WORKER = "service-worker.js";
const withWorker = (name, body) => visit(name, { serviceWorkers: "allow", faulty: true }, body);

const wasmOf = async (build) => String(await build("index.html")).match(/parlour-\w+_bg\.wasm/)[0];
const [FIRST, NEXT] = [await wasmOf(built), await wasmOf(builtNext)];
assert.notEqual(FIRST, NEXT);

// Hosts, as values for `site.file`.
const changing = (ending, change, build = built) => async (name) => (name.endsWith(ending) ? change(await build(name)) : build(name));
const half = (body) => body?.subarray(0, body.length / 2);
const html = (text, status = 200) => (response) => response.writeHead(status, { "content-type": "text/html" }).end(text);
const redirect = (location) => (response) => response.writeHead(301, { location }).end();
const dropped = (body) => (response) => response.writeHead(200, { "content-length": body.length }).write(half(body), () => response.destroy());
const toIndex = (build) => (name, path) => (path.endsWith("/") ? redirect("index.html") : build(name));
const NOTICE = "<h1>Back soon</h1>";

/** The wasm that the open page runs, once it has started. */
async function running(player) {
  await player.page.waitForSelector("html:is([data-state], [data-stalled])", { state: "attached" });
  assert.equal((await player.page.locator("html").getAttribute("data-state")) ?? "stalled", "ready");
  return (await player.page.content()).match(/parlour-\w+_bg\.wasm/)[0];
}

async function afterReload(player) {
  await player.page.reload();
  return running(player);
}

async function whenOffline(player, site) {
  await (await player.page.context().newCDPSession(player.page)).send("Network.clearBrowserCache");
  site.close();
  await player.page.goto("about:blank");
  await player.page.goto(site.url);
  return running(player);
}

const installed = (player) => player.page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");

async function visitOnce(player) {
  await player.open("#/settings");
  await installed(player);
}

const cachedFiles = (player) => player.page.evaluate(async (home) => {
  const requests = await (await caches.open(`parlour:${home}`)).keys();
  return requests.map(({ url }) => url.slice(home.length));
}, player.site.url);

const traces = (player) => player.page.evaluate(async () => ({
  workers: (await navigator.serviceWorker.getRegistrations()).length,
  caches: (await caches.keys()).length,
}));

withWorker("a reload loads all of a new build, and leaves saves and others' caches alone", async (player, site) => {
  await player.page.evaluate(async () => (await caches.open("another-site")).put("/theirs", new Response("theirs")));
  await player.startCaesar();
  await player.press("Roll");
  const transcript = await player.transcript();
  await installed(player);
  site.file = builtNext;
  assert.equal(await afterReload(player), NEXT);
  assert.equal(await whenOffline(player, site), NEXT);
  await player.open("#/caesar");
  assert.equal(await player.transcript(), transcript);
  assert.equal(await player.page.evaluate(async () => (await caches.match("/theirs")).text()), "theirs");
});

withWorker("a new build is loaded although the browser may cache the page for ten minutes", async (player, site) => {
  await visitOnce(player);
  site.file = builtNext;
  await player.open();
  assert.equal(await running(player), NEXT);
});

const BROKEN_DEPLOYMENTS = {
  "no wasm yet": changing(NEXT, () => undefined, builtNext),
  "half of the wasm": changing(NEXT, half, builtNext),
  "a missing part": changing("split_pages.wasm", () => undefined, builtNext),
  "the last build's part": changing("split_pages.wasm", () => built(FIRST.replace("_bg", "/split_pages")), builtNext),
  "half of the script": changing("main.js", half, builtNext),
  "the last build's wasm": changing(NEXT, () => built(FIRST), builtNext),
  "a fallback page for the wasm": changing(NEXT, () => html(NOTICE), builtNext),
  "a connection lost during the wasm": changing(NEXT, dropped, builtNext),
  "a page cut off in its head": changing(".html", half, builtNext),
  "a page cut off in its body": changing(".html", (page) => page.subarray(0, page.indexOf("<main")), builtNext),
  "a cut-off page and no other file yet": async (name) => name === "index.html" && half(await builtNext(name)),
  "a connection lost during the page": changing(".html", dropped, builtNext),
  "a fallback page for the page": changing(".html", () => html(NOTICE), builtNext),
  "an error page everywhere": () => html(NOTICE, 503),
  "no answer": () => () => {},
};
for (const [fault, host] of Object.entries(BROKEN_DEPLOYMENTS)) {
  withWorker(`given ${fault}, the cached build runs until the host is fixed`, async (player, site) => {
    await visitOnce(player);
    site.file = host;
    assert.equal(await afterReload(player), FIRST);
    assert.ok(!(await cachedFiles(player)).includes(NEXT));
    site.file = builtNext;
    // The browser may hold a new request for the page behind the one that has no answer.
    site.hangUp();
    assert.equal(await afterReload(player), NEXT);
  });
}

withWorker("a site that has gone says so and offers a backup, until it is back", async (player, site) => {
  await visitOnce(player);
  site.file = () => undefined;
  await player.open();
  await player.sees("has moved or gone");
  await player.link("Get a backup").click();
  await player.download("Download backup");
  site.file = builtNext;
  assert.equal(await afterReload(player), NEXT);
  assert.equal(await player.page.locator("#gone").isVisible(), false);
});

visit("a link that escapes the site's path leads to the same worker", { serviceWorkers: "allow", base: "/~ann/my_games/" }, async (player, site) => {
  await player.page.goto(site.url.replace("~", "%7e").replace("_", "%5f"));
  await installed(player);
  assert.equal(await player.page.evaluate(async () => (await navigator.serviceWorker.ready).scope), site.url);
});

for (const [what, name] of [["wasm", FIRST], ["page", ""]]) {
  withWorker(`a cached ${what} that is damaged is replaced at the next reload`, async (player, site) => {
    await visitOnce(player);
    await player.page.evaluate(async ([home, file]) => (await caches.open(`parlour:${home}`)).put(home + file, new Response("bad")), [site.url, name]);
    assert.equal(await afterReload(player), FIRST);
    assert.equal(await whenOffline(player, site), FIRST);
  });
}

withWorker("with no room to keep a new build, it plays from the host", async (player, site) => {
  await visitOnce(player);
  const session = await player.page.context().newCDPSession(player.page);
  await session.send("Storage.overrideQuotaForOrigin", { origin: new URL(site.url).origin, quotaSize: 1 });
  site.file = builtNext;
  assert.equal(await afterReload(player), NEXT);
  assert.ok(!(await cachedFiles(player)).includes(NEXT));
});

withWorker("a redirect within the site is followed, and updates and offline use go on", async (player, site) => {
  await visitOnce(player);
  site.file = toIndex(builtNext);
  await player.open("#/settings");
  assert.equal(player.page.url(), `${site.url}index.html#/settings`);
  assert.equal(await running(player), NEXT);
  assert.equal(await whenOffline(player, site), NEXT);
});

withWorker("a host that redirects from the first visit on works offline", async (player, site) => {
  site.file = toIndex(built);
  await visitOnce(player);
  assert.equal(await whenOffline(player, site), FIRST);
});

withWorker("a move to a new origin is followed, and the saves can be reached offline at the old", async (player, site) => {
  const elsewhere = await serve();
  try {
    await player.startCaesar();
    await installed(player);
    site.file = (_, path) => redirect(new URL(path, elsewhere.url).href);
    await player.open("#/settings");
    assert.equal(player.page.url(), `${elsewhere.url}#/settings`);
    assert.deepEqual(await player.keys(".game."), []);
    await whenOffline(player, site);
    assert.equal((await player.keys(".game.")).length, 1);
  } finally {
    elsewhere.close();
  }
});

const OTHER = '<h1>Another project</h1><script src="main.js"></script>';
const OTHER_PROJECTS = {
  "plain files": (name) => ({ "index.html": OTHER })[name],
  "its page at every unknown address": (name) => (name === "main.js" ? "// Theirs." : html(OTHER)),
  "a worker of the same name": (name) => ({ "index.html": OTHER, [WORKER]: "// Theirs." })[name],
  "a redirect to its page": (name) => ({ "index.html": redirect("start.html"), "start.html": OTHER })[name],
};
for (const [kind, host] of Object.entries(OTHER_PROJECTS)) {
  withWorker(`the worker removes itself for another project with ${kind}`, async (player, site) => {
    await visitOnce(player);
    site.file = host;
    await player.page.reload();
    await player.sees("Another project");
    assert.deepEqual(await traces(player), { workers: 0, caches: 0 });
  });
}

for (const [kind, host] of Object.entries({
  "one page at every address": () => html(NOTICE),
  "a notice with a picture of its own": (name) => (name === "logo.png" ? "logo" : html(`${NOTICE}<img src="logo.png">`)),
  "a redirect to a sign-in page": (name) => (name === "portal.html" ? NOTICE : redirect("portal.html")),
})) {
  withWorker(`${kind} is shown, and does not end offline use`, async (player, site) => {
    await visitOnce(player);
    site.file = host;
    await player.page.reload();
    await player.sees("Back soon");
    assert.equal(await whenOffline(player, site), FIRST);
  });
}

for (const [release, worker] of [["first", releasedWorker], ["third", await fixture("site/released-worker-3.js")]]) {
  withWorker(`a visitor with the ${release} release's worker gets a new build, and can then play it offline`, async (player, site) => {
    site.file = (name) => (name === WORKER ? worker : built(name));
    await visitOnce(player);
    await player.page.addInitScript(() => navigator.serviceWorker.addEventListener("controllerchange", () => (window.replaced = true)));
    site.file = builtNext;
    assert.equal(await afterReload(player), NEXT);
    await player.page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    await player.page.waitForFunction(() => window.replaced);
    assert.equal(await whenOffline(player, site), NEXT);
    await player.startCaesar();
    await player.press("Skip to end");
    await player.sees("lfjuf");
    await player.go("#/check");
    await player.press("Check");
    await player.sees("This file is empty");
  });
}

const LOCKOUTS = {
  "half of the wasm": [changing(NEXT, half, builtNext), builtNext],
  "a redirected page": [toIndex(builtNext), toIndex(builtNext)],
};
for (const [fault, [broken, fixed]] of Object.entries(LOCKOUTS)) {
  withWorker(`a visitor whom the first release's worker locked out with ${fault} gets back in`, async (player, site) => {
    const released = (host) => (name, path) => (name === WORKER ? releasedWorker : host(name, path));
    site.file = released(built);
    await visitOnce(player);
    const watcher = await player.anotherTab();
    await watcher.page.goto(`${site.url}blank.html`);
    await watcher.page.evaluate(() => navigator.serviceWorker.addEventListener("controllerchange", () => (window.replaced = true)));
    const lockedOut = () => assert.rejects(player.page.goto(`${site.url}?again`).then(() => running(player)), /ERR_FAILED|failed|stalled/);

    site.file = released(broken);
    await lockedOut();
    site.file = fixed;
    // The browser looks for a new worker by itself after a visit, but in its own time.
    await watcher.page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    await watcher.page.waitForFunction(() => window.replaced);
    await installed(watcher);
    assert.equal(await whenOffline(watcher, site), NEXT);
  });
}
