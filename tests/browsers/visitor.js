// Someone using the site through WebDriver, by routes and accessible names alone.
import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { encoded } from "../site/player.js";
import { until } from "./webdriver.js";

const SCREENS = [[375, 667], [1280, 800]];
// A control can be redrawn between being found and being used. It is then looked for again.
const REDRAWN = ["stale element reference", "no such element"];

/** In the page: the first usable control that has the name, trying each of `names` in turn. */
function findControl(names) {
  const nameOf = (control) => (control.getAttribute("aria-label") ?? (control.labels?.[0] ?? control).textContent).trim();
  const controls = [...document.querySelectorAll("button, a[href], input")]
    .filter((control) => control.getClientRects().length > 0 && !control.matches(":disabled, [aria-disabled=true], [aria-disabled=true] *"));
  for (const name of names) {
    const element = controls.find((control) => new RegExp(`^(?:${name})$`).test(nameOf(control)));
    if (element) return { name: nameOf(element), element };
  }
  return null;
}

export class Visitor {
  constructor(browser, site) {
    this.browser = browser;
    this.site = site;
  }

  evaluate = (work, ...args) => this.browser.send("execute/sync", { script: `return (${work})(...arguments)`, args });
  go = (url) => this.browser.send("url", { url });
  ready = () => until("the app", () => this.evaluate(() => document.documentElement.dataset.state === "ready"));
  drawn = () => this.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
  /** Waits for a control. Each name is a regular expression. */
  find = (...names) => until(names.join(" or "), () => this.evaluate(findControl, names));

  async preferInstantPace() {
    await this.go(`${this.site.url}blank.html`);
    await this.evaluate((value) => localStorage.setItem("parlour.settings", value), encoded("parlour.settings", "system", "instant", "ok"));
  }

  async open(hash) {
    await this.go(this.site.url + hash);
    await this.ready();
  }

  async reload() {
    await this.browser.send("refresh", {});
    await this.ready();
  }

  #use(names, command, body) {
    return until(names.join(" or "), async () => {
      const { name, element } = await this.find(...names);
      try {
        await this.browser.send(`element/${Object.values(element)[0]}/${command}`, body);
        return name;
      } catch (error) {
        if (!REDRAWN.includes(error.code)) throw error;
      }
    });
  }

  /** Clicks whichever of `names` is there, and gives its name. */
  press = (...names) => this.#use(names, "click", {});

  async fill(name, text) {
    await this.#use([name], "clear", {});
    await this.#use([name], "value", { text });
  }

  /** The saved games, which change with every move. */
  saves = () => this.evaluate(() => JSON.stringify(Object.entries(localStorage).filter(([key]) => key.includes(".game.")).sort()));

  /** Presses, and waits until the move is saved and the table has had a frame to show it. */
  async move(...names) {
    const before = await this.saves();
    const name = await this.press(...names);
    await until(`"${name}" to be saved`, async () => (await this.saves()) !== before);
    await this.drawn();
  }

  transcript = () => until("the transcript", () => this.evaluate(() => {
    const transcript = document.getElementById("transcript");
    if (transcript) transcript.closest("details").open = true;
    return transcript?.textContent;
  }));

  /** Saves the page at a phone's and a laptop's size, if $SCREENSHOTS names a folder. */
  async screenshot(name) {
    const folder = process.env.SCREENSHOTS;
    if (!folder) return;
    await mkdir(folder, { recursive: true });
    const address = await this.browser.send("url");
    const toolbars = await this.evaluate(() => outerHeight - innerHeight);
    // No window may be as narrow as a phone, so the site is shown in a frame.
    for (const [width, height] of SCREENS) {
      // WebKit's picture of an element is cut off unless the element is as tall as the view.
      await this.browser.send("window/rect", { width: 1400, height: height + toolbars });
      await this.go(`${this.site.url}blank.html`);
      const frame = await this.evaluate((src, size) => {
        const element = Object.assign(document.createElement("iframe"), { src, ...size, style: "position: fixed; inset: 0; border: 0" });
        return document.body.appendChild(element);
      }, address, { width, height });
      await until("the framed app", () => this.evaluate(({ contentDocument: page }) => page.documentElement?.dataset.state === "ready"
        && page.fonts.status === "loaded" && page.getAnimations().every(({ playState }) => playState !== "running"), frame));
      await this.drawn();
      const picture = await this.browser.send(`element/${Object.values(frame)[0]}/screenshot`);
      await writeFile(join(folder, `${name}-${width}.png`), picture, "base64");
    }
    await this.go(address);
    await this.ready();
  }
}
