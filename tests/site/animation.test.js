// Animations, and the reduced-motion preference.
import assert from "node:assert/strict";
import { START, visit } from "./harness.js";

visit("every animation that moves is one that the compositor can run", async (player) => {
  await player.open("#/settings");
  const animations = await player.page.evaluate(() => [...document.styleSheets]
    .flatMap((sheet) => [...sheet.cssRules])
    .filter((rule) => rule instanceof CSSKeyframesRule)
    .map(({ name, cssRules }) => [name, [...cssRules].flatMap(({ style }) => [...style])]));
  const composited = ["opacity", "transform", "translate", "rotate", "scale"];
  const others = animations.filter(([, properties]) => properties.some((it) => !composited.includes(it)));
  // This one only holds the last hand still.
  assert.deepEqual(others.map(([name]) => name), ["linger"]);
});

for (const [reducedMotion, moves] of [["no-preference", true], ["reduce", false]]) {
  visit(`with motion set to ${reducedMotion}, dice ${moves ? "tumble" : "lie still"}`, { pace: "normal", reducedMotion }, async (player) => {
    const { page } = player;
    await page.clock.install({ time: START });
    await player.startCaesar();
    // With timers and animations stopped, the die stays as it was first drawn.
    await page.clock.pauseAt(START + 3_600_000);
    await (await page.context().newCDPSession(page)).send("Animation.setPlaybackRate", { playbackRate: 0 });
    await player.press("Roll");
    const die = page.locator(".thrown .die").first();
    const thrown = await die.boundingBox();
    await die.evaluate((element) => element.getAnimations().forEach((animation) => animation.finish()));
    (moves ? assert.notDeepEqual : assert.deepEqual)(await die.boundingBox(), thrown);
  });
}
