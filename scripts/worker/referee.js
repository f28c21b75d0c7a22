// Runs the site's wasm as a web worker, so that judging a long output never freezes the page.
// src/browser/referee.rs sends each request, and gets the result of `judge_output`, or why there is none.

/** @typedef {{ default(options: object): Promise<unknown>, judge_output(query: string, output: string): Promise<string[]> }} Program */

addEventListener("message", async (/** @type {MessageEvent<[string, WebAssembly.Module, string, Blob]>} */ { data }) => {
  const [script, module, query, file] = data;
  let output;
  try {
    // Unlike `file.text()`, this reads UTF-16 with a byte order mark, as PowerShell writes it.
    output = new FileReaderSync().readAsText(file);
  } catch {
    return postMessage("unreadable");
  }
  try {
    // The release's script expects these; see tools/package-site.js.
    Object.assign(self, { fetchPart: fetch, programUrl: script });
    /** @type {Program} */
    const program = await import(script);
    await program.default({ module_or_path: module });
    postMessage(await program.judge_output(query, output));
  } catch {
    postMessage("failed");
  }
});

export {};
