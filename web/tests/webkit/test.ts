// What every journey has: a host, a new WebKit, and a check that no page logs an error.
//
// Playwright drives only its own builds of WebKit, so the machine's is driven through WebDriver.

import { test as base, expect } from '@playwright/test';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { Builder, type WebDriver } from 'selenium-webdriver';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';
import { DriverService } from 'selenium-webdriver/remote/index.js';
import { startHost } from '../support/host';
import { complaintsOf, watchedCopy } from './complaints';
import { Player } from './player';

export { expect };

/** The programs that it takes, with the Debian package of each. */
const PROGRAMS = { WebKitWebDriver: 'webkit2gtk-driver', Xvfb: 'xvfb' };
/** About a phone's. The browser allows no narrower window. */
const WINDOW = { width: 450, height: 860 };

/** Why WebKit can't be driven here, if it can't. */
export function whyNot() {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const missing = Object.entries(PROGRAMS)
    .filter(([name]) => !folders.some((folder) => existsSync(join(folder, name))))
    .map(([name, from]) => `${name} (Debian's ${from})`);
  return missing.length > 0 ? `the path lacks ${missing.join(' and ')}` : undefined;
}

/** Starts a screen that nobody sees, as the browser needs one. */
async function startScreen() {
  const flags = ['-displayfd', '1', '-nolisten', 'tcp', '-noreset', '-screen', '0', '1280x1024x24'];
  const server = spawn('Xvfb', flags, { stdio: ['ignore', 'pipe', 'ignore'] });
  const [number] = await Promise.race([once(server.stdout, 'data'), once(server, 'close')]);
  if (!Buffer.isBuffer(number)) throw new Error(`Xvfb ended with the status ${number}.`);
  return { display: `:${String(number).trim()}`, stop: () => server.kill() };
}

/** A driver on the loopback address, whose browsers show on `display`. */
async function driverFor(display: string) {
  const port = await findFreePort();
  return new DriverService('WebKitWebDriver', {
    port,
    hostname: '127.0.0.1',
    args: ['--host=127.0.0.1', `--port=${port}`],
    env: { ...process.env, DISPLAY: display, GDK_BACKEND: 'x11' },
  });
}

export const test = base.extend<{ webkit: WebDriver; player: Player }, { display: string }>({
  display: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from the pattern
    async ({}, use) => {
      const screen = await startScreen();
      await use(screen.display);
      screen.stop();
    },
    { scope: 'worker' },
  ],
  webkit: async ({ display }, use) => {
    const driver = await driverFor(display);
    try {
      const builder = new Builder().disableEnvironmentOverrides().usingServer(await driver.start());
      const browser = await builder.withCapabilities({ browserName: 'MiniBrowser' }).build();
      await use(browser);
      await browser.quit();
    } finally {
      await driver.kill();
    }
  },
  player: async ({ webkit }, use, info) => {
    await webkit.manage().window().setRect(WINDOW);
    const host = await startHost();
    host.root = watchedCopy(info.outputPath('app'));
    await use(new Player(webkit, host.url));
    const complaints = await complaintsOf(webkit).finally(host.stop);
    if (info.status !== info.expectedStatus)
      writeFileSync(info.outputPath('last.png'), await webkit.takeScreenshot(), 'base64');
    expect(complaints).toEqual([]);
  },
});
