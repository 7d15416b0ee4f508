// A slow phone: its database, its processor and its solvers, and fingers that don't wait for them.

import { expect, type Locator, type Page } from '@playwright/test';

/** How long a write is held, in milliseconds. */
const HOLD = 400;
/** How many times a processor is slowed. */
const SLOWING = 4;
/** The longest gap between the taps of a double tap, in milliseconds. */
const GAP = 300;

declare global {
  interface Window {
    slowness: { hold: number; questions?: (() => void)[] };
  }
}

/** Gives every later page the switches that slow it, and a clock that a test can stop. */
export async function prepare(page: Page) {
  await page.addInitScript(() => {
    const [wait, listen, post] = [
      setTimeout.bind(window),
      IDBTransaction.prototype.addEventListener,
      Worker.prototype.postMessage,
    ];
    window.slowness = { hold: 0 };
    IDBTransaction.prototype.addEventListener = function (type, listener) {
      const isHeld = type === 'complete' && this.mode === 'readwrite';
      listen.call(this, type, isHeld ? () => wait(listener, window.slowness.hold) : listener);
    };
    Worker.prototype.postMessage = function (job) {
      if (window.slowness.questions) window.slowness.questions.push(() => post.call(this, job));
      else post.call(this, job);
    };
  });
  await page.clock.install({ time: '2027-01-31T12:00' });
}

/** Each way to slow a page that has loaded. */
export const SLOWDOWNS: Record<string, (page: Page) => Promise<unknown>> = {
  'the database held': (page) => page.evaluate((hold) => (window.slowness.hold = hold), HOLD),
  async 'the processor slowed'(page) {
    const session = await page.context().newCDPSession(page);
    await session.send('Emulation.setCPUThrottlingRate', { rate: SLOWING });
  },
};

/** Keeps every question from the solvers, until the function that it gives is called. */
export async function holdSolvers(page: Page) {
  await page.evaluate(() => void (window.slowness.questions = []));
  return () =>
    page.evaluate(() => {
      window.slowness.questions!.forEach((ask) => ask());
      window.slowness.questions = undefined;
    });
}

/** Finds the middle of each of some controls, once the first takes taps. */
async function middles(controls: Locator[]) {
  await expect(controls[0]).toBeEnabled();
  const boxes = await Promise.all(controls.map((control) => control.boundingBox()));
  return boxes.map((box) => [box!.x + box!.width / 2, box!.y + box!.height / 2] as const);
}

/** Taps where each of some controls is now, as fast as can be, whatever comes to be there. */
export async function tapBlindly(...controls: Locator[]) {
  for (const point of await middles(controls)) await controls[0].page().touchscreen.tap(...point);
}

/** Taps twice on one spot. The page's clock moves by the gap alone, however busy this machine is. */
export async function doubleTap(control: Locator) {
  const [page, [point]] = [control.page(), await middles([control])];
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 3000);
  await page.touchscreen.tap(...point);
  await page.waitForTimeout(GAP);
  await page.clock.runFor(GAP);
  await page.touchscreen.tap(...point);
  await page.clock.resume();
}
