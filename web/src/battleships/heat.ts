// The colours and the numbers of a heat map.

/** The ramp from no chance to the highest, which gets lighter all the way. */
const RAMP = [
  [12, 52, 84],
  [84, 62, 128],
  [190, 72, 96],
  [246, 142, 56],
  [255, 226, 122],
] as const;
/** How far along the ramp black reads better than white. */
const PALE = 0.535;

/** The ramp as a CSS gradient, for a legend. */
export const GRADIENT = `linear-gradient(90deg, ${RAMP.map((rgb) => `rgb(${rgb.join(' ')})`).join()})`;

/** The background and the text of a tile whose chance is a `share` of the highest. */
export function heatColours(share: number): [background: string, text: string] {
  const along = Math.min(share, 1) * (RAMP.length - 1);
  const step = Math.min(Math.floor(along), RAMP.length - 2);
  const [from, to] = [RAMP[step] ?? RAMP[0], RAMP[step + 1] ?? RAMP[0]];
  const mixed = from.map((level, part) =>
    Math.round(level + (along - step) * ((to[part] ?? 0) - level)),
  );
  return [`rgb(${mixed.join(' ')})`, share < PALE ? '#fff' : '#000'];
}

/** A chance in percent. Only a certainty reads 100, and only no chance at all reads 0. */
export function heatNumber(chance: number): string {
  if (chance > 0 && chance < 0.005) return '<1';
  return String(chance > 1 - 1e-9 ? 100 : Math.min(99, Math.round(100 * chance)));
}

/** The chance on each tile that is still to be shot. The others show none. */
export function shownChances(heat: number[], tiles: { state: string }[]): (number | undefined)[] {
  return heat.map((chance, place) => (tiles[place]?.state === 'open' ? chance : undefined));
}

/** The highest of the chances that show. */
export function hottest(chances: (number | undefined)[]): number {
  return Math.max(0, ...chances.map((chance) => chance ?? 0));
}
