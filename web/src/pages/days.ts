// What the first screen and the archive both say of the daily puzzles.

import type { Day, SeriesRecord } from '../../pkg/parlour';

/** The series, the quickest to play first. */
const ORDER = ['boxed', 'bulls-and-cows', 'brief'];

/** Sorts the series for a newcomer. */
export function easiestFirst(all: SeriesRecord[]): SeriesRecord[] {
  return all.toSorted((one, other) => ORDER.indexOf(one.series) - ORDER.indexOf(other.series));
}

/** Words how a day's puzzle stands. */
export function worded({ standing, guesses }: Day): string {
  const words = { begun: 'Begun', won: 'Won', solved: 'Solved', lost: 'Lost' };
  return standing === 'won' || standing === 'solved'
    ? `${words[standing]} in ${guesses ?? 0}`
    : words[standing];
}
