// The main journeys in WebKit, the engine of every browser on an iPhone.

import { Key } from 'selenium-webdriver';
import { native, nativeJson, shipTiles } from '../support/native';
import { SAMPLE_RAID } from '../support/player';
import { BANNER, STATUS, type Player } from './player';
import { expect, test, whyNot } from './test';

const PUZZLE = 'mastermind?size=6x10&seed=144';
const SECRET = '022776';
const GUESSES = '[aria-label=Guesses]';
const TILES = '[role=grid] button';

const lack = whyNot();
// The list of results has no place for a reason. The workers load this file too, and keep quiet.
if (lack && !process.env.TEST_WORKER_INDEX) console.warn(`WebKit is skipped, as ${lack}.`);
test.skip(lack !== undefined, lack);

/** The exact and the partial matches of a guess. */
function marks(guess: string, secret: string) {
  const count = (code: string, peg: string) => code.split(peg).length - 1;
  const exact = [...guess].filter((peg, place) => peg === secret[place]).length;
  const common = [...new Set(guess)].map((peg) => Math.min(count(guess, peg), count(secret, peg)));
  return [exact, common.reduce((sum, it) => sum + it) - exact];
}

/** Types a code, and waits for its turn to be over. */
async function guess(player: Player, turn: number, code: string) {
  await player.sees(BANNER, new RegExp(`Guess ${turn} of`));
  await player.type(code + Key.ENTER);
  await player.sees(STATUS, new RegExp(`Guess ${turn}:|Cracked in ${turn} `));
}

/** The names of the tiles among these whose labels say something. */
async function tilesThat(player: Player, selector: string, say: RegExp) {
  const labels = await player.labels(selector);
  return labels.filter((it) => say.test(it)).map((it) => it.split(',')[0]);
}

/** Fires where the coach says, and gives that tile. */
async function followCoach(player: Player) {
  await player.click('Best');
  const [, best] = await player.sees(STATUS, /Best target: (\w+)/);
  await player.click(`Fire at ${best}`);
  return best;
}

/** In the page: the colour at the middle of each tile of a square floor that fits its canvas. */
function readFloor(side: number) {
  const canvas = document.querySelector('canvas')!;
  const size = Math.min(canvas.width, canvas.height) / side;
  const middle = (tile: number, length: number) => length / 2 + (tile + 0.5 - side / 2) * size;
  return Array.from({ length: side * side }, (_, place) => {
    const x = middle(place % side, canvas.width);
    const y = middle(Math.floor(place / side), canvas.height);
    return canvas.getContext('2d')!.getImageData(x, y, 1, 1).data.join();
  });
}

test('the first screen shows, and one click starts a puzzle', async ({ player }) => {
  await player.visit('');
  await player.sees('main', /Today's puzzles.*Mastermind.*Battleships.*Robots/is);
  expect(await player.browser.executeScript('return navigator.vendor')).toContain('Apple');
  const spare = 'return innerWidth - document.documentElement.scrollWidth';
  expect(await player.browser.executeScript(spare)).toBeGreaterThanOrEqual(0);
  await player.click('Play ?Find.*', 'Red', 'Green', 'Blue', 'Yellow', 'Guess');
  await player.sees(GUESSES, /\d in the right place/);
});

test('hints win a puzzle as the native ones do, and it is reviewed', async ({ player }) => {
  await player.visit(PUZZLE);
  const rows: string[] = [];
  while (!rows.at(-1)?.startsWith(SECRET)) {
    const { best, facts } = nativeJson(`mastermind hint --explain ${rows.join(' ')}`);
    const reasons = facts.length > 0 ? ['for the reason', 'for a guess'] : [];
    for (const step of [...reasons, `Hint: (it is )?${best}`]) {
      await player.click('Erase', 'Hint');
      await player.sees(STATUS, new RegExp(step));
    }
    await player.click('Guess');
    const [exact, partial] = marks(best, SECRET);
    const turn = rows.push(`${best}=${exact},${partial}`);
    const marked = `Guess ${turn}: ${exact} in the right place ${partial} in a wrong place`;
    await player.sees(STATUS, new RegExp(best === SECRET ? `Cracked in ${turn} guesses` : marked));
  }
  await player.click('Review');
  await player.sees('ol > li:last-child', /Cracked it/);
  const skills = (await player.texts('ol > li')).map((it) => it.match(/Skill \d+%/)?.[0]);
  expect(skills).toEqual(rows.map(() => 'Skill 100%'));
});

test('a reload keeps a half-played game', async ({ player }) => {
  await player.visit(PUZZLE);
  await guess(player, 1, '357694');
  await guess(player, 2, '128794');
  await player.browser.navigate().refresh();
  await player.sees(GUESSES, /3 5 7 6 9 4.*0 in the right.*1 2 8 7 9 4.*2 in the right/);
  await guess(player, 3, SECRET);
  await player.sees(STATUS, /^Cracked in 3 guesses!$/m);
});

test('the computer breaks a code with the native guesses', async ({ player }) => {
  const [secret, rows] = ['3152', [] as string[]];
  await player.visit('codebreak?size=4x6&pegs=digits');
  while (!rows.at(-1)?.startsWith(secret)) {
    const { best } = nativeJson(`mastermind hint --size 4x6 ${rows.join(' ')}`);
    await player.sees(STATUS, new RegExp(`My guess is ${[...best].join('\\W*')}`));
    const [exact, partial] = marks(best, secret);
    await player.clickIn('[aria-label="In the right place"]', `${exact}`);
    // With every peg or all but one in the right place, none can be in a wrong one.
    if (exact < secret.length - 1)
      await player.clickIn('[aria-label="In a wrong place"]', `${partial}`);
    rows.push(`${best}=${exact},${partial}`);
  }
  await player.sees(STATUS, /Your code is 3152/);
});

test("the coach sinks the fleet of a raid, which is the seed's", async ({ player }) => {
  const ships = shipTiles(native('battleships generate --size 6x6 --ships 4,3 --seed 3'));
  await player.visit('raid?size=6x6&ships=4,3&seed=3');
  let fired = 0;
  do {
    await followCoach(player);
    await player.sees(BANNER, new RegExp(`\\b${++fired} missiles? fired`));
  } while (!(await player.texts(STATUS)).join().includes('Fleet sunk'));
  await player.sees(STATUS, new RegExp(`Fleet sunk with ${fired} missiles`));
  const hits = await tilesThat(player, `${TILES}, [role=cell]`, /sunk/);
  expect(hits.sort()).toEqual(ships.sort());
});

test('a fleet is placed for a duel, and both sides fire', async ({ player }) => {
  const [ship, own] = ['button[aria-label*=" long, "]', '[aria-label="Your waters"] [role=cell]'];
  await player.visit('duel?size=6x6&ships=4&opponent=hard');
  await expect.poll(() => player.labels(ship)).toHaveLength(1);
  const [before] = await player.labels(ship);
  const turned = before.includes('across') ? 'down' : 'across';
  await player.click('.*4 long, .*');
  await expect.poll(() => player.labels(ship)).toEqual([expect.stringContaining(turned)]);
  const [, start] = (await player.labels(ship))[0].split(' from ');
  await player.click('Start the duel');
  const placed = shipTiles(`${start} ${turned === 'down' ? 'N' : 'W'} 4`);
  await expect.poll(() => tilesThat(player, own, /ship/)).toEqual(placed);
  // Nobody sinks a ship of four in three turns.
  for (const turn of [1, 2, 3]) {
    const best = await followCoach(player);
    await expect.poll(() => tilesThat(player, own, /hit|miss/)).toHaveLength(turn);
    await player.sees(STATUS, /Your shot/);
    expect(await tilesThat(player, TILES, /hit|miss/)).toContain(best);
  }
});

test('the advisor gives the native targets and odds', async ({ player }) => {
  await player.visit('advise?size=10x10');
  let shots = '';
  for (const result of ['Miss', 'Hit', 'Miss']) {
    const { best, odds } = nativeJson(`battleships odds --opponent person ${shots}`);
    await player.sees(STATUS, new RegExp(`Best target: ${best} `));
    const shown = (await player.labels(TILES)).map((it) => it.match(/(<?\d+)%/)?.[1]);
    const errors = shown.flatMap((it, place) =>
      it ? [Math.abs(+it.replace('<1', '0') - 100 * odds.flat()[place])] : [],
    );
    expect(errors).toHaveLength(100 - (shots.split('=').length - 1));
    expect(Math.max(...errors)).toBeLessThanOrEqual(0.5);
    await player.click(result);
    shots += ` ${best}=${result}`;
  }
  await expect.poll(() => tilesThat(player, TILES, /hit|miss/)).toHaveLength(3);
});

test('a world goes to a turn, and draws the native floor', async ({ player }) => {
  await player.visit('robots?rule=RL&rows=20&columns=20&turn=100');
  await player.sees('main', /Turn 100\b/);
  await player.click('Go to a turn');
  await player.sees('dialog[open]', /Go to a turn/);
  await player.type('123456');
  await player.click('Go');
  await player.sees('main', /Turn 123,456\b/);
  const { rows, robots } = nativeJson('robots at 123456 --rule RL --rows 20 --columns 20');
  const isBare = (_: unknown, place: number) => !robots.some(({ x, y }) => y * 20 + x === place);
  /** Each bare tile, as the place of the first that has its colour. */
  const pattern = (tiles: string[]) => tiles.filter(isBare).map((it, _, all) => all.indexOf(it));
  const drawn = async () => pattern(await player.browser.executeScript(readFloor, 20));
  await expect.poll(drawn).toEqual(pattern([...rows.join('')]));
});

test('a board and its missiles open from files, and are played', async ({ player }) => {
  await player.visit('');
  await player.pick('Open a board.*', SAMPLE_RAID);
  await player.sees('[aria-label="Enemy fleet"]', /Señora “Pip” Finch/);
  for (const [shot, name] of ['D2', 'B2', 'E4', 'C1', 'A4'].entries()) {
    await player.sees(BANNER, new RegExp(`\\b${shot} missiles? fired`));
    await player.click(`${name}(,.*)?`);
  }
  await player.sees(STATUS, /Fleet sunk with 5 missiles!/);
});

test('the statistics count a win', async ({ player }) => {
  await player.visit(PUZZLE);
  await guess(player, 1, '357694');
  await guess(player, 2, SECRET);
  await player.visit('');
  await player.click('Statistics');
  await player.sees('dl', /Played 1\b/i);
  expect(await player.labels('main [role=img]')).toContain('Guesses in a win: 1 in 2');
});
