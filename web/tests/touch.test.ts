// Whole games, played with a finger alone.

import {
  answer,
  banner,
  button,
  fire,
  guess,
  guesses,
  menu,
  notices,
  openFiles,
  SAMPLE_RAID,
  shared,
  status,
  tap,
  tile,
  title,
  visit,
  drag,
  dropFile,
} from './support/player';
import { expect, test } from './support/test';

test('a newcomer starts a puzzle with one tap, and is told what the marks mean', async ({
  page,
}) => {
  await visit(page, '');
  await page.getByRole('link', { name: /^Play Find/ }).tap();
  await expect(status(page)).toContainText(/The secret has 4 colours/);
  const example = page.getByRole('figure', { name: 'An example' });
  await expect(example).toContainText(/blue is in the right place.*red is in a wrong place/s);
  await expect(example.getByRole('img', { name: 'gold peg' })).toBeVisible();
  await tap(page, 'Guess');
  await expect(notices(page)).toContainText('needs 4 more');
  await tap(page, 'Red');
  await expect(button(page, 'Place 1: red')).toBeVisible();
  expect(await notices(page).innerText()).toBe('');
  await tap(page, 'Red', 'Red', 'Red', 'Guess');
  await expect(example).toBeHidden();
  await tap(page, 'Rules');
  await expect(example).toBeVisible();
  await expect(page.getByRole('dialog')).not.toContainText(/[●○]/);
});

test('a puzzle is won, reviewed, shared and counted', async ({ page }) => {
  await visit(page, 'mastermind?seed=144');
  await tap(page, ...'357694', 'Guess');
  await expect(status(page)).toContainText(/0 in the right place\s+2 in a wrong place/);
  await tap(page, ...'022775', 'Erase', '6', 'Guess');
  await expect(status(page)).toHaveText('Cracked in 2 guesses!');
  const { text } = await shared(page, () => tap(page, 'Share'));
  expect(text).toMatch(/: 2\/16\n.*\n.*\nhttp.*seed=144&size=6x10$/);
  expect(text).not.toContain('022776');
  await tap(page, 'Review');
  await expect(page.getByRole('listitem')).toHaveText([/secrets left.*Skill \d+%/s, /Cracked it/]);
  await visit(page, 'statistics');
  await expect(page.getByRole('img', { name: 'Guesses in a win: 1 in 2' })).toBeVisible();
});

test('the largest puzzle has a coach and a review, which own up to estimates', async ({ page }) => {
  await visit(page, 'mastermind?size=8x10&seed=144');
  await tap(page, 'Count');
  await expect(status(page)).toContainText('100,000,000 secrets left.');
  await tap(page, 'Hint');
  await expect(status(page)).toContainText('Hint, by estimate:');
  await guess(page, '');
  await menu(page, 'Give up', 'Give up');
  await tap(page, 'Review');
  await expect(page.getByRole('listitem')).toHaveText([/Skill 100%.*Estimated best/s]);
});

test('a daily puzzle asks before help, and has one try', async ({ page }) => {
  await page.clock.setFixedTime('2027-01-31');
  await visit(page, '');
  const today = page.getByRole('region', { name: "Today's puzzles" }).getByRole('listitem').first();
  await today.getByRole('link').tap();
  await tap(page, 'Hint', 'Cancel');
  await expect(banner(page)).not.toContainText('helped');
  await tap(page, 'Red', 'Red', 'Red', 'Red', 'Guess');
  await menu(page, 'Give up', 'Give up');
  await tap(page, 'More daily puzzles');
  await page.getByRole('link', { name: /: Lost/ }).tap();
  await expect(status(page)).toHaveText('You gave up');
  await expect(guesses(page)).toHaveCount(1);
});

test('the computer breaks a code, after a wrong answer is corrected', async ({ page }) => {
  await visit(page, 'codebreak?size=4x6');
  for (let row = 0; row < 2; row++) await answer(page, 0, 0);
  await expect(status(page)).toContainText('No secret fits');
  await tap(page, 'Undo');
  await expect(status(page)).toContainText('secrets fit');
  await button(page, /Correct this answer/).tap();
  const secret = [...'3152'];
  for (let row = 0; !(await button(page, 'Try another code').isVisible()); row++) {
    const pegs = (await guesses(page).nth(row).innerText()).match(/\d/g)!;
    const exact = pegs.filter((peg, place) => peg === secret[place]).length;
    const partial = secret.filter((peg) => pegs.includes(peg)).length - exact;
    await answer(page, exact, partial);
    await expect(
      guesses(page)
        .nth(row + 1)
        .or(button(page, 'Try another code')),
    ).toBeVisible();
  }
  await expect(status(page)).toContainText('Your code is 3152');
});

test('a raid takes two taps a shot, and is won', async ({ page }) => {
  await openFiles(page, SAMPLE_RAID);
  await tile(page, 'E1').tap();
  await tile(page, 'D2').tap();
  await expect(banner(page)).toContainText('0 missiles fired');
  await tile(page, 'D2').tap();
  await expect(status(page)).toContainText('D2 is a hit!');
  await fire(page, 'B2', 'E4', 'C1', 'A4');
  await expect(status(page)).toHaveText('Fleet sunk with 5 missiles!');
  await tap(page, 'Review');
  await page.getByRole('slider').fill('1');
  await tap(page, 'Later move');
  await expect(status(page)).toContainText(/Splash at B2:\s+4 hits, and 2 sunk.*Skill \d+%/s);
});

test('ships are dragged and turned, and a duel is played to its end', async ({ page }) => {
  await visit(page, 'duel?size=4x4&ships=2&opponent=easy');
  await dropFile(page, 'fleet.txt', '4,4\nA1 W 2 Tern\n');
  const box = (await button(page, 'Tern, 2 long, across from A1').boundingBox())!;
  await drag(page, [box.x + 20, box.y + 20, box.x + 20 + box.height, box.y + 20 + 2 * box.height]);
  await button(page, 'Tern, 2 long, across from B3').tap();
  await expect(button(page, 'Tern, 2 long, down from B3')).toBeVisible();
  await tap(page, 'Start the duel');
  await expect(page.getByRole('cell', { name: /ship/ })).toHaveCount(2);
  while (await button(page, 'Best').isVisible()) {
    await tap(page, 'Best', /^Fire at/);
    await expect(status(page)).not.toContainText('Best target');
    await expect(status(page)).toContainText(/Your shot|wins? in/);
  }
  await expect(status(page)).toContainText(/wins? in \d+ shots/);
});

test('two players never see a fleet while the screen is passed', async ({ page }) => {
  await visit(page, 'duel?opponent=friend&size=3x1&ships=3');
  await tap(page, 'Pass to player 2', 'I am player 2', 'Start the duel');
  for (const [turn, name] of ['A1', 'A1', 'B1', 'B1', 'C1'].entries()) {
    await expect(title(page)).toHaveText(`Player ${(turn % 2) + 1}'s turn`);
    await expect(page.getByRole('row')).toHaveCount(0);
    await tap(page, /^I am player/);
    await fire(page, name);
    if (name !== 'C1') await tap(page, /^Pass to player/);
  }
  await expect(status(page)).toHaveText(
    'Player 1 wins in 3 shots! That was close! Player 2 had 1 tile left to hit, on 1 ship.',
  );
});

test('the advisor takes a result in one tap, and any mark is corrected in two', async ({
  page,
}) => {
  await visit(page, 'advise?size=3x1&ships=2');
  await expect(status(page)).toContainText('What did B1 show?');
  await tap(page, 'Miss');
  await expect(status(page)).toContainText('No layout fits B1');
  await tile(page, 'B1').tap();
  await tap(page, 'Hit');
  await tile(page, 'C1').tap();
  await tap(page, 'Miss');
  await expect(tile(page, 'A1')).toHaveAccessibleName('A1, 100%, best');
  await tap(page, 'Sunk 2');
  await expect(status(page)).toHaveText('The whole fleet is sunk!');
  await tap(page, 'Undo');
  await expect(status(page)).toContainText('What did A1 show?');
});

test('a floor pinches, pans and fits again', async ({ page }) => {
  await visit(page, 'robots?rule=RL&turn=11000');
  await expect(page.getByText('Turn 11,000', { exact: true })).toBeVisible();
  const picture = () => page.locator('canvas').evaluate((it: HTMLCanvasElement) => it.toDataURL());
  const whole = await picture();
  await drag(page, [170, 250, 60, 250], [210, 250, 320, 250]);
  await expect.poll(picture).not.toBe(whole);
  const near = await picture();
  await drag(page, [170, 250, 230, 300]);
  await expect.poll(picture).not.toBe(near);
  await tap(page, 'Fit the floor');
  await expect.poll(picture).toBe(whole);
});

test('a form starts a game under house rules, and they are remembered', async ({ page }) => {
  await visit(page, 'mastermind/new');
  await tap(page, /^Bulls and Cows/);
  await page.getByRole('textbox', { name: 'Guesses' }).fill('many');
  await tap(page, 'Play');
  await expect(page.getByRole('alert')).toContainText('from 1 to 99');
  await page.getByRole('textbox', { name: 'Guesses' }).fill('7');
  await tap(page, 'Play', ...'1231', 'Guess');
  await expect(notices(page)).toContainText(/1 .*twice|repeat/);
  await visit(page, '');
  await visit(page, 'mastermind');
  await expect(banner(page)).toContainText('Guess 1 of 7 · no repeats');
});
