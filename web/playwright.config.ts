// The tests, the benchmark and the pictures, all against `dist` in the machine's own Chromium. The
// project `webkit` drives the machine's own WebKit instead, and takes only the runner from Playwright.

import { defineConfig } from '@playwright/test';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The browser that `CHROMIUM` names, or else one on the path, or else Playwright's own. */
function chromium(): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const names = ['chromium', 'chromium-browser', 'google-chrome'];
  const paths = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  return process.env.CHROMIUM ?? paths.find(existsSync);
}

export default defineConfig({
  testDir: 'tests',
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  use: {
    viewport: { width: 390, height: 760 },
    hasTouch: true,
    actionTimeout: 20_000,
    reducedMotion: 'reduce',
    // Only the tests of working offline pay for filling a cache.
    serviceWorkers: 'block',
    permissions: ['clipboard-read', 'clipboard-write'],
    launchOptions: { executablePath: chromium(), args: ['--disable-quic'] },
  },
  projects: [
    { name: 'tests', testMatch: '*.test.ts' },
    { name: 'webkit', testMatch: 'webkit/journeys.ts' },
    { name: 'bench', testMatch: 'bench.ts', workers: 1, timeout: 600_000 },
    { name: 'pictures', testMatch: 'pictures.ts' },
  ],
});
