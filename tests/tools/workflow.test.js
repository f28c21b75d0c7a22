// What actionlint doesn't check: that nothing in the workflow moves unless someone moves it.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

const workflow = readFileSync(new URL("../../.github/workflows/pages.yml", import.meta.url), "utf8");

test("the workflow installs one exact Rust before it runs ./dev", () => {
  assert.match(workflow, /RUSTUP_TOOLCHAIN: \d+\.\d+\.\d+\n[^]*rustup toolchain install "\$RUSTUP_TOOLCHAIN"[^]*run: \.\/dev test/);
});
