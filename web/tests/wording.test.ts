// What the screens say, as a player who has read no brief needs it.

import { banner, button, drag, dropFile, guess, notices } from './support/player';
import { status, tap, title, visit } from './support/player';
import { expect, test } from './support/test';

test('games go by the names that players use, with their size second', async ({ page }) => {
  await visit(page, '');
  await expect(
    page.getByRole('region', { name: "Today's puzzles" }).getByRole('listitem'),
  ).toHaveText([
    /Classic\s*4 pegs, 6 colours/,
    /Bulls and Cows/,
    /Expert\s*6 pegs, 10 digits/,
    /Riddle/,
    /Solitaire/,
  ]);
  await visit(page, 'mastermind/new');
  const presets = page.getByRole('group', { name: 'Presets' }).getByRole('button');
  await expect(presets).toHaveText([/^Classic/, /^Bulls and Cows/, /^Super/, /^Expert/]);
  await expect(page.getByRole('group', { name: 'Size' })).toContainText('up to 8x10');
  await page.getByRole('radio', { name: 'digits from 1' }).tap();
  await tap(page, 'Play');
  await expect(page.getByRole('group', { name: 'Pegs' }).getByRole('button')).toHaveText([
    ...'123456',
  ]);
  await visit(page, 'codebreak');
  await expect(title(page)).toHaveText('Break my code: Classic');
  await expect(
    page.getByRole('img', { name: 'red green blue yellow purple orange' }),
  ).toBeVisible();
});

test('a daily ends with the streak, the wins by their guesses, and a countdown', async ({
  page,
}) => {
  await page.clock.install({ time: '2027-01-31T21:30' });
  await visit(page, 'daily');
  await guess(page, '000000', '201231');
  const record = page.getByRole('region', { name: 'Your record' });
  await expect(record).toContainText(/Next puzzle in 2 h (30|29) min.*Streak\s*1/s);
  await expect(record.getByRole('img', { name: 'Guesses in a win: 1 in 2' })).toBeVisible();
  await page.clock.fastForward('02:10:00');
  await expect(record).toContainText(/Next puzzle in (20|19) min/);
});

test('a notice leaves the board in view, and a tap dismisses it', async ({ page }) => {
  await page.clock.install();
  await page.setViewportSize({ width: 320, height: 568 });
  await visit(page, 'mastermind?size=4x6&hard=yes&seed=7');
  await guess(page, '0011');
  await page.keyboard.type('0012');
  await page.keyboard.type('3');
  await expect(notices(page)).toContainText('That was the last peg');
  await expect(notices(page)).not.toContainText(/Enter|Backspace/);
  const [notice, main] = [
    await notices(page).boundingBox(),
    await page.getByRole('main').boundingBox(),
  ];
  expect(notice!.y + notice!.height).toBeLessThanOrEqual(main!.y);
  await expect(button(page, /^That was/)).toBeEnabled();
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 1000);
  await tap(page, /^That was/);
  await expect(notices(page)).toHaveText('');
});

test('a ship that is dropped against another is moved with a reason', async ({ page }) => {
  await visit(page, 'duel?size=5x5&ships=2,2&no-touching=yes');
  await expect(button(page, 'Start the duel')).toBeEnabled();
  await dropFile(page, 'fleet.txt', '5,5\nA1 W 2 Tern\nA5 W 2 Vole\n');
  const { x, y, height } = (await button(page, 'Vole, 2 long, across from A5').boundingBox())!;
  await drag(page, [x + 20, y + 20, x + 20, y + 20 - 3 * height]);
  await expect(notices(page)).toHaveText("Ships can't touch, even at a corner.");
  await expect(button(page, 'Vole, 2 long, across from A3')).toBeVisible();
  await tap(page, 'Start the duel');
  for (const label of ['Enemy fleet', 'Your waters'])
    await expect(page.getByText(label)).toBeVisible();
});

test('with many ships, the advisor asks which was hit', async ({ page }) => {
  await visit(page, 'advise?ships=4,3,3,2,2,2,1,1,1,1&named-hits=yes');
  await tap(page, 'Hit', '3b');
  await expect(button(page, /, hit, 3b$/)).toBeVisible();
  await expect(banner(page)).toContainText('1 mark');
});

test("a jump that can't finish says so, and can be stopped", async ({ page }) => {
  await visit(page, 'robots?rule=RL&turn=1e18');
  await expect(status(page)).toContainText(/takes roughly \d+ years/);
  await tap(page, 'Pause');
  await expect(status(page)).toContainText('No cycle');
});

test('a floor fills its frame on an upright phone, and no button covers it', async ({ page }) => {
  await visit(page, 'robots');
  const [frame, floor, zoom] = await Promise.all(
    [page.locator('.frame'), page.locator('canvas'), button(page, 'Zoom in')].map((it) =>
      it.boundingBox(),
    ),
  );
  expect(frame!.height).toBeGreaterThan(floor!.height);
  expect(frame!.width).toBeGreaterThan(floor!.width);
  expect(zoom!.y).toBeGreaterThanOrEqual(frame!.y + frame!.height);
});
