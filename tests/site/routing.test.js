// Addresses and the browser's Back button.
import { eventually } from "./eventually.js";
import { visit } from "./harness.js";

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
    "": "Choose a game", rules: "Rules", caesar: "Dungeon Cube Caesar", "point-match": "Point Match", "high-card": "High Card",
    daily: "Today’s deal", history: "History", scoreboard: "Scoreboard", settings: "Settings", check: "Check your program",
    calendar: "Calendar", more: "High Card", friends: "Play with friends",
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
