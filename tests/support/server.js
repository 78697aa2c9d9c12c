import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { gzipSync } from "node:zlib";

const BASE = "/some/where/";
const TYPES = {
  ".html": "text/html",
  ".css": "text/css",
  ".js": "text/javascript",
  ".mjs": "text/javascript",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".webmanifest": "application/manifest+json",
  ".wasm": "application/wasm",
};

/**
 * A static server for `site.root`, under a sub-path. A test may change the root while it runs, and may replace
 * `site.send` and `site.sendMissing` to imitate an awkward host.
 */
export async function serve(root = "dist", send = sendPlainly) {
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    const path = pathname.slice(BASE.length);
    const file = path || "index.html";
    const body = pathname.startsWith(BASE) && (await readFile(join(site.root, file)).catch(() => null));
    if (body) site.send({ path, body, type: TYPES[extname(file)] ?? "text/plain" }, response, request);
    else site.sendMissing(response);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const close = () => server.close().closeAllConnections();
  const sendMissing = (response) => response.writeHead(404).end();
  const site = { root, send, sendMissing, url: `http://127.0.0.1:${server.address().port}${BASE}`, close };
  return site;
}

export function sendPlainly({ body, type }, response) {
  response.writeHead(200, { "content-type": type }).end(body);
}

/** Sends gzipped files that a browser can revalidate, down one slow line that all requests share. */
export function slowLine(kilobitsPerSecond) {
  const PACKET = 2500;
  let freeAt = 0;
  return async ({ body, type }, response, request) => {
    const etag = `"${createHash("sha1").update(body).digest("hex")}"`;
    if (request.headers["if-none-match"] === etag) return response.writeHead(304).end();
    const packed = gzipSync(body);
    response.writeHead(200, { "content-type": type, "content-encoding": "gzip", etag });
    for (let start = 0; start < packed.length && !response.destroyed; start += PACKET) {
      const packet = packed.subarray(start, start + PACKET);
      freeAt = Math.max(freeAt, performance.now()) + (8 * packet.length) / kilobitsPerSecond;
      await pause(freeAt - performance.now());
      response.write(packet);
    }
    response.end();
  };
}

export async function freePort() {
  const server = createServer();
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const { port } = server.address();
  await new Promise((closed) => server.close(closed));
  return port;
}
