// The failure notice is for Parlour's own errors, not those of scripts that an in-app browser injects.
import { eventually } from "./eventually.js";
import { visit } from "./harness.js";
import { built } from "./server.js";

const INJECTED = {
  throws: ["error", { text: "missingBridge.post()" }],
  rejects: ["unhandledrejection", { text: "Promise.reject(new Error('No bridge'))" }],
  "does not parse": ["error", { text: "(" }],
  "is missing": ["error", { src: "injected.js" }],
};
for (const [what, [eventName, properties]] of Object.entries(INJECTED)) {
  visit(`an injected script that ${what} during loading shows no failure`, { faulty: true }, async (player, site) => {
    let sendWasm;
    const injected = new Promise((resolve) => (sendWasm = resolve));
    site.file = (name) => (name.endsWith(".wasm") ? injected.then(() => built(name)) : built(name));
    await player.page.goto(`${site.url}#/caesar`, { waitUntil: "commit" });
    await player.sees("Setting the table");
    await player.page.evaluate(([name, script]) => new Promise((reported) => {
      addEventListener(name, () => reported(), true);
      document.head.append(Object.assign(document.createElement("script"), script));
    }), [eventName, properties]);
    await eventually.equal(() => player.page.locator("#failure").isVisible(), false);
    sendWasm();
    await player.sees("Welcome to the dungeon");
  });
}

const OWN_FAILURES = {
  "WebAssembly is switched off": () => delete window.WebAssembly,
  "the first render throws": () => {
    Node.prototype.insertBefore = () => {
      throw new TypeError("Not supported");
    };
  },
};
for (const [what, breakBrowser] of Object.entries(OWN_FAILURES)) {
  visit(`the failure shows if ${what}`, { faulty: true }, async (player, site) => {
    await player.page.addInitScript(breakBrowser);
    await player.page.goto(`${site.url}#/caesar`);
    await player.sees("Parlour could not load");
  });
}
