// Every game to its end on the release build, in the browsers that $BROWSERS names.
import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { fixture } from "../site/player.js";
import { built, serve } from "../site/server.js";
import { Visitor } from "./visitor.js";
import { launch, until } from "./webdriver.js";

const CARD = "\\w+ of (clubs|diamonds|hearts|spades)";
const END = "Share…";

/** Goes through High Card's menu, as far as it is shown, and starts. */
async function startHighCard(visitor) {
  while ((await visitor.press("Continue as guest", "Start", "Play")) !== "Start");
}

// `moves` are the controls that carry a game on, and its transcript has to contain `outcome`.
const GAMES = {
  "caesar": {
    route: "#/caesar?seed=123&name=Kled&dice=3x3",
    start: (visitor) => visitor.press("Start"),
    moves: ["Roll"],
    outcome: await fixture("cases/caesar-123.txt"),
  },
  "point-match": {
    route: "#/point-match?seed=3&mode=classic",
    async start(visitor) {
      await visitor.press("Start");
      await visitor.fill("Bet", "15");
      await visitor.move("Place bet");
    },
    moves: ["Roll", "Finish"],
    outcome: "Games won: 0, lost: 1. You leave with $35",
  },
  "classic": {
    route: "#/high-card?seed=42&players=8&rounds=2&mode=classic",
    start: startHighCard,
    moves: ["Turn up"],
    outcome: "[2, 0, 0, 2, 1, 0, 5, 2]\nThe winner is: Computer6",
  },
  "tactics": {
    route: "#/high-card?seed=4&players=4&rounds=1&mode=tactics&level=sharp",
    start: startHighCard,
    moves: [CARD],
    // The score would change with each better computer player.
    outcome: "\nHand 13: ",
  },
};

for (const name of (process.env.BROWSERS ?? "firefox webkit").split(" ")) {
  describe(name, () => {
    let browser;
    before(async () => (browser = await launch(name)));
    after(() => browser?.close());

    // A new port is a new origin, so each test has storage of its own.
    const visit = (title, body) => test(title, async () => {
      const site = await serve();
      try {
        const visitor = new Visitor(browser, site);
        await visitor.preferInstantPace();
        await body(visitor, site);
      } finally {
        site.close();
      }
    });

    visit("no wasm file is downloaded twice before the app starts", async (visitor, site) => {
      // A private window has no cache for the worker to take its copy from.
      site.file = (file) => (file === "service-worker.js" ? undefined : built(file));
      await visitor.open("#/");
      const downloads = site.sent.map((file) => file.name).filter((file) => file.endsWith(".wasm"));
      assert.ok(downloads.length > 0);
      assert.deepEqual(downloads, [...new Set(downloads)]);
      await visitor.screenshot(`${name}-lobby`);
    });

    visit("after one visit it opens offline", async (visitor, site) => {
      await visitor.open("#/settings");
      await until("the worker", () => visitor.evaluate(() => navigator.serviceWorker.controller?.state === "activated"));
      site.close();
      // The browser's own cache has never seen this address.
      await visitor.open("?offline#/settings");
      await visitor.find("Download backup");
    });

    visit("the dungeon is played to its end", async (visitor) => {
      await visitor.open("#/dungeon?seed=7&start=1");
      await visitor.screenshot(`${name}-dungeon`);
      for (let next; (next = (await visitor.find(END, "Die 1 .*", "Take .*", "Fight .*")).name) !== END;) {
        if (next.startsWith("Die")) for (const die of ["Die 1 .*", "Die 2 .*"]) await visitor.press(die);
        await visitor.move("Forward to .*", "Take .*", "Fight .*");
      }
      assert.match(await visitor.transcript(), /\nYou lost in room \d\n$/);
    });

    for (const [game, { route, start, moves, outcome }] of Object.entries(GAMES)) {
      visit(`${game} is played to its end, with a reload on the way`, async (visitor) => {
        await visitor.open(route);
        await start(visitor);
        await visitor.move(...moves);
        await visitor.find(...moves);
        const soFar = await visitor.transcript();
        await visitor.reload();
        await visitor.find(...moves);
        assert.equal(await visitor.transcript(), soFar);
        await visitor.screenshot(`${name}-${game}`);

        while ((await visitor.find(END, ...moves)).name !== END) await visitor.move(...moves);
        const transcript = await visitor.transcript();
        await visitor.screenshot(`${name}-${game}-end`);
        assert.ok(transcript.includes(outcome), transcript);
      });
    }
  });
}
