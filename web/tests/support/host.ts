// A plain static host on the loopback address, which serves the built app from a sub-folder.

import { readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';
import { gzipSync } from 'node:zlib';

export const DIST = join(import.meta.dirname, '../../dist');
const FOLDER = '/some/folder/';
/** It doesn't know WebAssembly, as many hosts don't. */
const TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
};

export interface Host {
  url: string;
  /** The folder that is served. A test changes it to publish a release. */
  root: string;
  stop(): void;
}

/** Starts a host on a free port. */
export async function startHost(): Promise<Host> {
  const server = createServer(async (request, response) => {
    const path = request.url!.split('?')[0];
    const name = path.slice(FOLDER.length) || 'index.html';
    const body = path.startsWith(FOLDER) && (await readFile(join(host.root, name)).catch(() => {}));
    response.writeHead(body ? 200 : 404, {
      'content-type': TYPES[extname(name)] ?? 'application/octet-stream',
      'cache-control': 'no-cache',
    });
    response.end(body || '');
  });
  await new Promise<void>((ready) => server.listen(0, '127.0.0.1', ready));
  const host = {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${FOLDER}`,
    root: DIST,
    stop: () => void server.close().closeAllConnections(),
  };
  return host;
}

/** The bytes of one of the built files, gzipped. */
export const gzippedSize = (name: string): number =>
  gzipSync(readFileSync(join(DIST, name))).length;
