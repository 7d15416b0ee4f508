// The app's answers are the native program's, for the same seeds and histories.

import { native, nativeJson, shipTiles } from './support/native';
import {
  button,
  file,
  guess,
  hint,
  menu,
  openFiles,
  saved,
  status,
  tap,
  tile,
  visit,
} from './support/player';
import { expect, test } from './support/test';

const HINTS = [
  { query: 'size=6x10', flags: '' },
  { query: 'size=8x6', flags: '--size 8x6' },
  { query: 'size=8x10', flags: '--size 8x10' },
  { query: 'size=5x8&hard=yes', flags: '--size 5x8 --hard' },
  { query: 'size=4x10&no-repeats=yes', flags: '--size 4x10 --no-repeats' },
  { query: 'size=4x10&no-leading-zero=yes', flags: '--size 4x10 --no-leading-zero' },
];

for (const { query, flags } of HINTS) {
  test(`every hint and count of a game at ${query}`, async ({ page }) => {
    await visit(page, `mastermind?${query}&seed=144`);
    await tap(page, 'Count');
    for (let rows = ''; await button(page, 'Hint').isVisible();) {
      const { best, candidates, proven } = nativeJson(`mastermind hint ${flags} ${rows}`);
      await hint(page);
      await expect(status(page)).toContainText(`${candidates.toLocaleString('en')} secret`);
      expect((await status(page).innerText()).includes('by estimate')).toBe(!proven);
      expect(
        (await page.getByRole('group', { name: 'Your code' }).innerText()).replace(/\s/g, ''),
      ).toBe(best);
      await guess(page, '');
      rows += ` ${best}=${(await status(page).innerText()).match(/\d(?= in )/g)}`;
    }
    await expect(status(page)).toContainText('Cracked');
  });
}

const SEAS = [
  { query: 'size=10x10', flags: '' },
  {
    query: 'ships=4,3,3,2,2,2,1,1,1,1&no-touching=yes',
    flags: '--ships 4,3,3,2,2,2,1,1,1,1 --no-touching',
  },
  {
    query: 'size=12x12&ships=5,4,4,3,3,3,2,2,2,2',
    flags: '--size 12x12 --ships 5,4,4,3,3,3,2,2,2,2',
  },
  { query: 'ships=4,2,1&silent-sinkings=yes', flags: '--ships 4,2,1 --silent-sinkings' },
];

const OPPONENTS = ['person', 'random'];

for (const [place, { query, flags }] of SEAS.entries()) {
  const opponent = OPPONENTS[place % OPPONENTS.length];
  test(`the odds and the best target at ${query}, against ${opponent}`, async ({ page }) => {
    await visit(page, `advise?${query}&opponent=${opponent}`);
    let shots = '';
    for (const result of ['Miss', 'Miss', 'Hit', 'Miss']) {
      const { best, odds } = nativeJson(
        `battleships odds ${flags} --opponent ${opponent} ${shots}`,
      );
      await expect(status(page)).toContainText(`Best target: ${best} `);
      const shown = await page
        .getByRole('grid')
        .getByRole('button')
        .evaluateAll((tiles) => tiles.map((it) => it.ariaLabel!.match(/(<?\d+)%/)?.[1] ?? ''));
      for (const [place, chance] of odds.flat().entries()) {
        if (shown[place])
          expect(Math.abs(+shown[place].replace('<1', '0') - 100 * chance)).toBeLessThanOrEqual(
            0.5,
          );
      }
      expect(shown.filter((it) => !it).length).toBe(shots.split('=').length - 1);
      await tap(page, result);
      await expect(tile(page, best)).toHaveAccessibleName(`${best}, ${result.toLowerCase()}`);
      shots += ` ${best}=${result}`;
    }
  });

  test(`the board of a seed at ${query}`, async ({ page }) => {
    await visit(page, `raid?${query}&seed=18446744073709551615`);
    await menu(page, 'Give up', 'Give up');
    const ships = page.getByRole('cell', { name: /, ship/ });
    const layout = flags.replace(' --silent-sinkings', '');
    const board = shipTiles(native(`battleships generate ${layout} --seed 18446744073709551615`));
    await expect(ships).toHaveCount(board.length);
    const names = await ships.evaluateAll((cells) =>
      cells.map((it) => it.ariaLabel!.split(',')[0]),
    );
    expect(names.sort()).toEqual(board.sort());
  });
}

test('the target and the chance of a win in a raid', async ({ page }) => {
  const left = ['splash', 'v-line', 'single', 'h-line'];
  const setup = '--size 5x4 --ships 3,3,2';
  const { best, win_chance } = nativeJson(`battleships odds ${setup} --left ${left}`);
  await openFiles(page, [
    file('board.txt', native(`battleships generate ${setup} --seed 1`)),
    file('missiles.txt', left.join('\n')),
  ]);
  await tap(page, 'Best');
  await expect(status(page)).toContainText(`Best target: ${best}`);
  await expect(status(page)).toContainText(`Chance of a win: ${Math.round(100 * win_chance)}%.`);
});

const WORLDS = [
  { rows: 20, columns: 40, robots: 5, floor: 'random', seed: 4259, turn: '1e18' },
  { rule: 'LRRRRRLLR', rows: 50, columns: 50, robots: 3, seed: 7, turn: '123456' },
];

for (const { turn, ...world } of WORLDS) {
  test(`a floor at turn ${turn}`, async ({ page }) => {
    const flags = Object.entries(world)
      .map(([key, value]) => `--${key} ${value}`)
      .join(' ');
    const { rows, robots } = nativeJson(`robots at ${turn} ${flags}`);
    await visit(page, `robots?${new URLSearchParams({ ...world, turn } as never)}`);
    await expect(
      page.getByText(`Turn ${Number(turn).toLocaleString('en')}`, { exact: true }),
    ).toBeVisible();
    const picture = await saved(page, () => menu(page, 'Save the floor as a PNG'));
    const paints = await page.evaluate(
      async ([bytes, columns]) => {
        const bitmap = await createImageBitmap(new Blob([Uint8Array.from(bytes)]));
        const context = new OffscreenCanvas(bitmap.width, bitmap.height).getContext('2d')!;
        context.drawImage(bitmap, 0, 0);
        const [{ data, width, height }, side] = [
          context.getImageData(0, 0, bitmap.width, bitmap.height),
          bitmap.width / columns,
        ];
        const middle = (tile: number) => Math.floor((tile + 0.5) * side);
        const pixels = new Uint32Array(data.buffer);
        return Array.from(
          { length: (height / side) * columns },
          (_, place) =>
            pixels[middle(Math.floor(place / columns)) * width + middle(place % columns)],
        );
      },
      [[...picture.buffer], world.columns] as const,
    );
    const isBare = (place: number) => !robots.some(({ x, y }) => y * world.columns + x === place);
    const tiles = [...rows.join('')]
      .map((colour, place) => [colour, paints[place]])
      .filter((_, place) => isBare(place));
    const kinds = (key: (tile: unknown[]) => unknown) => new Set(tiles.map(key)).size;
    expect([kinds(String), kinds(([, paint]) => paint)]).toEqual(
      [0, 0].fill(kinds(([colour]) => colour)),
    );
    expect(kinds(String)).toBeGreaterThan(1);
  });
}
