// A solitaire's fleet, as the list of ships takes it.

import type { Sheet, ShipView } from '../../pkg/parlour';

/** The ships of a `sheet`, with those that are found struck out. */
export function shipsOf(sheet: Sheet): Pick<ShipView, 'name' | 'length' | 'isSunk' | 'state'>[] {
  return sheet.fleet.map(([length, isSunk]) => ({
    name: 'A ship',
    length,
    isSunk,
    state: isSunk ? 'found' : 'to find',
  }));
}
