// The modules: what the first screen takes, when the others load, and one that fails to.

import type { Route } from '@playwright/test';
import { excuseFailedRequests, firstDownload, neverIdle, watchModules } from './support/modules';
import {
  banner,
  button,
  fire,
  guess,
  notices,
  openFiles,
  readBox,
  SAMPLE_RAID,
  status,
  tap,
  visit,
} from './support/player';
import { expect, test } from './support/test';

/** The most that the first screen may download, in bytes. */
const FIRST_DOWNLOAD = 450_000;
const NOT_LOADED = "A part of the app didn't load";

test('the first screen takes one module, and is within its limit', async ({ page, host }) => {
  const modules = watchModules(page);
  expect(await firstDownload(page, host)).toBeLessThan(FIRST_DOWNLOAD);
  expect(modules).toEqual(['parlour']);
});

test('each module loads once, when it is first needed', async ({ page }) => {
  const modules = watchModules(page);
  await neverIdle(page);
  await visit(page, 'codebreak?size=4x6');
  await expect(status(page)).toContainText('1,296 secrets fit');
  expect(modules).toEqual(['parlour', 'mastermind']);
  await visit(page, 'advise');
  await expect(status(page)).toContainText('Best target');
  await visit(page, 'robots?rule=RL');
  await expect(banner(page)).toContainText('ant');
  await openFiles(page, SAMPLE_RAID);
  await fire(page, 'D2');
  expect(modules).toEqual(['parlour', 'mastermind', 'battleships', 'robots', 'decoder']);
});

test('an idle page loads the solvers, and warms up two workers', async ({ page }) => {
  const modules = watchModules(page);
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    const jobs: string[] = [];
    Object.assign(window, { jobs });
    Worker.prototype.postMessage = function (job) {
      jobs.push(job.subject);
      postMessage.call(this, job);
    };
  });
  await visit(page, '');
  await expect
    .poll(() => page.evaluate('[...new Set(jobs)]'))
    .toEqual(['mastermind', 'battleships', 'robots']);
  await expect.poll(() => page.workers().length).toBe(2);
  await visit(page, 'advise');
  await expect(status(page)).toContainText('Best target');
  expect(modules.toSorted()).toEqual(['battleships', 'mastermind', 'parlour', 'robots']);
});

const FAILURES: Record<string, [string, (route: Route) => Promise<void>]> = {
  'a solver that never arrives': ['**/mastermind_bg-*', (route) => route.abort()],
  'a solver in whose place the host gives a page': [
    '**/mastermind_bg-*',
    (route) => route.fulfill({ contentType: 'text/html', body: '<p>Log in' }),
  ],
  'a worker that never arrives': ['**/solver.worker-*', (route) => route.abort()],
};

for (const [failure, [url, fail]] of Object.entries(FAILURES)) {
  test(`${failure} gets a message, and another try`, async ({ page, context, complaints }) => {
    await context.route(url, fail);
    await visit(page, 'mastermind?seed=144');
    await tap(page, 'Hint');
    await expect(notices(page)).toContainText(NOT_LOADED);
    await context.unroute(url);
    await tap(page, 'Try again');
    await expect(status(page)).toContainText('Hint: 001234 leaves');
    await expect(button(page, 'Try again')).toBeHidden();
    excuseFailedRequests(complaints);
  });
}

test('screens that never arrive get a message, and another try', async ({ page, complaints }) => {
  await page.route('**/Screens-*.js', (route) => route.abort(), { times: 1 });
  await visit(page, 'mastermind?seed=144');
  await expect(page.getByRole('alert')).toContainText(NOT_LOADED);
  await tap(page, 'Try again');
  await guess(page, '357694');
  excuseFailedRequests(complaints);
});

test('a decoder that never arrives gets a message, and another try', async ({
  page,
  complaints,
}) => {
  await page.route('**/decoder_bg-*', (route) => route.abort(), { times: 1 });
  await openFiles(page, SAMPLE_RAID);
  expect(await readBox(page)).toContain(NOT_LOADED);
  await openFiles(page, SAMPLE_RAID);
  await fire(page, 'D2');
  excuseFailedRequests(complaints);
});
