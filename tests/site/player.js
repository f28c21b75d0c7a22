// Drives the site as a player would, finding controls by their accessible names.
import { readFile } from "node:fs/promises";
import { chromium } from "playwright-core";
import { built } from "./server.js";

export const launch = (args = []) => chromium.launch({ executablePath: process.env.CHROMIUM_SHELL || process.env.CHROMIUM, args });

export const fixture = (name) => readFile(new URL(`../${name}`, import.meta.url), "utf8");

/** The checksum of docs/formats.md, written from that page rather than shared with the site. */
export function checksum(...parts) {
  let hash = 0x811c9dc5;
  for (const byte of Buffer.from(parts.map((part) => `${part}\n`).join(""))) hash = Math.imul(hash ^ byte, 0x01000193);
  return (hash >>> 0).toString(16).padStart(8, "0");
}

/** A stored value in format 1: its version, fields and checksum. */
export const encoded = (key, ...fields) => `1\t${fields.join("\t")}\t${checksum(key, fields.join("\t"))}`;

/** A finished round of Tactics on seed 7, in which Ann always played her highest card. */
export const ANNS_GAME = "1.t.7.4.1.steady.2.1-WYaZbTjUegSlKLNVcJMQfhEGorAzixCImnvwtyDspquBRFkOXHdP.Ann";

/** The shortest route found through the dungeon of seed 7, a room at a time. */
export const ROUTE = ["34f24b14b", "1t1d13b12f23b14f", "r1d14f14b", "3t1d23f34b", "1t1d23b24f34b24b"];

/** A link to beat `record`. Its `signature` may have a `name`, the id that it is `from` and a `match`, in that order. */
export function beatLink(record, signature = {}) {
  const pairs = Object.entries({ game: record, ...signature });
  return `#/beat?${pairs.map(([key, value]) => `${key}=${encodeURIComponent(value)}`).join("&")}&check=${checksum(...pairs.flat())}`;
}

const PLAYABLE = "button[aria-label*=' of ']:not([aria-disabled])";
const ENDED = "a[href$='review=1']";

export class Player {
  constructor(page, site) {
    this.page = page;
    this.site = site;
    /** Whether `idle` goes on while the panels beside a table are still loading. */
    this.skipsPanels = false;
  }

  /** Another tab on the same device. */
  async anotherTab() {
    return new Player(await this.page.context().newPage(), this.site);
  }

  /** Loads the site afresh at `hash`, and waits for the app. */
  async open(hash = "") {
    // From the site itself, a change of hash alone would not load the page again. A page of
    // the same origin keeps the browser's process, which is quicker.
    if (!this.page.url().endsWith("blank.html")) await this.page.goto(this.site.file === built && !this.site.isClosed ? `${this.site.url}blank.html` : "about:blank");
    await this.page.goto(this.site.url + hash);
    await this.ready();
  }

  /** Follows a link to another `hash`, which keeps what the tab holds in memory. */
  async go(hash) {
    await this.page.evaluate((next) => new Promise((arrived) => {
      addEventListener("hashchange", () => arrived(), { once: true });
      location.hash = next;
    }), hash);
    await this.idle();
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  /** Waits for the app to start and show the page at the address. */
  async ready() {
    await this.page.waitForSelector("html[data-state=ready]", { state: "attached" });
    await this.idle();
  }

  /**
   * Waits until the page has no task queued, such as a `hashchange` or the rest of a slow render, and
   * is not waiting for a part. It does not wait for paced moves. To check a result, use a locator or `eventually`.
   */
  idle = () => this.page.waitForFunction(
    (loading) => scheduler.postTask(async () => {
      while (document.querySelector(loading)) await new Promise((later) => setTimeout(later, 20));
      return true;
    }, { priority: "background" }),
    this.skipsPanels ? "#app .loading:not(.side *)" : "#app .loading",
  );
  heading = (name) => this.page.getByRole("heading", { level: 1, name });
  button = (name) => this.page.getByRole("button", { name, exact: true });
  link = (name) => this.page.getByRole("link", { name });
  field = (name) => this.page.getByLabel(name, { exact: true });
  /** The cards that you may play now, lowest first. */
  cards = () => this.page.locator(PLAYABLE);
  puzzleCards = () => this.page.getByRole("button", { name: /^Card \d+$/ });
  playPuzzle = (...cards) => this.press(...cards.map((card) => `Card ${card}`));
  sees = (text) => this.page.getByText(text).and(this.page.locator(":visible:not(.visually-hidden *)")).first().waitFor();
  seesStatus = (text) => this.page.getByRole("status").filter({ hasText: text }).waitFor();
  row = (name) => this.page.getByRole("row", { name });
  isInvalid = async (name) => (await this.field(name).getAttribute("aria-invalid")) === "true";
  /** Every card that the page's HTML names, visible or not. */
  cardsInPage = async () => new Set((await this.page.locator("body").innerHTML()).toLowerCase().match(/\w+ of (clubs|diamonds|hearts|spades)/g));
  text = (selector) => this.page.locator(selector).first().innerText();
  stored = () => this.page.evaluate(() => ({ ...localStorage }));
  keys = async (part) => Object.keys(await this.stored()).filter((key) => key.includes(part));
  store = (entries) => this.page.evaluate((all) => Object.entries(all).forEach(([key, value]) => localStorage.setItem(key, value)), entries);

  /** The name of what has the focus. */
  async focused() {
    await this.idle();
    return this.page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);
  }

  async press(...names) {
    for (const name of names) {
      await this.button(name).click();
      await this.idle();
    }
  }

  /** Presses Enter, once neither the focused control nor the button that submits its form is locked. */
  async pressEnter() {
    await this.page.waitForFunction(() => {
      const focused = document.activeElement;
      const submit = focused.matches("input") && [...(focused.form?.elements ?? [])].find(({ type }) => type === "submit");
      return !focused.closest("[aria-disabled=true]") && submit?.ariaDisabled !== "true";
    });
    await this.page.keyboard.press("Enter");
    await this.idle();
  }

  /** Presses Start, and waits for the game or for the question about replacing another. */
  async start() {
    await this.press("Start");
    await this.page.locator("#transcript").or(this.page.getByRole("dialog")).first().waitFor({ state: "attached" });
  }

  async openHistory() {
    await this.open("#/history");
    await this.heading("History").waitFor();
  }

  /** Stores preferences without starting the app. */
  async prefer({ theme = "system", pace = "normal", switches = "ok" }) {
    await this.page.goto(`${this.site.url}blank.html`);
    await this.store({ "parlour.settings": encoded("parlour.settings", theme, pace, switches) });
  }

  async transcript() {
    const details = this.page.locator("details:has(#transcript)");
    if ((await details.getAttribute("open")) === null) await details.locator("summary").click();
    await this.page.waitForSelector("#transcript:not(:empty)", { state: "attached" });
    await this.idle();
    return this.page.locator("#transcript").textContent();
  }

  /** The whole transcript of the game at `hash`, a replay's address or a watch link. */
  async replayed(hash) {
    // The first replay of a run loads the site afresh. The rest follow their links, which is much quicker.
    if (/#\/(replay|watch)/.test(this.page.url())) await this.go("#/rules").then(() => this.go(hash));
    else await this.open(hash);
    await this.page.getByRole("slider").press("End");
    return this.transcript();
  }

  /** The address of the link with this `name` in the Share dialog. */
  async sharedLink(name) {
    await this.page.getByRole("button", { name: /^Share/ }).click();
    await this.more();
    const href = await this.link(name).getAttribute("href");
    await this.press("Close");
    return href;
  }

  /** Shows the rarely used controls. */
  more = () => this.page.locator("dialog[open] summary, body:not(:has(dialog[open])) summary", { hasText: /^More$/ }).click();

  async choose(label, option) {
    await this.page.getByRole("combobox", { name: label }).selectOption({ label: option });
    await this.idle();
  }

  async download(name) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.press(name)]);
    return { name: download.suggestedFilename(), text: await readFile(await download.path(), "utf8") };
  }

  upload = (label, content) => this.field(label).setInputFiles({ name: "file", mimeType: "text/plain", buffer: Buffer.from(content) });

  /** Uploads `size` spaces. The page makes the file, because sending it megabytes takes seconds. */
  uploadSpaces = (label, size) => this.field(label).evaluate((input, length) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([" ".repeat(length)], "file"));
    input.files = transfer.files;
    input.dispatchEvent(new Event("change", { bubbles: true }));
  }, size);

  /** Makes `moves` in the dungeon, which are written as in a record. The pace has to be instant. */
  async playDungeon(moves) {
    for (const [, [one, other], kind] of moves.matchAll(/(\d*)([bftdr])/g)) {
      const choices = this.page.getByRole("button", { name: { b: /^Back to/, f: /^Forward to/, t: /^Take /, d: /^Fight /, r: /^Rest/ }[kind] });
      for (const die of other ? [one, other] : []) await this.page.getByRole("button", { name: `Die ${die} shows` }).dispatchEvent("click");
      await choices.nth("td".includes(kind) ? one - 1 : 0).dispatchEvent("click");
      await this.idle();
    }
  }

  async startCaesar(query = "seed=123&name=Kled&dice=3x3") {
    await this.open(`#/caesar?${query}`);
    await this.start();
  }

  async startPointMatch(query = "seed=42") {
    await this.open(`#/point-match?${query}`);
    await this.start();
  }

  async register(first = "Luis", last = "Moreno", country = "Chile") {
    await this.open("#/high-card?");
    await this.press("Enter player's information");
    await this.enterPerson(first, last, country);
  }

  /** Opens the lobby's list of players, and presses the buttons with these `names`. */
  async choosePlayer(...names) {
    await this.open();
    await this.page.getByRole("button", { name: /^Playing as/ }).click();
    await this.press(...names);
  }

  /** The names in the lobby's list of players. */
  async listedPlayers() {
    await this.choosePlayer();
    const buttons = this.page.getByRole("group", { name: "Who is playing" }).getByRole("button");
    await buttons.first().waitFor();
    return buttons.allTextContents();
  }

  /** Fills in as many of the `details` as are given, and saves. */
  async enterPerson(...details) {
    for (const [index, text] of details.entries()) await this.field(["First name", "Last name", "Country"][index]).fill(text);
    await this.press("Save");
  }

  async setUpHighCard(query) {
    await this.open(`#/high-card?${query}`);
    await this.press("Play");
    const unlisted = this.button(/^Continue as /);
    await unlisted.or(this.button("Start")).first().waitFor();
    if (await unlisted.isVisible()) await this.press(/^Continue as /);
    await this.button("Start").waitFor();
  }

  async startHighCard(query = "seed=42&players=5&rounds=4") {
    await this.setUpHighCard(query);
    await this.start();
  }

  async bet(amount) {
    await this.field("Bet").fill(amount);
    await this.press("Place bet");
  }

  /** Rolls until a game of Point Match is decided. The pace has to be instant. */
  async rollOut() {
    const roll = this.button("Roll");
    for (;;) {
      await roll.or(this.button("Another game")).or(this.button("Play again")).first().waitFor();
      if (!(await roll.isVisible())) return;
      await this.press("Roll");
    }
  }

  /** Waits for a card to play or for the end, and tells whether there is a card. */
  async #hasTurn(orElse = ENDED) {
    await this.idle();
    await this.page.waitForFunction((selector) => document.querySelector(selector), `${PLAYABLE}, ${orElse}`);
    return this.page.evaluate((selector) => document.querySelector(selector) !== null, PLAYABLE);
  }

  /** Clicks as a screen reader does, which the input lock never delays. presses.test.js uses real presses. */
  #playCard = (place) => this.page.evaluate(([selector, at]) => [...document.querySelectorAll(selector)].at(at).click(), [PLAYABLE, place]);

  /** Has each person in turn look, and play their lowest card, `count` times or to the end. */
  async playWithFriends(count = Infinity) {
    for (let played = 0; ;) {
      const hasCards = await this.#hasTurn(`${ENDED}, .hand-over`);
      if (played === count) return;
      if (hasCards) {
        await this.#playCard(0);
        played++;
      } else if (await this.page.locator(ENDED).isVisible()) {
        return;
      } else {
        await this.button("Show my cards").dispatchEvent("click");
      }
    }
  }

  /** Plays a card at each turn, `count` times or to the end. `pick` gives its place in the hand. */
  async playCards(count = Infinity, pick = () => 0) {
    for (let played = 0; (await this.#hasTurn()) && played < count; played++) await this.#playCard(await pick());
  }
}
