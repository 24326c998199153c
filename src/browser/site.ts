import { isUtf8 } from "node:buffer";
import { createServer, type RequestListener, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { extensionOf, unescaped } from "../tree/paths.ts";

/** The files behind one origin. */
export interface Files {
  /** The file that a URL's decoded path, with no leading slash, stands for. An app's routes are found only by a navigation. */
  find(
    urlPath: string,
    isNavigation?: boolean,
  ): Promise<{ readonly path: string; readonly bytes: Uint8Array } | undefined>;
}

export interface Listener {
  readonly origin: string;
  close(): void;
}

/** The types that a browser will not guess. */
const TYPES: Readonly<Record<string, string>> = {
  ".html": "text/html",
  ".htm": "text/html",
  ".xhtml": "application/xhtml+xml",
  ".css": "text/css",
  ".js": "text/javascript",
  ".mjs": "text/javascript",
  ".json": "application/json",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

async function listen(server: Server): Promise<Listener> {
  await new Promise<void>((resolve, reject) => server.once("error", reject).listen(0, "127.0.0.1", resolve));
  return {
    origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    close: (): void => server.close().closeAllConnections(),
  };
}

export function decodedPath(url: string): string {
  return unescaped(new URL(url, "http://127.0.0.1").pathname.slice(1));
}

export function serve(files: Files): Promise<Listener> {
  const answer: RequestListener = async ({ url = "/", headers }, response) => {
    const file =
      URL.canParse(url, "http://127.0.0.1") &&
      (await files.find(decodedPath(url), headers.accept?.startsWith("text/html")).catch(() => undefined));
    if (!file) return void response.writeHead(404).end();
    const type = TYPES[extensionOf(file.path)];
    const charset = type?.startsWith("text/") && isUtf8(file.bytes) ? "; charset=utf-8" : "";
    response.writeHead(200, { "cache-control": "max-age=600", ...(type && { "content-type": type + charset }) });
    response.end(file.bytes);
  };
  return listen(createServer(answer));
}

/** The browser's proxy for every origin that is not allowed. It forwards nothing, so sockets and workers end here too. */
export function deadEnd(): Promise<Listener> {
  return listen(createServer((_, response) => response.writeHead(403).end()));
}
