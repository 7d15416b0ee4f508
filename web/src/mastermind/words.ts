// Wording codes and feedback.

import type { PegSet } from '../../pkg/parlour';

/** Names a code's pegs. */
export function named(pegs: (number | null)[], set: PegSet): string {
  return pegs.map((kind) => set.names[kind ?? -1] ?? 'empty').join(' ');
}

/** Words a feedback for a screen reader. */
export function scored({ exact, partial }: { exact: number; partial: number }): string {
  return `${exact} in the right place, ${partial} in a wrong place`;
}
