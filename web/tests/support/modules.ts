// Watching and holding back the parts of the app that a page loads.

import type { Page } from '@playwright/test';
import { gzippedSize, type Host } from './host';
import { visit } from './player';

/** Keeps the page from ever being idle, so that it loads a module only when it needs one. */
export async function neverIdle(page: Page): Promise<void> {
  await page.addInitScript(() => (window.requestIdleCallback = () => 0));
}

/** Gives a list that grows by the name of each module that the page asks for. */
export function watchModules(page: Page): string[] {
  const names: string[] = [];
  page.on('request', (request) =>
    names.push(...(/\/(\w+)_bg-.*\.wasm$/.exec(request.url())?.slice(1) ?? [])),
  );
  return names;
}

/** Opens the first screen, and gives the bytes of the code and styles that it takes, gzipped. */
export async function firstDownload(page: Page, host: Host): Promise<number> {
  const names: string[] = [];
  page.on('request', (request) => names.push(request.url().slice(host.url.length) || 'index.html'));
  await neverIdle(page);
  await visit(page, '');
  const code = names.filter((name) => /\.(html|js|css|wasm)$/.test(name));
  return code.reduce((sum, name) => sum + gzippedSize(name), 0);
}

/** Takes the browser's own reports of failed requests out of `complaints`. */
export function excuseFailedRequests(complaints: string[]): void {
  const others = complaints.filter((it) => !it.startsWith('Failed to load resource'));
  complaints.splice(0, Infinity, ...others);
}
