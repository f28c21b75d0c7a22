// A match among friends on their own devices.
import assert from "node:assert/strict";
import jsQR from "jsqr";
import { eventually } from "./eventually.js";
import { PHONE, visit } from "./harness.js";

/** Reads the QR code from a picture of the screen, with a decoder that shares no code with the site. */
async function scan({ page }) {
  const picture = await page.getByRole("img", { name: "The link as a QR code" }).screenshot();
  const { pixels, width, height } = await page.evaluate(async (png) => {
    const image = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (byte) => byte.charCodeAt(0))]));
    const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
    canvas.drawImage(image, 0, 0);
    return { pixels: canvas.getImageData(0, 0, image.width, image.height).data.join(), width: image.width, height: image.height };
  }, picture.toString("base64"));
  return jsQR(Uint8ClampedArray.from(pixels.split(",")), width, height).data;
}

/** Signs the link with `name` if the dialog asks, and returns it as `read` does. */
async function send(player, name, read = () => player.text(".message > span")) {
  await player.press("Send the link");
  if (await player.field("Your first name").isVisible()) await player.field("Your first name").fill(name);
  await player.sees(`.${name}&from=`);
  const link = await read(player);
  assert.ok(link.startsWith(player.site.url), link);
  await player.press("Close");
  return new URL(link).hash;
}

visit("three devices play three deals, and agree on the tally in whatever order the links arrive", { ...PHONE, deviceScaleFactor: 2 }, async (ana) => {
  const [tom, cy] = [await ana.anotherDevice(), await ana.anotherDevice()];
  const coins = [{}, {}, {}];
  const play = async (player, name, deal, place) => {
    await player.cards().first().waitFor();
    await player.playCards(Infinity, () => place);
    const line = (await player.transcript()).match(/Coins: .*/g).at(-1);
    coins[deal][name] = Number(line.match(/(?:Guest|Ana|Tom|Cy) ([−-]?\d+)/)[1].replace("−", "-"));
  };
  const tally = (...names) => {
    const wins = (name) => coins.filter((deal) => deal[name] === Math.max(...Object.values(deal)) && deal[name] > Math.min(...Object.values(deal))).length;
    return names.sort((a, b) => wins(b) - wins(a) || a.localeCompare(b)).map((name) => `${name} ${wins(name)}`).join(", ");
  };
  const takeTurn = async (player, name, place) => {
    await player.go("#/");
    const [, deal] = (await player.text(".turn-notice")).match(/It is your turn: \w+ has played deal (\d)/);
    await player.link("Take your turn").click();
    await play(player, name, deal - 1, place);
  };

  await ana.open();
  await ana.link("Play with friends").click();
  await ana.press("On their own phone");
  await play(ana, "Ana", 0, 0);
  const first = await send(ana, "Ana", scan);

  // One link carries Tom's answer to the first deal and his score on the second.
  await tom.open(first);
  await tom.press("Take the seat");
  await play(tom, "Tom", 0, -1);
  await tom.link("Next deal").click();
  await play(tom, "Tom", 1, -1);
  const second = await send(tom, "Tom");

  await ana.go(second);
  await ana.sees(tally("Ana", "Tom"));
  await takeTurn(ana, "Ana", 0);
  await ana.sees(tally("Ana", "Tom"));
  await ana.link("Next deal").click();
  await play(ana, "Ana", 2, 0);
  const third = await send(ana, "Ana");

  await tom.go(third);
  await takeTurn(tom, "Tom", -1);
  const fromTom = await send(tom, "Tom");
  await cy.open(third);
  await cy.press("Take the seat");
  await play(cy, "Cy", 2, -1);
  const fromCy = await send(cy, "Cy");

  for (const [player, links] of [[ana, [fromCy, fromTom, second]], [tom, [fromCy, first, fromCy]], [cy, [fromTom, second, first]]]) {
    for (const link of links) await player.go(link);
    await player.go("#/friends");
    await eventually.equal(() => player.text(".ways .strong"), tally("Ana", "Tom", "Cy"));
  }
});
