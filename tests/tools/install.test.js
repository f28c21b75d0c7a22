// tools/install.sh, on a PATH of stand-ins that only give their versions or install one another.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";

const BASICS = ["bash", "chmod", "env", "grep", "mkdir", "rm", "sed", "sort", "tee", "touch"];
const says = (text) => `echo '${text}'`;

/** Runs `command` with the given `programs`, each a line of shell, and nothing that can install. */
function run(command, programs, env = {}) {
  const home = mkdtempSync(join(tmpdir(), "parlour-tools-"));
  const bin = join(home, "bin");
  try {
    mkdirSync(bin);
    for (const name of BASICS) symlinkSync(execFileSync("sh", ["-c", `command -v ${name}`], { encoding: "utf8" }).trim(), join(bin, name));
    for (const [name, line] of Object.entries(programs)) writeFileSync(join(bin, name), `#!/bin/sh\n${line}\n`, { mode: 0o755 });
    return spawnSync("bash", ["--norc", "-euo", "pipefail", "-c", `source tools/install.sh; ${command}`], {
      cwd: new URL("../..", import.meta.url),
      env: { PATH: bin, HOME: home, ...env },
      encoding: "utf8",
    });
  } finally {
    rmSync(home, { recursive: true });
  }
}

const FIREFOX = { firefox: says("Mozilla Firefox 140.0") };
const GECKODRIVER = { geckodriver: says("geckodriver 0.37.1 ( 2026-07-20)") };
for (const [command, program, wrong, right, others] of [
  ["need_wasm_opt", "wasm-opt", "wasm-opt version 108", "wasm-opt version 121 (version_121)"],
  ["need_trunk", "trunk", "trunk 0.21.9", "trunk 0.21.14"],
  ["need_node", "node", "v18.19.0", "v100.0.0"],
  ["need_linter shellcheck 0.11", "shellcheck", "ShellCheck\nversion: 0.9.0", "ShellCheck\nversion: 0.11.0"],
  ["need_linter actionlint 1.7", "actionlint", "1.70.0", "1.7.12\nbuilt with go1.25.7"],
  ["need_firefox", "firefox", "Mozilla Firefox 115.3.0esr", "Mozilla Firefox 128.0", GECKODRIVER],
  ["need_firefox", "geckodriver", "geckodriver 0.33.0", "geckodriver 0.36.0", FIREFOX],
  ["need_chromium", "chromedriver", "ChromeDriver 139.0.1", "ChromeDriver 140.0.1", { chromium: says("Chromium 140.0.2") }],
]) {
  test(`${program} is only taken at a version that will do`, () => {
    const refused = run(command, { ...others, [program]: says(wrong) });
    assert.equal(refused.status, 1);
    assert.match(refused.stderr, /Please install/);
    assert.equal(run(command, { ...others, [program]: says(right) }).status, 0);
  });
}

test("an old wasm-opt is passed over for one that is fetched", () => {
  // Its fourth argument is the folder to install into.
  const micromamba = `mkdir -p "$4/bin"; printf '#!/bin/sh\\necho 121\\n' >"$4/bin/wasm-opt"; chmod +x "$4/bin/wasm-opt"`;
  const { stdout } = run("need_wasm_opt; wasm-opt --version", { "wasm-opt": says("wasm-opt version 108"), micromamba });
  assert.equal(stdout, "121\n");
});

for (const [system, present, absent] of [["Ubuntu 24.04", "libasound2t64", "libasound2"], ["Debian 12", "libasound2", "libasound2t64"]]) {
  test(`Firefox's sound library is installed as ${present} on ${system}`, () => {
    const { status, stdout } = run("need_firefox", {
      ...GECKODRIVER,
      // It fails, as without its libraries, but gives the version so that no other is fetched.
      firefox: `${FIREFOX.firefox}; exit 1`,
      sudo: '[ "$1" = -n ] || exec "$@"',
      "apt-get": `case " $* " in *" ${absent} "*) exit 100 ;; *) echo "$*" ;; esac`,
    }, { CI: "true" });
    assert.equal(status, 0);
    assert.match(stdout, new RegExp(`^install .*libgtk-3-0 .*${present}$`, "m"));
  });
}

test("a tool is built unlocked only if its lock file can't be resolved, and never for publishing", () => {
  // Its third argument is the folder to install into.
  const cargo = (error) => `case "$*" in *--locked) echo '${error}' >&2; exit 101 ;; *) mkdir -p "$3" ;; esac`;
  const status = (error, env) => run("from_cargo tool 1.0", { cargo: cargo(error) }, env).status;
  assert.equal(status("error: failed to select a version for the requirement"), 0);
  assert.equal(status("error: failed to select a version for the requirement", { PARLOUR_LOCKED: "1" }), 1);
  assert.equal(status("error: could not compile"), 1);
});

test("a missing WebKit is skipped aloud, except in CI", () => {
  const command = "want_webkit || echo skipped";
  const atHome = run(command, {});
  assert.equal(atHome.stdout, "skipped\n");
  assert.match(atHome.stderr, /Skipping WebKit/);
  assert.equal(run(command, {}, { CI: "true" }).status, 1);
  assert.equal(run(command, { WebKitWebDriver: "", Xvfb: "" }).stdout, "");
});
