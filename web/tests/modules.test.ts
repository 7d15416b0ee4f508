// The modules: what the first screen takes, when the others load, one that fails to, and one that
// the browser gets wrong.

import type { Page, Route } from '@playwright/test';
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
  expect(modules).toEqual(['home']);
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
  expect(modules.toSorted()).toEqual(['battleships', 'home', 'mastermind', 'parlour', 'robots']);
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

test('an app that never follows the first screen gets a message, and another try', async ({
  page,
  complaints,
}) => {
  await neverIdle(page);
  await page.route('**/parlour_bg-*', (route) => route.abort(), { times: 1 });
  await visit(page, '');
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

const UPDATE = "This browser gets the solver's sums wrong. Update the browser";
/** The bytes of some vector instructions. */
const VECTOR = {
  and: '\xfd\x4e',
  or: '\xfd\x50',
  anyTrue: '\xfd\x53',
  allTrue: '\xfd\x63',
  lessThan: '\xfd\x3a',
  add32: '\xfd\xae\x01',
  subtract32: '\xfd\xb1\x01',
  add64: '\xfd\xce\x01',
  subtract64: '\xfd\xd1\x01',
};

/** Serves a solver with one instruction in place of another, as a faulty browser would run it. */
async function miscompile(page: Page, solver: string, right: string, wrong: string) {
  await page.route(`**/${solver}_bg-*`, async (route) => {
    const bytes = (await (await route.fetch()).body()).toString('latin1');
    await route.fulfill({ body: Buffer.from(bytes.replaceAll(right, wrong), 'latin1') });
  });
}

test('a solver that miscalculates gives no hint, and is not started again', async ({ page }) => {
  const { lessThan, anyTrue, allTrue } = VECTOR;
  await miscompile(page, 'mastermind', lessThan + anyTrue, lessThan + allTrue);
  await neverIdle(page);
  let workers = 0;
  page.on('worker', () => workers++);
  await visit(page, 'mastermind?seed=144');
  for (const ask of ['Hint', 'Try again']) {
    await tap(page, ask);
    await expect(notices(page)).toContainText(UPDATE);
  }
  await expect(status(page)).not.toContainText('Hint:');
  await guess(page, '022776');
  await expect(status(page)).toHaveText('Cracked in 1 guess!');
  expect(workers).toBe(1);
  await visit(page, 'advise');
  await expect(status(page)).toContainText('Best target');
});

const MISCOMPILED: Record<string, [hash: string, solver: string, right: string, wrong: string]> = {
  'wrong odds': ['advise', 'battleships', VECTOR.add64, VECTOR.subtract64],
  'a trap': ['codebreak', 'mastermind', VECTOR.add32, VECTOR.subtract32],
  'a wrong floor': ['robots?rule=RL', 'robots', VECTOR.and, VECTOR.or],
};

for (const [outcome, [hash, ...fault]] of Object.entries(MISCOMPILED)) {
  test(`a known answer that ends in ${outcome} says to update the browser`, async ({ page }) => {
    await miscompile(page, ...fault);
    await neverIdle(page);
    await visit(page, hash);
    await expect(page.getByText(UPDATE)).toBeVisible();
  });
}

test('a solver that goes wrong only once it is warm is refused too', async ({ page, context }) => {
  // Each solver passes only its first check, as if the optimiser then spoiled it.
  const spoiler = `{
    const { Instance } = WebAssembly;
    WebAssembly.Instance = function (module, imports) {
      const { exports } = new Instance(module, imports);
      let checks = 0;
      const isSound = () => (checks++ === 0 ? exports.isSound() : 0);
      return { exports: { ...exports, isSound } };
    };
  }`;
  await context.route('**/solver.worker-*', async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: spoiler + (await response.text()) });
  });
  const ended = page.waitForEvent('worker').then((it) => it.waitForEvent('close'));
  await visit(page, '');
  await ended;
  await visit(page, 'codebreak');
  await expect(notices(page)).toContainText(UPDATE);
});
