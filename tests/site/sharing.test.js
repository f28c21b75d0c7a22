// The share sheet, copying a result, and link previews.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { eventually } from "./eventually.js";
import { CLIPBOARD, visit } from "./harness.js";
import { built } from "./server.js";

const RESULT = /^Parlour 2026-12-25\n[^]*#\/beat\?game=/;
const clipboard = (player) => player.page.evaluate(() => navigator.clipboard.readText());

/** Finishes today's deal and shares it, through a sheet that fails with `errorName` if given. */
async function shareResult(player, errorName) {
  await player.open("#/daily?start=1");
  await player.playCards();
  await player.page.evaluate(async (name) => {
    await navigator.clipboard.writeText("untouched");
    navigator.share = async () => {
      if (name) throw new DOMException("No", name);
    };
  }, errorName);
  await player.press("Share…", "Send with an app");
}

visit("a result has one Share button, whose dialog has the text and every kind of link", CLIPBOARD, async (player) => {
  await player.open("#/daily?start=1");
  await player.playCards();
  assert.equal(await player.page.getByRole("button", { name: /share|copy|download/i }).count(), 1);
  assert.equal((await player.text("#app")).match(/than par|equal to par/gi).length, 2, "once on screen, and once for screen readers");
  await player.press("Share…", "Copy");
  await eventually.match(() => clipboard(player), RESULT);
  assert.equal(await clipboard(player), await player.text(".message"));
  assert.equal(await player.page.getByRole("dialog").locator(":is(button, a, summary):visible").count(), 3, "Close, Copy and More");
  await player.more();
  for (const name of ["Beat this score", "Watch this game", "Play this deal yourself"]) {
    await player.press(`Copy link: ${name}`);
    await eventually.equal(() => clipboard(player), await player.link(name).getAttribute("href"));
  }
});

visit("if the share sheet refuses, the result is copied and the page says so", CLIPBOARD, async (player) => {
  await shareResult(player, "NotAllowedError");
  await player.sees("Sharing failed. Copied instead");
  await eventually.match(() => clipboard(player), RESULT);
});

visit("closing the share sheet copies nothing, and Copy says if it is refused", CLIPBOARD, async (player) => {
  await shareResult(player, "AbortError");
  assert.equal(await clipboard(player), "untouched");
  await player.press("Close");
  await player.page.evaluate(() => {
    delete navigator.share;
    navigator.clipboard.writeText = () => Promise.reject(new DOMException("No", "NotAllowedError"));
  });
  await player.press("Share…", "Copy");
  await player.sees("The browser would not copy it");
  await player.page.evaluate(() => delete navigator.clipboard.writeText);
  await player.press("Copy");
  await player.sees("Copied");
  await eventually.match(() => clipboard(player), RESULT);
});

// Signal reads the page with regular expressions, so a parsed DOM would prove nothing.
test("the built page's Open Graph attributes are quoted", async () => {
  const tags = String(await built("index.html")).match(/<meta[^>]*og:[^>]*>/g);
  const properties = tags.map((tag) => tag.match(/\sproperty="og:([^"]+)"/)?.[1]);
  assert.deepEqual(properties, ["type", "title", "description", "image", "image:alt"]);
  for (const tag of tags) assert.match(tag, /\scontent="[^"]+"/);
});

visit("a link's preview has a picture, at the address that the workflow gives", async (player) => {
  const folder = await mkdtemp(join(tmpdir(), "parlour-"));
  const page = join(folder, "index.html");
  await writeFile(page, await built("index.html"));
  for (const address of ["https://old.example/", player.site.url]) execFileSync("tools/set-address.sh", [address, page]);
  assert.ok((await readFile(page, "utf8")).includes(`content="${player.site.url}preview.jpg"`));
  await player.page.setContent((await readFile(page, "utf8")).replace(/<script[^]*?<\/script>|<link[^>]*>/g, ""));
  await rm(folder, { recursive: true });
  const tag = (name) => player.page.locator(`meta[property="og:${name}"]`).getAttribute("content");
  await eventually.match(() => tag("title"), /^Parlour/);
  await eventually.equal(() => tag("image"), `${player.site.url}preview.jpg`);
  assert.equal((await fetch(await tag("image"))).status, 200);
});
