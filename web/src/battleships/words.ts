// Wording shots and advice.

import type { AdviceView, Chart, WatersView } from '../../pkg/parlour';
import { counted } from '../core/words';

/** Words what the latest move did, as in `B4 sank Destroyer!`. */
export function lastShot({ last, fleet }: WatersView): string {
  if (!last) return '';
  const shot = last.target ?? `A volley of ${last.tiles.length}`;
  if (last.sank.length > 0) return `${shot} sank ${last.sank.join(' and ')}!`;
  if (last.hits === 0) return `${shot} missed.`;
  if (last.tiles.length > 1) return `${shot} hit ${counted(last.hits, 'tile')}!`;
  const struck = fleet.find((ship) => last.struck.includes(ship.tag));
  return struck ? `${shot} hit ${struck.name}!` : `${shot} is a hit!`;
}

/** The best tiles, once they are known. */
export function bestOf(advice: AdviceView | null | undefined): number[] {
  return advice?.state === 'ready' ? advice.best : [];
}

/** Names the best target or volley, if there is one. */
export function wordedBest(best: number[], chart: Chart): string {
  const names = best.map((place) => chart.tiles[place]?.name).join(' ');
  return names && `Best ${best.length > 1 ? 'volley' : 'target'}: ${names}`;
}
