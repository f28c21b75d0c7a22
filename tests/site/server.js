// A plain static server on the loopback address, as GitHub Pages is: one folder, under a sub-path.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";
import { gzipSync } from "node:zlib";

const DIST = new URL("../../dist/", import.meta.url);
const BASE = "/any/path/";
const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".wasm": "application/wasm",
  ".png": "image/png",
  ".woff2": "font/woff2",
  ".webmanifest": "application/manifest+json",
};
// A page on the same origin, from which tests reach its storage without starting the app.
const BLANK = '<link rel="icon" href="data:,">';
const zipped = new Map();

export const built = (name) => readFile(new URL(name, DIST)).catch(() => undefined);

/** Serves `dist/`. Replace `site.file` to change what is deployed; `site.sent` lists what went out. */
export async function serve() {
  const site = { file: built, sent: [] };
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, "http://localhost").pathname;
    const name = path.slice(BASE.length) || "index.html";
    if (name === "blank.html") return response.writeHead(200, { "content-type": "text/html" }).end(BLANK);
    const body = path.startsWith(BASE) ? await site.file(name) : undefined;
    if (!body) return response.writeHead(404).end();
    const key = body.toString("latin1");
    if (!zipped.has(key)) zipped.set(key, gzipSync(body, { level: 9 }));
    site.sent.push({ name, bytes: zipped.get(key).length });
    response.writeHead(200, {
      "content-type": TYPES[extname(name)] ?? "text/plain",
      "content-encoding": "gzip",
      "cache-control": "max-age=600",
    });
    response.end(zipped.get(key));
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  site.url = `http://127.0.0.1:${server.address().port}${BASE}`;
  site.close = () => {
    server.close();
    server.closeAllConnections();
  };
  return site;
}
