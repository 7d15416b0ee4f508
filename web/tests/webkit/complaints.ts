// The errors of a page. WebKit's driver can't read the console, so a script in the page notes them.

import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { WebDriver } from 'selenium-webdriver';
import { DIST } from '../support/host';

/** In the page: notes each error where it outlasts a reload. */
function watch() {
  sessionStorage.complaints ??= '[]';
  const note = (...parts: unknown[]) => {
    const earlier = JSON.parse(sessionStorage.complaints);
    sessionStorage.complaints = JSON.stringify([...earlier, parts.join(' ')]);
  };
  addEventListener('error', (event) => note(event.message));
  addEventListener('unhandledrejection', (event) => note(event.reason));
  addEventListener('securitypolicyviolation', (event) => note(event.violatedDirective));
  console.error = console.warn = note;
}

/** Copies the app to `folder` with that script first. Its security policy allows no inline one. */
export function watchedCopy(folder: string) {
  cpSync(DIST, folder, { recursive: true });
  writeFileSync(join(folder, 'watch.js'), `(${watch})();`);
  const page = readFileSync(join(DIST, 'index.html'), 'utf8');
  const watched = page.replace('<script', '<script src="watch.js"></script><script');
  writeFileSync(join(folder, 'index.html'), watched);
  return folder;
}

/** What has been noted, or null if the script never ran. */
export async function complaintsOf(browser: WebDriver): Promise<string[] | null> {
  return JSON.parse(await browser.executeScript('return sessionStorage.getItem("complaints")'));
}
