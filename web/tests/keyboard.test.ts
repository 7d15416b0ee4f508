// Whole games, played with the keyboard alone.

import type { Locator, Page } from '@playwright/test';
import { banner, button, followCoach, guess, status, tile, visit } from './support/player';
import { expect, test } from './support/test';

test.use({ hasTouch: false, viewport: { width: 1280, height: 800 } });

/** Tabs to a control, and presses Enter on it. */
async function reach(control: Locator) {
  const { keyboard } = control.page();
  await expect(control).toBeVisible();
  for (let stop = 0; stop < 60 && !(await control.evaluate((it) => it.matches(':focus'))); stop++) {
    await keyboard.press('Tab');
  }
  await expect(control).toBeFocused();
  await keyboard.press('Enter');
}

/** Presses each of some keys. */
async function press(page: Page, ...keys: string[]) {
  for (const key of keys) await page.keyboard.press(key);
}

test('a code is hidden, handed over, cracked and reviewed', async ({ page }) => {
  await visit(page, '');
  await reach(page.getByRole('link', { name: /^Hide a code/ }));
  await expect(button(page, 'Hand over')).toBeVisible();
  await page.keyboard.type('rgby\n');
  await guess(page, 'rgyb');
  await expect(status(page)).toContainText(/2 in the right place\s+2 in a wrong place/);
  await press(page, 'r', 'g', 'o', 'Backspace', 'b', 'b', 'ArrowUp', 'Enter');
  await expect(status(page)).toHaveText('Cracked in 2 guesses!');
  await reach(button(page, 'Review'));
  await expect(page.getByText('Cracked it')).toBeVisible();
});

test('a box takes the focus and the keys, and gives them back', async ({ page }) => {
  await visit(page, 'mastermind');
  await reach(button(page, 'Rules'));
  await press(page, 'r', 'Escape');
  await expect(button(page, 'Rules')).toBeFocused();
  await expect(button(page, 'Place 1: empty')).toBeVisible();
});

test('the computer is answered with two digits', async ({ page }) => {
  await visit(page, 'codebreak?size=4x6');
  await expect(status(page)).toContainText('1,296 secrets fit');
  await press(page, '0', '4');
  await expect(status(page)).toContainText('9 secrets fit');
  await press(page, 'Backspace');
  await expect(status(page)).toContainText('1,296 secrets fit');
  await press(page, '4');
  await expect(status(page)).toContainText('Got it in 1 guess!');
});

test('digits that come while an answer is being stored leave it as it is', async ({ page }) => {
  await visit(page, 'codebreak?size=4x6');
  await expect(status(page)).toContainText('1,296 secrets fit');
  await page.evaluate(() => {
    for (const key of '0400') dispatchEvent(new KeyboardEvent('keydown', { key }));
  });
  await expect(status(page)).toContainText(/\b9 secrets fit/);
});

test('a raid is aimed with the arrows, and played to its end', async ({ page }) => {
  await visit(page, 'raid?seed=3');
  await press(page, 'ArrowLeft', 'ArrowLeft', 'ArrowUp');
  await expect(tile(page, 'E5')).toBeFocused();
  await press(page, 'Enter');
  await expect(tile(page, 'E5')).toHaveAccessibleName(/^E5, (hit|miss)/);
  await followCoach(page);
  await expect(status(page)).toContainText(/Fleet sunk|Out of missiles/);
  await reach(button(page, 'Review'));
  await reach(page.getByRole('slider'));
  await press(page, 'End', 'Home', 'Tab');
  await expect(banner(page)).toContainText('Move 1 of');
  await press(page, 'ArrowRight');
  await expect(banner(page)).toContainText('Move 2 of');
});

test('a fleet is placed, and a duel fought', async ({ page }) => {
  await visit(page, 'duel?size=3x3&ships=3');
  const ship = button(page, /3 long/);
  await reach(ship);
  await press(page, 'ArrowLeft', 'ArrowLeft', 'ArrowUp', 'ArrowUp');
  await expect(ship).toHaveAccessibleName(/from A1$/);
  await reach(button(page, 'Start the duel'));
  await followCoach(page);
  await expect(status(page)).toContainText(/wins? in \d+ shots/);
});

test('the advisor is told each result with one key', async ({ page }) => {
  await visit(page, 'advise?size=3x1&ships=2');
  for (const [name, key] of [
    ['B1', 'x'],
    ['A1', 'o'],
    ['C1', '2'],
  ]) {
    await expect(status(page)).toContainText(`What did ${name} show?`);
    await press(page, key);
  }
  await expect(status(page)).toHaveText('The whole fleet is sunk!');
});

test('a world steps, runs and jumps', async ({ page }) => {
  const turn = page.getByText(/^Turn [\d,]+$/);
  await visit(page, 'robots?turn=10');
  await expect(turn).toHaveText('Turn 10');
  // Only the last key reaches each of these turns, so Space finds no step under way to pause.
  await press(page, '.', '.', '.');
  await expect(turn).toHaveText('Turn 13');
  await press(page, ',', ',');
  await expect(turn).toHaveText('Turn 11');
  await press(page, ' ');
  await expect(turn).not.toHaveText('Turn 11');
  await press(page, ' ', 'g');
  await page.getByRole('textbox').pressSequentially('soon\n');
  await expect(page.getByRole('alert')).toContainText('soon');
  await page.getByRole('textbox').fill('1e18');
  await press(page, 'Enter');
  await expect(turn).toHaveText('Turn 1,000,000,000,000,000,000');
});
