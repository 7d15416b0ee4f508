// Codes and feedback for a screen reader, and the help on typing a code.

import type { PegSet } from '../../pkg/parlour';

/** How a code is typed. */
export const TYPING =
  'On a keyboard, type the signs on the pegs. The arrows move and turn a peg, Backspace erases, and Enter sends the code.';

/** Names a code's pegs. */
export function named(pegs: (number | null)[], set: PegSet): string {
  return pegs.map((kind) => set.names[kind ?? -1] ?? 'empty').join(' ');
}

/** Words a feedback for a screen reader. */
export function scored(
  { exact, partial }: { exact: number; partial: number },
  { marks }: PegSet,
): string {
  return `${exact} ${marks[0]}, ${partial} ${marks[1]}`;
}
