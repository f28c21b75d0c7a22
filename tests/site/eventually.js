// Assertions that read the page again and again until they pass.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";

/** How long a test waits for anything before it fails. */
export const TIMEOUT_MS = Number(process.env.PATIENCE_MS ?? 20_000);
const RETRY_MS = 25;

const retrying = (check) => async (read, ...expected) => {
  const deadline = Date.now() + TIMEOUT_MS;
  for (;;) {
    const actual = await read();
    try {
      return check(actual, ...expected);
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
    await sleep(RETRY_MS);
  }
};

/**
 * Like `assert`, but the first argument is a function that reads the actual value.
 * A check that something is absent passes at once, so first wait for the page that it would be on.
 */
export const eventually = {
  ok: retrying(assert.ok),
  equal: retrying(assert.equal),
  notEqual: retrying(assert.notEqual),
  deepEqual: retrying(assert.deepEqual),
  match: retrying(assert.match),
};
