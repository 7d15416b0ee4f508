// The native program, whose answers the app has to give too.

import { execFileSync } from 'node:child_process';

/** Runs `parlour` with these words, and gives what it prints. */
export function native(command: string) {
  const program = process.env.PARLOUR_BIN;
  if (!program) throw new Error('PARLOUR_BIN is not set. Run this through `cargo web`.');
  return execFileSync(program, command.split(' ').filter(Boolean), { encoding: 'utf8' });
}

/** The same, as JSON. */
export const nativeJson = (command: string) => JSON.parse(native(`${command} --json`));

/** The names of the tiles that the ships of a board file cover. */
export function shipTiles(board: string) {
  const behind: Record<string, number[]> = { N: [0, 1], S: [0, -1], E: [-1, 0], W: [1, 0] };
  return [...board.matchAll(/^([A-L])(\d+) ([NSEW]) (\d+)/gm)].flatMap(
    ([, column, row, facing, length]) =>
      Array.from({ length: +length }, (_, step) => {
        const [across, down] = behind[facing].map((it) => it * step);
        return String.fromCharCode(column.charCodeAt(0) + across) + (+row + down);
      }),
  );
}
