// Working offline, a new release, and a browser or a worker that fails.

import type { Page } from '@playwright/test';
import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DIST } from './support/host';
import { excuseFailedRequests, neverIdle, watchModules } from './support/modules';
import {
  banner,
  button,
  fire,
  guess,
  guesses,
  hint,
  openFiles,
  SAMPLE_RAID,
  status,
  tile,
  visit,
} from './support/player';
import { expect, test } from './support/test';

test.use({ serviceWorkers: 'allow' });

/** Makes a first visit, in which the page loads no solver, and waits until the whole app is kept. */
async function install(page: Page) {
  await neverIdle(page);
  await visit(page, '');
  await page.waitForFunction(() => navigator.serviceWorker.controller);
}

/** From a game of Mastermind, uses each solver and then the decoder. */
async function useEveryModule(page: Page): Promise<void> {
  await hint(page);
  await expect(status(page)).toContainText(/Hint: \d+ leaves/);
  await visit(page, 'advise');
  await expect(status(page)).toContainText('Best target');
  await visit(page, 'robots?rule=RL');
  await expect(banner(page)).toContainText('ant');
  await openFiles(page, SAMPLE_RAID);
  await fire(page, 'D2');
}

/** Makes another release, whose files have other names and whose first screen says so. */
function nextRelease(folder: string) {
  cpSync(DIST, folder, { recursive: true });
  for (const name of readdirSync(folder, { recursive: true, encoding: 'utf8' })) {
    if (!/\.(html|js|css)$/.test(name)) continue;
    const text = readFileSync(join(folder, name), 'utf8').replaceAll('assets/', 'parts/');
    writeFileSync(
      join(folder, name),
      text.replace("Today's puzzles", 'Newer codes').replaceAll(/(revision:["`])/g, '$1next'),
    );
  }
  renameSync(join(folder, 'assets'), join(folder, 'parts'));
  return folder;
}

/** Has the browser fetch the host's newer release, and waits until that is ready to take over. */
async function fetchRelease(page: Page) {
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await expect
    .poll(() => page.evaluate(async () => (await navigator.serviceWorker.ready).waiting?.state))
    .toBe('installed');
}

test('after one visit, all of it works with the host gone', async ({ page, host, context }) => {
  await install(page);
  host.stop();
  await page.close();
  const later = await context.newPage();
  await later.goto('?from=a-friend#/mastermind?seed=144');
  await useEveryModule(later);
  await later.reload();
  await expect(tile(later, 'D2')).toHaveAccessibleName('D2, hit');
});

test('it can be installed', async ({ page, context }) => {
  await install(page);
  const session = await context.newCDPSession(page);
  const { errors, data } = await session.send('Page.getAppManifest');
  expect([errors, JSON.parse(data!).start_url]).toEqual([[], './']);
  const { installabilityErrors } = await session.send('Page.getInstallabilityErrors');
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
});

test('a new release waits until no game is open, and then takes over whole', async ({
  page,
  host,
  context,
}, info) => {
  await install(page);
  await visit(page, 'mastermind?seed=144');
  await guess(page, '357694');
  host.root = nextRelease(info.outputPath('release'));
  const other = await context.newPage();
  await visit(other, '');
  await fetchRelease(other);
  await other.reload();
  await expect(other.getByText("Today's puzzles")).toBeVisible();
  await other.close();

  // The host has none of the old files now, and this tab goes on with them.
  await guess(page, '128794');
  await useEveryModule(page);
  await visit(page, '');
  await page.reload();
  await expect(page.getByText('Newer codes')).toBeVisible();
  await button(page, /^Mastermind/).tap();
  await expect(guesses(page)).toHaveCount(2);
  const kept = await page.evaluate(async () =>
    (await (await caches.open((await caches.keys())[0])).keys()).map((it) => it.url),
  );
  expect(kept.filter((url) => url.includes('/assets/'))).toEqual([]);
});

test('a new release takes over from a page that is still fetching its icons', async ({
  page,
  host,
}, info) => {
  await install(page);
  host.root = nextRelease(info.outputPath('release'));
  await fetchRelease(page);
  await page.addInitScript(() =>
    addEventListener('DOMContentLoaded', () => {
      for (let delay = 0; delay < 250; delay += 8) setTimeout(() => fetch('icon.svg'), delay);
    }),
  );
  await page.reload();
  await expect(page.getByText('Newer codes')).toBeVisible();
});

test.describe('with no service worker', () => {
  test.use({ serviceWorkers: 'block' });

  test('a tab from before a release takes no module of it, and says to reload', async ({
    page,
    host,
    complaints,
  }, info) => {
    await neverIdle(page);
    await visit(page, 'mastermind?seed=144');
    await guess(page, '357694');
    host.root = nextRelease(info.outputPath('release'));
    await visit(page, 'advise');
    await expect(page.getByRole('alert')).toContainText(
      "didn't load. Check the connection, and reload",
    );
    await page.reload();
    await expect(status(page)).toContainText('Best target');
    excuseFailedRequests(complaints);
  });
});

test('a browser without SIMD is told so', async ({ page }) => {
  await page.addInitScript(() => (WebAssembly.validate = () => false));
  await page.goto('');
  await expect(status(page)).toContainText('no WebAssembly SIMD');
});

test('a worker that crashes is started again, with the module that the page has kept', async ({
  page,
}) => {
  await neverIdle(page);
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    let crashes = 2;
    Worker.prototype.postMessage = function (job) {
      postMessage.call(this, crashes-- > 0 ? { ...job, question: Uint8Array.of(255) } : job);
    };
  });
  const modules = watchModules(page);
  let workers = 0;
  page.on('worker', () => workers++);
  await visit(page, 'codebreak?size=4x6');
  await expect(status(page)).toContainText('1,296 secrets fit');
  expect(workers).toBe(3);
  expect(modules).toEqual(['parlour', 'mastermind']);
});

test('work that is no longer wanted is ended, and an idle page does nothing', async ({ page }) => {
  await visit(page, 'robots?rule=RL&turn=1e18');
  await expect(page.getByRole('progressbar', { name: 'Going to turn' })).toBeVisible();
  await expect(page.getByRole('progressbar', { name: 'Laying the floor' })).toBeHidden();
  const busy = page.workers();
  await visit(page, '');
  await expect
    .poll(() => page.workers().filter((it) => busy.includes(it)).length)
    .toBeLessThan(busy.length);
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await visit(page, 'advise');
  await expect(status(page)).toContainText('Best target');
  await expect.poll(() => page.evaluate(() => document.getAnimations().length)).toBe(0);
});
