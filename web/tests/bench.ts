// Times the app: its solvers beside one native thread, a tap on a slow processor, and Robots' frames.

import type { Page } from '@playwright/test';
import { gzippedSize } from './support/host';
import { native } from './support/native';
import { button, guess, status, tap, tile, visit } from './support/player';
import { expect, test } from './support/test';

/** How often each thing is timed. The median counts. */
const RUNS = 9;
/** The time between two taps of a quick player, in milliseconds. */
const PAUSE = 200;
/** How long frames are counted for, in milliseconds. */
const WATCH = 4000;
const SEA_BATTLE = [
  'ships=4,3,3,2,2,2,1,1,1,1&no-touching=yes',
  '--ships 4,3,3,2,2,2,1,1,1,1 --no-touching',
];

const median = (values: number[]) =>
  values.toSorted((one, other) => one - other)[values.length >> 1];
const ms = (time: number) => `${time.toFixed(1)} ms`;

/** The time that the native program takes for a command, past that of starting. */
function nativeTime(command: string) {
  const timed = (command: string) => {
    const start = performance.now();
    native(command);
    return performance.now() - start;
  };
  return timed(`${command} --threads 1`) - timed('--version');
}

/** Has the page note how long its latest question took, and gives it a way to ask that again. */
function timeQuestions() {
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (message) {
    const ask = () =>
      new Promise((settle) => {
        const start = performance.now();
        this.addEventListener(
          'message',
          ({ data }) => data.reply && settle(performance.now() - start),
        );
        postMessage.call(this, message);
      });
    if (message instanceof WebAssembly.Module) return postMessage.call(this, message);
    Object.assign(window, { ask, asked: ask() });
  };
}

const hint =
  (...codes: string[]) =>
  async (page: Page) => {
    await visit(page, 'mastermind?seed=144');
    await guess(page, ...codes);
    await tap(page, 'Hint');
    await expect(status(page)).toContainText('The hint');
  };

const odds =
  (query: string, ...marks: string[]) =>
  async (page: Page) => {
    await visit(page, `advise?${query}`);
    for (const mark of marks) {
      await tile(page, mark.split('=')[0]).tap();
      await tap(page, mark.split('=')[1]);
    }
    await expect(status(page)).toContainText('Best target');
  };

const QUESTIONS = {
  'mastermind hint': hint(),
  'mastermind hint 357694=0,2': hint('357694'),
  'mastermind hint 357694=0,2 128794=2,0': hint('357694', '128794'),
  'battleships odds': odds('size=10x10'),
  'battleships odds A1=miss C4=hit': odds('size=10x10', 'A1=Miss', 'C4=Hit'),
  [`battleships odds ${SEA_BATTLE[1]}`]: odds(SEA_BATTLE[0]),
};

test('size', () => console.log(`Code and styles, gzipped: ${Math.round(gzippedSize() / 1000)} KB`));

for (const [command, reach] of Object.entries(QUESTIONS)) {
  test(command, async ({ page }) => {
    await page.addInitScript(timeQuestions);
    await reach(page);
    const first = await page.evaluate<number>('asked');
    const [here, there] = [[] as number[], [] as number[]];
    while (here.length < 3 * RUNS) {
      here.push(await page.evaluate<number>('ask()'));
      there.push(nativeTime(command));
    }
    const [later, baseline] = [median(here), median(there)];
    const beside = (time: number) => `${ms(time)} (${(time / baseline).toFixed(1)} times)`;
    console.log(
      `${command}: native ${ms(baseline)}, here ${beside(later)}, at first ${beside(first)}`,
    );
  });
}

/** Gives a bare tap on a target. Playwright's own checks run in the page, and would be timed too. */
async function aimAt(target: ReturnType<typeof button>) {
  const { x, y, width, height } = (await target.boundingBox())!;
  await target.page().waitForTimeout(PAUSE);
  return () => target.page().touchscreen.tap(x + width / 2, y + height / 2);
}

/** The time from a tap to the end of the first frame that shows a change to the page. */
async function tapTime(page: Page, target: ReturnType<typeof button>) {
  const press = await aimAt(target);
  const timer = await page.evaluateHandle(() => ({
    time: new Promise<number>((settle) => {
      const watch = ({ timeStamp }: Event) => {
        const drawn = () =>
          requestAnimationFrame(() => setTimeout(() => settle(performance.now() - timeStamp)));
        const observer = new MutationObserver(() => (observer.disconnect(), drawn()));
        observer.observe(document.querySelector('.stage')!, { subtree: true, childList: true });
      };
      addEventListener('click', watch, { once: true, capture: true });
    }),
  }));
  await press();
  return timer.evaluate(({ time }) => time);
}

/** Reports on taps, which `next` makes ready, with the processor slowed four times. */
async function timeTaps(
  page: Page,
  name: string,
  next: (run: number) => Promise<ReturnType<typeof button>>,
) {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  const replies = await page.evaluateHandle(() => {
    const durations = [0];
    const note = (it: PerformanceEventTiming) => it.interactionId && durations.push(it.duration);
    new PerformanceObserver((list) => list.getEntries().forEach(note)).observe({
      type: 'event',
      durationThreshold: 16,
    });
    return durations;
  });
  const times = [];
  for (let run = 0; run < RUNS; run++) times.push(await tapTime(page, await next(run)));
  const slowest = Math.max(...(await replies.jsonValue()));
  console.log(
    `${name}: next paint within ${ms(slowest)}, result in ${ms(median(times))}, at most ${ms(Math.max(...times))}`,
  );
}

/** Keeps a worker at work for as long as the page is open, on the question last asked. */
const keepAsking = (page: Page) =>
  page.evaluate('void (async (ask) => { for (;;) await ask(); })(ask)');

test('a tap on a peg', async ({ page }) => {
  await page.addInitScript(timeQuestions);
  await hint('357694')(page);
  await keepAsking(page);
  await timeTaps(page, 'A tap on a peg', async (run) => button(page, run % 2 ? 'Erase' : '9'));
});

test('a tap that marks a tile', async ({ page }) => {
  await page.addInitScript(timeQuestions);
  await odds(SEA_BATTLE[0])(page);
  await timeTaps(page, 'A tap that marks a tile', async (run) => {
    const aim = await aimAt(tile(page, `${'ABCDEFGHI'[run]}${1 + (run % 2)}`));
    await aim();
    return button(page, 'Miss');
  });
});

for (const side of [100, 1000]) {
  test(`frames at ${side}`, async ({ page }) => {
    await visit(page, `robots?rows=${side}&columns=${side}&robots=10&floor=random`);
    await expect(page.getByText(/Repeats every|No cycle/)).toBeVisible({ timeout: 300_000 });
    while (await page.getByText(/^\d{1,3} turns a second/).isVisible()) await tap(page, 'Faster');
    const frames = await page.evaluate(async (watch) => {
      let count = 0;
      new MutationObserver(() => count++).observe(document.querySelector('.turn')!, {
        subtree: true,
        characterData: true,
      });
      await new Promise((wake) => setTimeout(wake, watch));
      return count;
    }, WATCH);
    console.log(
      `Robots at ${side}x${side}, ${await page.locator('.speed').innerText()}: ${(1000 * frames) / WATCH} frames a second`,
    );
  });
}
