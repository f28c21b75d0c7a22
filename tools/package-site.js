// Makes the release site from the split wasm, and writes the manifest of its files into its page.
// Usage: node tools/package-site.js WASM_FOLDER DIST
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { buildSync, transformSync } from "esbuild";

const [wasmFolder, dist] = process.argv.slice(2).map((path) => resolve(path));
/** Files that are hosted, but that the site does not need offline. */
const NOT_CACHED = ["index.html", "service-worker.js", "preview.jpg", "icon-512.png", "young-serif-licence.txt"];
const STYLES = "<!-- Styles and scripts are inlined";
const MAIN_WASM = "main_bg.wasm";

/** `text` cut at its one `marker`. @param {string} text @param {string} marker */
function cutAt(text, marker) {
  const pieces = text.split(marker);
  if (pieces.length !== 2) throw new Error(`Expected one ${marker}`);
  return pieces;
}

/** The generated scripts as one. They get their files from scripts/loader.js, which retries. */
function bundledScript() {
  const define = { fetch: "fetchPart", "import.meta.url": "programUrl" };
  const options = { entryPoints: [join(wasmFolder, "main.js")], bundle: true, minify: true, define };
  // scripts/boot.js knows the app's own errors by this name.
  return `${buildSync({ ...options, format: "esm", write: false, logLevel: "error" }).outputFiles[0].text}//# sourceURL=/parlour-main.js\n`;
}

/** The wasm files of `part`. The splitter lists them nowhere, so this sees what loading it asks for.
 * @param {string} part */
function filesOfPart(part) {
  const probe = `globalThis.fetch = (url) => new Promise(() => console.log(url.pathname.split("/").pop()));
    (await import("./__wasm_split.js")).__wasm_split_load_${part}();
    process.exit();`;
  return execFileSync(process.execPath, ["--input-type=module", "--eval", probe], { cwd: wasmFolder, encoding: "utf8" }).trim().split("\n");
}

/** Has Trunk inline and minify `page`, and copy its assets into `dist`. @param {string} page */
function builtByTrunk(page) {
  const folder = mkdtempSync(join(tmpdir(), "parlour-"));
  for (const name of ["assets", "scripts", "styles", "Trunk.toml"]) cpSync(name, join(folder, name), { recursive: true });
  writeFileSync(join(folder, "index.html"), page);
  execFileSync("trunk", ["build", "--release", "--offline", "--log", "error", "--dist", dist], { cwd: folder, stdio: "inherit" });
  rmSync(folder, { recursive: true });
  // The minifier drops the quotes that it can, and has no option to keep them. Signal only reads a
  // link preview's attributes if they are quoted.
  const quoted = (/** @type {string} */ tag) => tag.replace(/\b(property|name|content)=([^" >]+)(?=[ >])/g, '$1="$2"');
  return readFileSync(join(dist, "index.html"), "utf8").replace(/<meta [^>]*(?:og|twitter):[^>]*>/g, quoted);
}

const [head, rest] = cutAt(readFileSync("index.html", "utf8"), "<!-- From here, tools/package-site.js");
const [forTrunkOnly, tail] = cutAt(rest, "<!-- Up to here. -->");
const sheets = (forTrunkOnly.match(/styles\/[\w-]+\.css/g) ?? []).map((path) => readFileSync(path, "utf8"));
// The loader goes before the styles, so that its downloads begin at once. A preload would do that too, but
// WebKit then downloads the file twice.
const loader = '<link id=files><link data-trunk rel="inline" href="scripts/loader.js">';
const page = builtByTrunk(cutAt(head, STYLES).join(loader + STYLES) + tail);

const wasmNames = readdirSync(wasmFolder).filter((name) => name.endsWith(".wasm"));
const program = new Map(wasmNames.map((name) => [name, readFileSync(join(wasmFolder, name))]));
program.set("main.js", Buffer.from(bundledScript()));
program.set("styles.css", Buffer.from(transformSync(sheets.join("\n"), { loader: "css", minify: true }).code));

// These files only work together, so they share one hash. Earlier service workers recognise the
// site by the main wasm's name, and by a <link> to it that has an integrity attribute.
const build = `parlour-${createHash("sha256").update(Buffer.concat([...program.values()])).digest("hex").slice(0, 16)}`;
const pathOf = (/** @type {string} */ name) => (name === MAIN_WASM ? `${build}_bg.wasm` : `${build}/${name}`);
const paths = [...readdirSync(dist).filter((name) => !NOT_CACHED.includes(name)), ...[...program.keys()].map(pathOf)];
mkdirSync(join(dist, build));
for (const [name, content] of program) writeFileSync(join(dist, pathOf(name)), content);

/** @type {Manifest} */
const manifest = {
  wasm: pathOf(MAIN_WASM),
  script: pathOf("main.js"),
  styles: pathOf("styles.css"),
  games: filesOfPart("games").map(pathOf),
  dungeon: filesOfPart("dungeon").map(pathOf),
  hashes: Object.fromEntries(paths.map((path) => [path, `sha256-${createHash("sha256").update(readFileSync(join(dist, path))).digest("base64")}`])),
};
const link = `<link href=${manifest.wasm} integrity="${manifest.hashes[manifest.wasm]}">`;
const json = `<script id=manifest type=application/json>${JSON.stringify(manifest)}</script>`;
writeFileSync(join(dist, "index.html"), cutAt(page, "<link id=files>").join(link + json));
