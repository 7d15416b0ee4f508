// Files: they open as people save them, and a bad one gets the message that it gets elsewhere.

import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { shipTiles } from './support/native';
import {
  banner,
  button,
  file,
  fire,
  menu,
  openFiles,
  readBox,
  saved,
  shipped,
  status,
  stored,
  visit,
  dropFile,
} from './support/player';
import { expect, test } from './support/test';

const BOARD = '3,1\nA1 W 2 Señora <b>“Pip”</b> Finch\n';
const SAVED_AS = {
  'UTF-8': Buffer.from(BOARD),
  'UTF-16 with CRLF': Buffer.from(`\ufeff${BOARD.replaceAll('\n', '\r\n')}`, 'utf16le'),
};

for (const [encoding, bytes] of Object.entries(SAVED_AS)) {
  test(`a board in ${encoding} opens, and its names stay text`, async ({ page }) => {
    await openFiles(page, [file('missiles.txt', 'H-Line\r\n'), file('board.txt', bytes)]);
    await expect(page.getByRole('list', { name: 'Enemy fleet' })).toContainText(
      'Señora <b>“Pip”</b> Finch',
    );
    await fire(page, 'C1');
    await expect(status(page)).toContainText('Fleet sunk');
  });
}

test('a board in Windows-1252 or another older encoding keeps its names', async ({ page }) => {
  const boards = {
    'Señora “Œil” €': 'Se\xf1ora \x93\x8cil\x94 \x80',
    'Броненосец Потемкин':
      '\xc1\xf0\xee\xed\xe5\xed\xee\xf1\xe5\xf6 \xcf\xee\xf2\xe5\xec\xea\xe8\xed',
  };
  for (const [name, bytes] of Object.entries(boards)) {
    await openFiles(page, file('board.txt', Buffer.from(`3,1\nA1 W 2 ${bytes}\n`, 'latin1')));
    await expect(page.getByRole('list', { name: 'Enemy fleet' })).toContainText(`${name}, 2 long`);
  }
});

test('a Robots file opens by a drop', async ({ page }) => {
  await visit(page, '');
  await dropFile(page, 'input.txt', '20 40 5 1 4259 200 100 boards.txt\n');
  await expect(banner(page)).toContainText('5 painters on 40×20');
});

test('a fleet saves as a board file that opens again', async ({ page }) => {
  await visit(page, 'fleet?size=6x6&ships=4,3');
  await expect(button(page, 'Send link')).toBeEnabled();
  const { buffer } = await saved(page, () => menu(page, 'Save as a board file'));
  expect(shipTiles(buffer.toString())).toHaveLength(7);
  await openFiles(page, file('fleet.txt', buffer));
  await expect(page.getByRole('list', { name: 'Enemy fleet' })).toContainText(/4 long.*3 long/s);
});

test('a bad file gets a message that names the cause', async ({ page }) => {
  const { error } = JSON.parse(
    spawnSync(
      process.env.PARLOUR_BIN!,
      ['robots', 'at', '5', '--json', shipped('samples/robots/commas.txt')],
      { encoding: 'utf8' },
    ).stdout,
  );
  const cases: [ReturnType<typeof file>, string | RegExp][] = [
    [file('board.txt', '5,4\nD4 W 3 Tern\n'), /board\.txt.*2/s],
    [file('missiles.txt', 'single\nnuke\n'), /missiles\.txt.*2.*nuke/s],
    [file('input.txt', '20 40 50 1 4259 200 100 boards.txt'), /input\.txt.*robots/s],
    [
      file('input.txt', readFileSync(shipped('samples/robots/commas.txt'))),
      error.replace('ERROR: ', ''),
    ],
    [file('cut.txt', Buffer.from([0xff, 0xfe, 0x33])), 'cut.txt: is damaged: it starts as UTF-16'],
    [file('empty.txt', ''), 'empty.txt: is empty'],
    [file('photo.png', readFileSync(shipped('web/public/icon-192.png'))), /photo\.png/],
    [file('huge.txt', Buffer.alloc(20 << 20, 'single\n')), /huge\.txt.*MiB/s],
    [file('package.json', '{"name": "x", "version": "1"}'), 'package.json is no record'],
    [file('cut.json', '{"version": 1, "parlour_files": [['), 'cut.json is damaged'],
    [file('later.json', '{"version": 2, "parlour_files": []}'), 'newer version of Parlour'],
  ];
  for (const [bad, cause] of cases) {
    await openFiles(page, bad);
    const text = await readBox(page);
    expect.soft(text).toMatch(cause);
  }
  expect(Object.keys(await stored(page))).toEqual([]);
});
