// Starts Firefox or WebKit, and speaks plain WebDriver to it.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as pause } from "node:timers/promises";

const PATIENCE_MS = 60_000;

/** Asks until `probe` gives something, and returns it. WebDriver has no events to wait for. */
export async function until(what, probe) {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    const found = await probe();
    if (found) return found;
    if (Date.now() > deadline) throw new Error(`Gave up waiting for ${what}.`);
    await pause(20);
  }
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

// Each starts its driver through `run`, and gives the capabilities to ask it for.
const DRIVERS = {
  async firefox(run, port) {
    await run("geckodriver", ["--port", port, "--websocket-port", await freePort()]);
    return { "moz:firefoxOptions": { args: ["-headless"] } };
  },
  async webkit(run, port) {
    // WebKit has no headless mode. Xvfb picks a free display, and prints its number when ready.
    const screen = await run("Xvfb", ["-displayfd", 1, "-screen", 0, "1600x1200x24"], { stdio: ["ignore", "pipe", "ignore"] });
    const [display] = await once(screen.stdout, "data", { signal: AbortSignal.timeout(PATIENCE_MS) });
    const env = { ...process.env, DISPLAY: `:${parseInt(display)}`, GDK_BACKEND: "x11" };
    await run("WebKitWebDriver", [`--port=${port}`, "--host=127.0.0.1"], { env });
    return {};
  },
};

/** A browser with a fresh profile. `send` takes a command's path within the session. */
export async function launch(name) {
  const children = [];
  const run = async (program, args, options) => {
    const child = spawn(program, args.map(String), { stdio: "ignore", ...options });
    children.unshift(child);
    await once(child, "spawn");
    return child;
  };
  const stop = () => children.forEach((child) => child.kill());

  const port = await freePort();
  const request = async (method, path, body) => {
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, { method, headers: { "content-type": "application/json" }, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw Object.assign(new Error(`${name}: ${value.error}: ${value.message}`), { code: value.error });
    return value;
  };
  try {
    const alwaysMatch = await DRIVERS[name](run, port);
    await until(`${name}'s driver`, () => request("GET", "status").catch(() => undefined));
    const { sessionId } = await request("POST", "session", { capabilities: { alwaysMatch } });
    return {
      send: (path, body) => request(body ? "POST" : "GET", `session/${sessionId}/${path}`, body),
      close: () => request("DELETE", `session/${sessionId}`).finally(stop),
    };
  } catch (error) {
    stop();
    throw error;
  }
}
