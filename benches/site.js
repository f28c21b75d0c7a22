// Measures the release build in Chromium. docs/figures.md has the method and the latest results.
import { QUARTER_SPEED, close, made, median, ms, onDevice, repeat, site } from "./device.js";
import { inputs, quickInputs, timeInputs } from "./inputs.js";
import { loading } from "./loading.js";

function weight() {
  return onDevice({ serviceWorkers: "allow" }, async (player) => {
    site.sent.length = 0;
    await player.open();
    await player.page.waitForFunction(() => navigator.serviceWorker.controller);
    for (const { name, bytes } of site.sent) console.log(`  ${name}: ${bytes} bytes`);
    console.log(`First visit, gzipped: ${site.sent.reduce((sum, { bytes }) => sum + bytes, 0)} bytes`);
  });
}

async function scale() {
  const measure = (saves) => onDevice({ saves }, async (player, seen) => {
    const starts = await repeat(15, async () => {
      await player.open();
      return (await seen()).ready;
    });
    await player.startCaesar("seed=6229&name=Kled&dice=1x2");
    // A click's handler makes and saves the move. With the clock stopped, Yew takes no break in drawing it.
    const save = await player.page.evaluate(async () => {
      const stopped = Date.now();
      Date.now = () => stopped;
      let total = 0;
      for (let move = -10; move < 200; move++) {
        const before = performance.now();
        document.querySelector("[data-next]").click();
        if (move >= 0) total += performance.now() - before;
        await window.nextPaint();
      }
      return total / 200;
    });
    const opening = (hash) => repeat(9, async () => {
      await player.open();
      return player.page.evaluate(async (next) => {
        const before = performance.now();
        location.hash = next;
        await new Promise((drawn) => new MutationObserver(() => document.querySelector("#app .narrow") && drawn())
          .observe(document.getElementById("app"), { subtree: true, childList: true }));
        return (await window.nextPaint()) - before;
      }, hash);
    });
    const characters = Object.entries(await player.stored()).flat().join("").length;
    return { start: median(starts), save, history: median(await opening("#/history")), scoreboard: median(await opening("#/scoreboard")), characters };
  });
  // The first run only warms the browser up.
  const [, empty, full] = [await measure(), await measure(), await measure("full")];
  console.log(`5,000 games and 2,000 rows: ${full.characters} of 5,242,880 characters`);
  for (const name of ["start", "save", "history", "scoreboard"]) {
    console.log(`  ${name}: ${full[name].toFixed(2)} ms, against ${empty[name].toFixed(2)} ms when empty (${(full[name] / empty[name]).toFixed(2)} times)`);
  }
}

function longGame() {
  return onDevice({}, async (player, _, session) => {
    const memory = async () => {
      await session.send("HeapProfiler.collectGarbage");
      const { nodes } = await session.send("Memory.getDOMCounters");
      const { usedSize } = await session.send("Runtime.getHeapUsage");
      const wasm = await player.page.evaluate(() => window.wasmMemory.buffer.byteLength);
      return `wasm ${wasm >> 10} KiB, JavaScript ${usedSize >> 10} KiB, ${nodes} nodes`;
    };
    const playRounds = (rounds) => player.page.evaluate(async (count) => {
      for (let round = 0; round < count; round++) {
        document.querySelector("[data-next]").click();
        await window.nextPaint();
      }
    }, rounds);
    await player.startHighCard("seed=1&players=52&rounds=1000");
    await playRounds(20);
    console.log(`Memory with 52 players, round 20: ${await memory()}`);
    await playRounds(979);
    console.log(`Memory with 52 players, round 999: ${await memory()}`);
    for (const [name, begin] of [
      ["845 rounds of Cube Caesar", () => player.startCaesar("seed=6229&name=Kled&dice=1x2")],
      ["1000 rounds of High Card", async () => {
        await player.startHighCard("seed=2&players=52&rounds=1000");
        await player.press("Yes, start another");
      }],
    ]) {
      await begin();
      const times = await timeInputs(player.page);
      await player.press("Skip to end");
      console.log(`Skip to end, ${name}: ${ms((await times())[0])}`);
    }
  });
}

async function thinking() {
  for (const players of [2, 3, 4, 5, 13]) {
    await onDevice({}, async (player, seen) => {
      await player.startHighCard(`seed=1&players=${players}&rounds=3&mode=tactics&level=sharp`);
      await player.playCards();
      const { slices } = await seen();
      const moves = new Map();
      for (const [time, move] of slices) moves.set(move, (moves.get(move) ?? 0) + time);
      const work = [...moves.values()];
      const slice = Math.max(...slices.map(([time]) => time));
      console.log(`Sharp with ${players} players: median move ${ms(median(work))}, longest ${ms(Math.max(...work))}, longest slice ${ms(slice)}`);
    });
  }
  await onDevice({}, async (player, seen) => {
    await player.open("#/daily?date=2026-01-01");
    await player.sees("Par is");
    const seconds = (await seen()).slices.reduce((sum, [time]) => sum + time, 0) / 1000;
    console.log(`${Math.round((await made("playouts")) / seconds)} playouts a second in the wasm`);
  });
}

/** Times, at quarter speed, the opening of eight weeks of daily puzzles and the strongest players of Prizes. */
async function searches() {
  await onDevice({}, async (player, _, session) => {
    await player.page.clock.setFixedTime("2027-03-01T12:00:00Z");
    await player.open("#/puzzle?number=1");
    await session.send("Emulation.setCPUThrottlingRate", QUARTER_SPEED);
    const times = [];
    for (let day = 1; day <= 56; day++) {
      times.push(await player.page.evaluate(async (date) => {
        const [before, old] = [performance.now(), document.querySelector(".own")];
        location.hash = `#/puzzle?date=${date}`;
        while ([null, old].includes(document.querySelector(".own"))) await window.nextPaint();
        return performance.now() - before;
      }, new Date(Date.UTC(2026, 11, 27 + day)).toISOString().slice(0, 10)));
    }
    console.log(`Opening a daily puzzle: median ${ms(median(times))}, longest ${ms(Math.max(...times))}`);
  });
  await onDevice({}, async (player, seen, session) => {
    await session.send("Emulation.setCPUThrottlingRate", QUARTER_SPEED);
    await player.open("#/prizes?table=4&seed=1&start=1");
    await player.playCards();
    const moves = new Map();
    for (const [time, move] of (await seen()).slices) moves.set(move, (moves.get(move) ?? 0) + time);
    console.log(`A card at table 4 of Prizes: median ${ms(median([...moves.values()]))}, longest ${ms(Math.max(...moves.values()))}`);
  });
}

const parts = { weight, loading, scale, inputs, longGame, thinking, searches };
for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(parts)) await { ...parts, quickInputs }[name]();
await close();
