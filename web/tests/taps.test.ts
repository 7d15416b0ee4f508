// No entry is lost, doubled or moved, however quick the fingers and however slow the phone.

import type { Page } from '@playwright/test';
import { banner, button, fire, guess, guesses, notices } from './support/player';
import { file, openFiles, pick, SAMPLE_RAID, status, tap, tile, visit } from './support/player';
import { doubleTap, holdSolvers, prepare, SLOWDOWNS, tapBlindly } from './support/slowness';
import { expect, test } from './support/test';

const BOXED = 'mastermind?size=4x6&pegs=digits&seed=7';

/** Checks the pegs of the code that is being put together. */
const expectDraft = (page: Page, pegs: string) =>
  expect(page.getByRole('group', { name: 'Your code' })).toHaveText(
    new RegExp(`^\\s*${[...pegs].join('\\s*')}\\s*$`),
  );

/** Leaves the game and comes back, so that every command that was under way has had its effect. */
async function reopen(page: Page) {
  await visit(page, 'games');
  await expect(page.getByRole('list').first()).toBeVisible();
  await page.goBack();
}

for (const [slowdown, slow] of Object.entries(SLOWDOWNS)) {
  test.describe(`with ${slowdown}`, () => {
    /** Opens an address, waits for a control there, and then slows the page. */
    async function start(page: Page, hash: string, ready: string | RegExp) {
      await visit(page, hash);
      await expect(button(page, ready)).toBeEnabled();
      await slow(page);
    }

    test.beforeEach(({ page }) => prepare(page));

    test('quick taps and fast typing all count, in order', async ({ page }) => {
      await start(page, BOXED, 'Guess');
      await tapBlindly(...[...'1122', 'Guess', ...'33'].map((name) => button(page, name)));
      await page.keyboard.type('45\n0');
      await expect(guesses(page)).toHaveText([/1\s*1\s*2\s*2/, /3\s*3\s*4\s*5/]);
      await expectDraft(page, '0');
    });

    test('a double tap on the last Guess leaves the result in view', async ({ page }) => {
      await start(page, `${BOXED}&limit=1`, 'Guess');
      await page.keyboard.type('0000');
      await expectDraft(page, '0000');
      await doubleTap(button(page, 'Guess'));
      await expect(button(page, 'Play again')).toBeEnabled();
      await expect(status(page)).toHaveText('Out of guesses');
      await expect(notices(page)).toHaveText('');
      await tap(page, 'Play again');
      await expect(button(page, 'Guess')).toBeVisible();
    });

    test('a double tap on Fire spends one missile, and skips no result', async ({ page }) => {
      await openFiles(page, SAMPLE_RAID);
      await tile(page, 'D2').tap();
      await slow(page);
      await doubleTap(button(page, 'Fire at D2'));
      await expect(status(page)).toContainText('D2 is a hit!');
      await fire(page, 'B2', 'E4', 'C1');
      await tile(page, 'A4').tap();
      await doubleTap(button(page, 'Fire at A4'));
      await expect(button(page, 'Play again')).toBeEnabled();
      await expect(status(page)).toHaveText('Fleet sunk with 5 missiles!');
    });

    test('a double tap neither passes the screen nor lifts the curtain', async ({ page }) => {
      await visit(page, 'duel?opponent=friend&size=3x1&ships=3');
      await tap(page, 'Pass to player 2', 'I am player 2');
      await expect(button(page, 'Start the duel')).toBeEnabled();
      await slow(page);
      await doubleTap(button(page, 'Start the duel'));
      await tap(page, 'I am player 1');
      await tile(page, 'A1').tap();
      await doubleTap(button(page, 'Fire at A1'));
      await expect(status(page)).toContainText('A1 is a hit!');
      await doubleTap(button(page, 'Pass to player 2'));
      await expect(button(page, 'I am player 2')).toBeEnabled();
      await visit(page, 'games');
      await expect(page.getByRole('listitem')).toHaveCount(1);
    });

    test('quick picks make a volley, and only a tile that is aimed at fires it', async ({
      page,
    }) => {
      await visit(page, 'duel?turns=salvo&size=6x6&ships=3,2,2');
      await tap(page, 'Start the duel');
      await slow(page);
      await tapBlindly(...['A1', 'C3', 'E5', 'F6'].map((name) => tile(page, name)));
      await expect(status(page)).toContainText('2 of 3 shots picked');
      await tap(page, 'Fire at F6');
      await expect(button(page, /^(A1|C3|F6), (hit|miss)/)).toHaveCount(3);
      await expect(tile(page, 'E5')).toHaveAccessibleName('E5');
    });

    test('a double tap on Miss marks one tile, and one on Undo takes two back', async ({
      page,
    }) => {
      await start(page, 'advise', 'Miss');
      await doubleTap(button(page, 'Miss'));
      await expect(banner(page)).toContainText('1 mark');
      await reopen(page);
      await expect(button(page, /, miss$/)).toHaveCount(1);
      await tapBlindly(...['Miss', 'Undo', 'Undo'].map((name) => button(page, name)));
      await expect(banner(page)).toContainText('0 marks');
    });

    test('a double tap on a final number answers one guess', async ({ page }) => {
      await visit(page, 'codebreak?size=4x6');
      const [first, second] = ['In the right place', 'In a wrong place'].map((name) =>
        page.getByRole('group', { name }),
      );
      await expect(button(first, '3')).toBeEnabled();
      await slow(page);
      await doubleTap(button(first, '3'));
      await expect(status(page)).toContainText('20 secrets fit');
      await tapBlindly(button(first, '1'), button(second, '1'), button(second, '1'));
      await reopen(page);
      await expect(button(page, /Correct this answer/)).toHaveText([
        /3 in the right place, 0 in/,
        /1 in the right place, 1 in/,
      ]);
    });

    test('each quick mark goes where it was aimed, and a forgotten one mends a sinking', async ({
      page,
    }) => {
      await start(page, 'advise', 'Miss');
      const entries = { A1: 'Miss', E5: 'Hit', G5: 'Sunk 3', J10: 'Miss' };
      await tapBlindly(
        ...Object.entries(entries).flatMap(([name, mark]) => [
          tile(page, name),
          button(page, mark),
        ]),
      );
      await expect(banner(page)).toContainText('4 marks');
      await expect(button(page, /^(A1, miss|E5, hit|G5, sunk|J10, miss)$/)).toHaveCount(4);
      await expect(status(page)).toContainText('No layout fits G5');
      await tapBlindly(tile(page, 'F5'), button(page, 'Hit'));
      await expect(button(page, /^[EFG]5, (ship, )?sunk$/)).toHaveCount(3);
      await expect(status(page)).toContainText('Best target');
    });

    test('while the advisor counts, Miss shows that it has no tile until one is chosen', async ({
      page,
    }) => {
      await start(page, 'advise', 'Miss');
      const release = await holdSolvers(page);
      await tap(page, 'Miss');
      await expect(status(page)).toContainText('Counting');
      await expect(button(page, 'Miss')).toBeDisabled();
      await expect(button(page, 'Miss')).toHaveCSS('opacity', '0.45');
      await tapBlindly(tile(page, 'A1'), button(page, 'Miss'));
      await expect(tile(page, 'A1')).toHaveAccessibleName('A1, miss');
      await release();
      await expect(button(page, 'Miss')).toBeEnabled();
    });

    test('pegs outlast a slow hint, and are erased from the right', async ({ page }) => {
      await start(page, BOXED, 'Hint');
      const release = await holdSolvers(page);
      await tapBlindly(...['Hint', '5', '4'].map((name) => button(page, name)));
      await release();
      await expect(status(page)).toContainText('Hint: 0123');
      await expectDraft(page, '54');
      await tapBlindly(...['Hint', 'Erase', 'Erase', '5', '5'].map((name) => button(page, name)));
      await expectDraft(page, '0155');
      await guess(page, '');
      await tapBlindly(...[/Copy this guess/, 'Erase', 'Erase'].map((name) => button(page, name)));
      await expectDraft(page, '01');
    });

    test('a count shows with Notes on, and a double tap answers no question', async ({ page }) => {
      await start(page, 'daily?series=boxed', 'Notes');
      await tap(page, 'Notes');
      await doubleTap(button(page, 'Count'));
      await expect(banner(page)).not.toContainText('helped');
      await doubleTap(button(page, 'Take help'));
      await expect(status(page)).toContainText('1,296 secrets left');
      await expect(button(page, /crossed out/)).toHaveCount(0);
    });

    test('midnight brings new puzzles, and one that is begun counts for its day', async ({
      page,
    }) => {
      await start(page, 'daily?series=brief', 'Guess');
      await guess(page, '000000');
      await visit(page, '');
      const today = page.getByRole('region', { name: "Today's puzzles" });
      await expect(today).toContainText(/31\sJan.*Begun/s);
      await page.clock.fastForward('12:00:30');
      await expect(today).toContainText(/1\sFeb/);
      await expect(today).not.toContainText('Begun');
      await tap(page, /^Daily Expert/);
      await guess(page, '201231');
      const record = page.getByRole('region', { name: 'Your record' });
      await expect(record).toContainText(/Today's puzzle is ready.*Streak\s*1/s);
    });

    test('a new turn replaces the last, and Space pauses after a click', async ({ page }) => {
      await start(page, 'robots?rule=RL&turn=5', 'Faster');
      for (const turn of ['11000', '12000']) {
        await page.keyboard.press('g');
        await expect(page.getByRole('textbox')).toBeFocused();
        await page.keyboard.type(`${turn}\n`);
        await expect(page.getByText(`Turn ${turn.replace('000', ',000')}`)).toBeVisible();
        await expect(page.getByRole('dialog')).toBeHidden();
      }
      await button(page, 'Faster').click();
      await expect(button(page, 'Pause')).toBeVisible();
      await page.keyboard.press(' ');
      await expect(button(page, 'Run')).toBeVisible();
      await expect(page.getByText('10 turns a second')).toBeVisible();
    });

    test('Back closes a question, and finds a page where it was left', async ({ page }) => {
      await page.setViewportSize({ width: 390, height: 420 });
      await visit(page, BOXED);
      await guess(page, '0000');
      await start(page, '', /^Mastermind: Classic/);
      const scrolled = () => page.evaluate(() => scrollY);
      const watch = page.getByRole('link', { name: /^Watch/ });
      await watch.scrollIntoViewIfNeeded();
      const onHome = await scrolled();
      await watch.tap();
      await page.getByRole('link', { name: 'Home' }).tap();
      await expect.poll(scrolled).toBe(onHome);
      await page.getByRole('link', { name: 'Games' }).tap();
      await expect(button(page, /^Delete/)).toHaveCount(2);
      await expect(button(page, /^Mastermind: Classic/)).toBeEnabled();
      await page.evaluate(() => scrollTo(0, 120));
      await tap(page, /^Mastermind: Classic/);
      await expect(button(page, 'Guess')).toBeVisible();
      await page.goBack();
      await expect.poll(scrolled).toBe(120);
      await tap(page, /^Delete Mastermind/);
      await expect(page.getByRole('dialog')).toContainText('Delete Mastermind: Classic for good?');
      await page.goBack();
      await expect(button(page, /^Mastermind: Classic/)).toBeVisible();
      await expect(page.getByRole('dialog')).toHaveCount(0);
      expect(onHome).toBeGreaterThan(500);
    });

    test('a picked file opens, and a ship that is nudged twice moves twice', async ({ page }) => {
      await start(page, 'fleet?size=4x4&ships=2', 'Send link');
      await tap(page, 'Menu');
      await pick(page, button(page, 'Open a board file'), file('a.txt', '4,4\nA1 W 2 Tern\n'));
      await button(page, 'Tern, 2 long, across from A1').focus();
      for (const key of ['ArrowDown', 'ArrowDown']) await page.keyboard.press(key);
      await reopen(page);
      await expect(button(page, 'Tern, 2 long, across from A3')).toBeVisible();
    });
  });
}
