// A plain static server on the loopback address, as GitHub Pages is: one folder under a sub-path,
// whose files a browser may cache for ten minutes.
import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { createSecureServer } from "node:http2";
import { extname } from "node:path";
import { gzipSync } from "node:zlib";

const BASE = "/any/path/";
const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".css": "text/css",
  ".js": "text/javascript",
  ".wasm": "application/wasm",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".woff2": "font/woff2",
  ".webmanifest": "application/manifest+json",
};
// A page on the same origin, from which tests reach its storage without starting the app.
const BLANK = '<link rel="icon" href="data:,">';
const zipped = new Map();

const folder = (path) => (name) => readFile(new URL(`../../${path}/${name}`, import.meta.url)).catch(() => undefined);
export const built = folder("dist");
/** A second build, whose files all have other names. `./dev test site` makes it. */
export const builtNext = folder("target/next");

export const manifestOf = async (build) => JSON.parse(String(await build("index.html")).match(/application\/json>(.*?)<\/script>/)[1]);

/**
 * Serves `dist/`. `site.sent` lists what went out. Replace `site.file` to change what is deployed:
 * given a file's name and the path asked for, it returns the content, nothing for a 404, or a
 * function that writes the response itself. With a `certificate` it speaks HTTP/2.
 */
export async function serve({ base = BASE, certificate } = {}) {
  const site = { file: built, sent: [] };
  const answer = async (request, response) => {
    const path = new URL(request.url, "http://localhost").pathname;
    const name = decodeURI(path).slice(base.length) || "index.html";
    if (name === "blank.html") return response.writeHead(200, { "content-type": "text/html" }).end(BLANK);
    const body = decodeURI(path).startsWith(base) ? await site.file(name, path) : undefined;
    if (!body) return response.writeHead(404).end();
    if (typeof body === "function") return body(response);
    const etag = `"${createHash("sha1").update(body).digest("hex")}"`;
    const headers = { etag, "cache-control": "max-age=600", "access-control-allow-origin": "*" };
    if (request.headers["if-none-match"] === etag) return response.writeHead(304, headers).end();
    if (!zipped.has(etag)) zipped.set(etag, gzipSync(body, { level: 5 }));
    site.sent.push({ name, bytes: zipped.get(etag).length });
    response.writeHead(200, { ...headers, "content-type": TYPES[extname(name)] ?? "text/plain", "content-encoding": "gzip" });
    response.end(zipped.get(etag));
  };
  const server = certificate ? createSecureServer(certificate, answer) : createServer(answer);
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  site.url = `${certificate ? "https" : "http"}://127.0.0.1:${server.address().port}${base}`;
  site.hangUp = () => server.closeAllConnections?.();
  site.close = () => {
    site.isClosed = true;
    server.close();
    site.hangUp();
  };
  return site;
}
