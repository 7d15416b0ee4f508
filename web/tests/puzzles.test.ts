// The coach's reasons, riddles and solitaires, as a player meets them on a phone.

import type { Page } from '@playwright/test';
import { native, nativeJson } from './support/native';
import {
  banner,
  button,
  drag,
  enterRows,
  file,
  guess,
  guesses,
  hint,
  menu,
} from './support/player';
import { notices, openFiles, shared, status, tap, tile, visit } from './support/player';
import { expect, test } from './support/test';

const SMALL = 'size=6x6&level=easy&seed=7';
const SMALL_FLAGS = '--size 6x6 --level easy --seed 7';

/** The middle of a tile. */
async function middle(page: Page, name: string) {
  const { x, y, width, height } = (await tile(page, name).boundingBox())!;
  return [x + width / 2, y + height / 2];
}

/** The names of the tiles of some `rows` of signs that pass a `test`. */
const tilesOf = (rows: string[], test: (sign: string) => boolean) =>
  rows.flatMap((signs, row) =>
    [...signs].flatMap((sign, column) => (test(sign) ? `${'ABCDEF'[column]}${row + 1}` : [])),
  );

test('the coach gives the reasons of the native program, and the review replays a position', async ({
  page,
}) => {
  await visit(page, 'mastermind?size=4x6&pegs=digits&seed=7');
  await guess(page, '0011');
  const feedback = (await status(page).innerText()).match(/\d(?= in )/g);
  const { places, facts, candidates } = nativeJson(
    `mastermind hint --size 4x6 0011=${feedback} --explain`,
  );
  await tap(page, 'Warn', 'Grid', 'Count');
  const grid = page.getByRole('list', { name: 'What each place can be' }).getByRole('img');
  await expect(grid).toHaveText(
    places.map((it: string) => new RegExp(`^\\s*${[...it].join('\\s*')}\\s*$`)),
  );
  await tap(page, 'Why?');
  await expect(page.getByRole('dialog')).toContainText(facts[0].text.split(', so')[0]);
  await tap(page, 'Close', `${candidates} secrets left.`);
  await expect(page.getByRole('dialog').getByRole('img')).toHaveCount(Math.min(candidates, 120));
  await tap(page, 'Close');
  await hint(page);
  await expect(status(page)).not.toContainText('Not the secret');
  await guess(page, '');
  await menu(page, 'Give up', 'Give up');
  await tap(page, 'Review');
  await expect(page.getByRole('listitem').last()).toContainText('No guess was better');
  await tap(page, 'Try again from here, before guess 2');
  await expect(banner(page)).toContainText(/Practice.*Guess 2/s);
  await expect(guesses(page)).toHaveCount(1);
});

test('Advise me solves the well-known riddle, after a mistyped row is taken back', async ({
  page,
}) => {
  await visit(page, 'advise-code?size=3x10&pegs=digits');
  await enterRows(page, '68210', '61401', '20602', '73800', '78002');
  await expect(status(page)).toContainText('The mistake is in row');
  await tap(page, /^5.*Take this row back/, 'Score it');
  await expect(status(page)).toContainText('How many were in the right place?');
  await page.keyboard.type('01');
  await expect(status(page)).toContainText('1 secret left.');
  await hint(page);
  await expect(status(page)).toContainText('Hint: it is 042.');
});

test('a riddle takes notes through a reload, finds a mistake, and is solved and timed', async ({
  page,
}) => {
  const { secret, rows } = nativeJson('mastermind riddle --seed 7');
  await visit(page, 'riddle?seed=7');
  await expect(page.getByRole('list', { name: 'Clues' }).getByRole('paragraph')).toHaveText(
    rows.map((it: { text: string }) => it.text),
  );
  await tap(page, 'Notes', `Place 1, ${secret[0]}`);
  await expect(button(page, `Place 1, ${secret[0]}, crossed out`)).toBeVisible();
  await page.reload();
  await tap(page, 'Check');
  await expect(button(page, `Place 1, ${secret[0]}, crossed out, wrong`)).toBeVisible();
  await tap(page, 'Undo', 'Hint');
  await expect(status(page)).toContainText('Look at row');
  await page.keyboard.type(`${rows[0].guess}\n`);
  await expect(notices(page)).toContainText(`It isn't ${rows[0].guess}: row 1`);
  await expect(banner(page)).not.toContainText('0:00');
  await tap(page, 'Undo', 'Undo', 'Undo');
  await page.keyboard.type(`${secret}\n`);
  await expect(status(page)).toHaveText(/Solved in 0:\d\d!/);
  expect((await shared(page, () => tap(page, 'Share'))).link).toMatch(/#\/riddle\?.*seed=7/);
});

test('a solitaire is painted by drags and taps, and its ships are ticked off', async ({ page }) => {
  const { grid, puzzle } = nativeJson(`battleships solitaire new ${SMALL_FLAGS}`);
  const given = puzzle
    .split('\n')
    .slice(1, 7)
    .map((line: string) => line.slice(0, 6));
  const open = tilesOf(given, (sign) => sign === '.');
  const row = given.indexOf('......') + 1;
  await visit(page, `solitaire?${SMALL}`);
  await drag(page, [...(await middle(page, `A${row}`)), ...(await middle(page, `F${row}`))]);
  await expect(button(page, new RegExp(`^.${row}, water$`))).toHaveCount(6);
  await tap(page, 'Undo');
  await expect(button(page, /, not known$/)).toHaveCount(open.length);
  await tap(page, 'Ship');
  const [last, ...ships] = tilesOf(grid, (sign) => sign !== '~').filter((it) => open.includes(it));
  for (const name of ships) await tile(page, name).tap();
  for (let line = 1; line <= 6; line++) await tap(page, new RegExp(`^Row ${line}:`));
  await expect(page.getByText(/long, found/)).not.toHaveCount(0);
  await tap(page, 'Hint');
  await expect(status(page)).toContainText('1 mark is wrong.');
  await button(page, `${last}, water, wrong`).tap();
  await expect(status(page)).toHaveText(/Solved in/);
  await visit(page, 'statistics');
  await expect(page.getByRole('heading', { name: 'Solitaire 6×6 easy' })).toBeVisible();
});

test('a solitaire that is typed in is the same game as its file', async ({ page }) => {
  const text = native(`battleships solitaire new ${SMALL_FLAGS}`);
  const [, ...lines] = text.trim().split('\n');
  const rows = lines.slice(0, 6).map((line) => line.split(' '));
  await visit(page, 'type-in?size=6x6');
  await page.keyboard.type(rows.map(([, total]) => total).join('') + lines[6].replaceAll(' ', ''));
  for (const name of tilesOf(
    rows.map(([signs]) => signs),
    (sign) => sign !== '.',
  )) {
    await tile(page, name).tap();
    await page.keyboard.type(rows[+name[1] - 1][0]['ABCDEF'.indexOf(name[0])]);
  }
  await tap(page, 'Play it', 'Hint');
  await expect(status(page)).toContainText('Look at');
  await openFiles(page, file('puzzle.txt', text.replaceAll('\n', '\r\n')));
  await expect(banner(page)).toContainText(/Solitaire 6×6 typed in.*helped/s);
});
