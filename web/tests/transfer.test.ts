// The share sheet, the clipboard and the file picker, on stand-ins: success, cancelling and failure.

import type { Page } from '@playwright/test';
import { button, file, guess, menu, notices, readBox, status, tap, visit } from './support/player';
import { expect, test } from './support/test';

/** How a stand-in behaves: it works, it isn't there, or it fails with the error of this name. */
type Behaviour = 'works' | 'absent' | 'AbortError' | 'NotAllowedError';

const RESULT = /: 1\/16\n.*\nhttp.*seed=144/;
const COPIED = 'Copied, with its link.';
const BOARD = file('board.txt', '4,4\nA1 W 2 Tern\n');

/** Wins a puzzle, and shares it with stand-ins. Gives what each was given, once all have ended. */
async function share(page: Page, sheet: Behaviour, clipboard: Behaviour) {
  await page.addInitScript(
    ([sheet, clipboard]) => {
      const calls: string[][] = [];
      const standIn = (name: string, behaviour: string) => async (text: string) => {
        calls.push([name, text]);
        if (behaviour !== 'works') throw new DOMException('The stand-in fails.', behaviour);
      };
      Object.assign(window, { calls });
      for (const name of ['share', 'clipboard']) Reflect.deleteProperty(Navigator.prototype, name);
      if (sheet !== 'absent') navigator.share = (data) => standIn('sheet', sheet)(data!.text!);
      if (clipboard !== 'absent')
        Object.assign(navigator, { clipboard: { writeText: standIn('clipboard', clipboard) } });
    },
    [sheet, clipboard],
  );
  await visit(page, 'mastermind?size=6x10&seed=144');
  await guess(page, '022776');
  await button(page, 'Share').click();
  // A stand-in ends at once, so all that follows from the first call is done by the next task.
  if (sheet !== 'absent' || clipboard !== 'absent')
    await page.waitForFunction(() => 'calls' in window && (window.calls as []).length > 0);
  return page.evaluate<string[][]>('calls');
}

/** What the stand-ins of these names have been given, if each got the result. */
const given = (...names: string[]) => names.map((name) => [name, expect.stringMatching(RESULT)]);

const SHEETS_THAT_SHOW = { 'is used': 'works', 'is cancelled': 'AbortError' } as const;

for (const [what, sheet] of Object.entries(SHEETS_THAT_SHOW)) {
  test(`a share sheet that ${what} gets the text, and nothing else happens`, async ({ page }) => {
    expect(await share(page, sheet, 'works')).toEqual(given('sheet'));
    expect(await notices(page).innerText()).toBe('');
    await expect(page.getByRole('dialog')).toBeHidden();
  });
}

test('a share sheet that fails gives way to the clipboard', async ({ page }) => {
  expect(await share(page, 'NotAllowedError', 'works')).toEqual(given('sheet', 'clipboard'));
  await expect(notices(page)).toHaveText(COPIED);
});

test('without a share sheet the text is copied', async ({ page }) => {
  expect(await share(page, 'absent', 'works')).toEqual(given('clipboard'));
  await expect(notices(page)).toHaveText(COPIED);
});

test.describe('with a mouse', () => {
  test.use({ hasTouch: false });

  test('the text is copied although there is a share sheet', async ({ page }) => {
    expect(await share(page, 'works', 'works')).toEqual(given('clipboard'));
    await expect(notices(page)).toHaveText(COPIED);
  });
});

const DEAD_ENDS: Record<string, [Behaviour, Behaviour, string[]]> = {
  'a clipboard that is refused': ['absent', 'NotAllowedError', ['clipboard']],
  'a copy that is cancelled': ['absent', 'AbortError', ['clipboard']],
  'no clipboard': ['absent', 'absent', []],
  'a sheet and a clipboard that fail': [
    'NotAllowedError',
    'NotAllowedError',
    ['sheet', 'clipboard'],
  ],
};

for (const [what, [sheet, clipboard, tried]] of Object.entries(DEAD_ENDS)) {
  test(`with ${what}, a box has the text`, async ({ page }) => {
    expect(await share(page, sheet, clipboard)).toEqual(given(...tried));
    expect(await notices(page).innerText()).toBe('');
    expect(await readBox(page)).toMatch(RESULT);
  });
}

const inputs = (page: Page) => page.locator('input[type=file]');

/** Opens the picker, and checks that its input is in the document, as iOS needs, but out of sight. */
async function openPicker(page: Page, open: () => Promise<unknown>) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), open()]);
  await expect(page.getByRole('dialog')).toBeHidden();
  expect(await chooser.element().evaluate((it) => it.isConnected)).toBe(true);
  await expect(inputs(page)).toBeHidden();
  return chooser;
}

/** The same, on the first screen. */
const openFirstPicker = (page: Page) => openPicker(page, () => tap(page, /^Open a board/));

test('a picked file opens, and its input leaves the document', async ({ page }) => {
  await visit(page, '');
  await (await openFirstPicker(page)).setFiles(BOARD);
  await expect(page.getByRole('list', { name: 'Enemy fleet' })).toContainText('Tern');
  await expect(inputs(page)).toHaveCount(0);
});

test('a picker outlasts the menu that opens it', async ({ page }) => {
  await visit(page, 'fleet?size=4x4&ships=2');
  await expect(status(page)).toContainText('Drag a ship');
  await (await openPicker(page, () => menu(page, 'Open a board file'))).setFiles(BOARD);
  await expect(button(page, 'Tern, 2 long, across from A1')).toBeVisible();
  await expect(inputs(page)).toHaveCount(0);
});

test('a picker that is cancelled leaves nothing behind, and opens again', async ({ page }) => {
  await visit(page, '');
  await (await openFirstPicker(page)).element().dispatchEvent('cancel');
  await expect(inputs(page)).toHaveCount(0);
  await expect(page).toHaveURL(/#\/$/);
  expect(await notices(page).innerText()).toBe('');
  await (await openFirstPicker(page)).setFiles(BOARD);
  await expect(page.getByRole('list', { name: 'Enemy fleet' })).toContainText('Tern');
});

test("a picked file that can't be read gets a message", async ({ page }) => {
  await page.addInitScript(() => {
    File.prototype.arrayBuffer = () => Promise.reject(new DOMException('', 'NotReadableError'));
  });
  await visit(page, '');
  await (await openFirstPicker(page)).setFiles(BOARD);
  expect(await readBox(page)).toContain("board.txt: can't be read");
  await expect(inputs(page)).toHaveCount(0);
});
