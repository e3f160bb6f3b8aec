import { readdirSync, readFileSync, statSync } from "node:fs";
import type { RequestListener } from "node:http";
import { extname, join, sep } from "node:path";
import { gzipSync } from "node:zlib";
import { CONTENT_POLICY } from "./content-policy.js";

const MEDIA_TYPES = new Map([
  [".html", "text/html; charset=utf-8"],
  [".js", "text/javascript; charset=utf-8"],
  [".css", "text/css; charset=utf-8"],
  [".md", "text/plain; charset=utf-8"],
  [".webmanifest", "application/manifest+json"],
  [".svg", "image/svg+xml"],
  [".png", "image/png"],
  [".woff2", "font/woff2"],
]);

const SAFETY_HEADERS = {
  "Content-Security-Policy": `${CONTENT_POLICY}; frame-ancestors 'none'`,
  "X-Content-Type-Options": "nosniff",
  "Referrer-Policy": "no-referrer",
};

function readFolder(folder: string): Map<string, Buffer> {
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" });
  return new Map(
    names
      .filter((name) => statSync(join(folder, name)).isFile())
      .map((name) => [`/${name.replaceAll(sep, "/")}`, readFileSync(join(folder, name))]),
  );
}

/** Answers with a folder's files. They are all read beforehand, so no request ever reaches the file system. */
export function staticFiles(folder: string): RequestListener {
  const files = readFolder(folder);
  const packed = new Map<Buffer, Buffer>();
  const gzipped = (file: Buffer): Buffer => {
    const body = packed.get(file) ?? gzipSync(file);
    packed.set(file, body);
    return body;
  };
  return ({ method, headers, url = "/" }, response) => {
    const path = url.replace(/\?.*/s, "").replace(/^\/$/, "/index.html");
    const file = files.get(path);
    if (method !== "GET" && method !== "HEAD") response.writeHead(405, { ...SAFETY_HEADERS, Allow: "GET, HEAD" }).end();
    else if (!file) response.writeHead(404, SAFETY_HEADERS).end();
    else {
      const type = MEDIA_TYPES.get(extname(path)) ?? "application/octet-stream";
      const isPacked = type.startsWith("text/") && /\bgzip\s*(,|$)/.test(headers["accept-encoding"] ?? "");
      const body = isPacked ? gzipped(file) : file;
      response.writeHead(200, {
        ...SAFETY_HEADERS,
        ...(isPacked && { "Content-Encoding": "gzip" }),
        "Content-Type": type,
        "Content-Length": body.length,
        Vary: "Accept-Encoding",
        // The names of assets hold a hash of their content.
        "Cache-Control": path.startsWith("/assets/") ? "max-age=31536000, immutable" : "no-cache",
      });
      response.end(body);
    }
  };
}
