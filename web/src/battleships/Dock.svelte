<!-- @component A fleet whose ships are dragged into place, and turned by a tap. The keyboard does both too. -->
<script lang="ts">
  import type { Hull } from '../../pkg/parlour';
  import type { Game } from '../core/game.svelte';
  import { ownDrags } from '../core/gestures';
  import { ARROWS } from '../core/keys';
  import { Optimistic } from '../core/optimistic.svelte';
  import Frame from './Frame.svelte';
  import Pieces from './Pieces.svelte';
  import Ship from './Ship.svelte';

  /** How far a press may wander and still be a tap, in pixels. */
  const SLOP = 6;

  /** A ship in the hand: where the press began, and how many tiles it has been moved. */
  interface Drag {
    ship: number;
    start: [number, number];
    by: [number, number] | undefined;
  }

  const { game }: { game: Game<'placing'> } = $props();
  const { chart, positions, fleet, clash } = $derived(game.view);
  /** Where each ship lies, or will once it is stored. */
  const hulls = new Optimistic(() => chart.hulls);
  let drag: Drag | undefined = $state();
  let wasDragged = false;
  let moved: number | undefined = $state();

  /** The tile that the ship in the hand would start from if it were alone on the board. */
  const wanted = $derived.by(() => {
    const hull = hulls.value[drag?.ship ?? -1];
    if (!drag?.by || !hull) return undefined;
    const [wide, high] = extentOf(hull);
    const within = (at: number, most: number): number =>
      Math.round(Math.max(0, Math.min(most, at)));
    const row = within(hull.row + drag.by[1], chart.height - high);
    return row * chart.width + within(hull.column + drag.by[0], chart.width - wide);
  });
  /** The position that is nearest to that. */
  const landing = $derived.by(() => {
    if (!drag || wanted === undefined) return undefined;
    const [x, y] = tileAt(wanted);
    const distance = (place: number): number =>
      Math.hypot(tileAt(place)[0] - x, tileAt(place)[1] - y);
    return positions[drag.ship]?.toSorted((one, other) => distance(one) - distance(other))[0];
  });
  const ghost = $derived.by(() => {
    const hull = chart.hulls[drag?.ship ?? -1];
    if (landing === undefined || !hull) return [];
    return Array.from(
      { length: hull.length },
      (_, tile) => landing + tile * (hull.liesAcross ? 1 : chart.width),
    );
  });

  /** The column and the row of a tile. */
  function tileAt(place: number): [number, number] {
    return [place % chart.width, Math.floor(place / chart.width)];
  }

  /** How many tiles wide and high a ship is. */
  function extentOf({ length, liesAcross }: Hull): [number, number] {
    return liesAcross ? [length, 1] : [1, length];
  }

  /** Says where a ship lies. */
  function describe(ship: number): string {
    const hull = chart.hulls[ship];
    const from = hull && chart.tiles[hull.row * chart.width + hull.column]?.name;
    return `${fleet[ship]?.name}, ${hull?.length} long, ${hull?.liesAcross ? 'across' : 'down'} from ${from}`;
  }

  /** Takes a ship in hand. */
  function grab(event: PointerEvent & { currentTarget: HTMLElement }, ship: number): void {
    event.currentTarget.setPointerCapture(event.pointerId);
    [drag, wasDragged] = [{ ship, start: [event.clientX, event.clientY], by: undefined }, false];
  }

  /** Moves the ship in the hand. */
  function carry(event: PointerEvent & { currentTarget: HTMLElement }, hull: Hull): void {
    if (!drag) return;
    const tile = event.currentTarget.offsetWidth / (hull.liesAcross ? hull.length : 1);
    const [x, y] = [event.clientX - drag.start[0], event.clientY - drag.start[1]];
    wasDragged ||= Math.hypot(x, y) > SLOP;
    if (wasDragged) drag.by = [x / tile, y / tile];
  }

  /** Lets the ship go into the nearest position, and says why if that isn't where it was dropped. */
  function drop(): void {
    if (drag && landing !== undefined) void slide(drag.ship, landing, landing !== wanted);
    [moved, drag] = [drag?.ship, undefined];
  }

  /** Has a ship start from another tile. */
  async function slide(ship: number, place: number, isDiverted = false): Promise<void> {
    const [sent, [column, row]] = [game.send({ slide: [ship, place] }), tileAt(place)];
    const slid = hulls.value.map((hull, it) => (it === ship ? { ...hull, column, row } : hull));
    hulls.expect(slid, sent);
    if ((await sent) && isDiverted) game.explain(clash);
  }

  /** Turns a ship, unless the click only ends a drag. */
  function turn(ship: number): void {
    if (!wasDragged) void game.send({ turn: ship });
    [moved, wasDragged] = [ship, false];
  }

  /** Slides a ship to its next position in the direction of an arrow. */
  function nudge(event: KeyboardEvent, ship: number, hull: Hull): void {
    const [across, down] = ARROWS[event.key] ?? [0, 0];
    wasDragged = false;
    if (across === down) return;
    event.preventDefault();
    const [x, y] = [hull.column, hull.row];
    const isAhead = (place: number): boolean =>
      Math.sign(tileAt(place)[0] - x) === across && Math.sign(tileAt(place)[1] - y) === down;
    const next = positions[ship]?.filter(isAhead).at(across + down > 0 ? 0 : -1);
    if (next !== undefined) void slide(ship, next);
    moved = ship;
  }
</script>

<Frame {chart}>
  <Pieces chart={{ ...chart, hulls: [] }} footprint={ghost} />
  {#each hulls.value as hull, ship (ship)}
    {const by = $derived(drag?.ship === ship ? drag.by : undefined)}
    {const [wide, high] = $derived(extentOf(hull))}
    <button
      class={{ held: by }}
      style:--x={hull.column + (by?.[0] ?? 0)}
      style:--y={hull.row + (by?.[1] ?? 0)}
      style:--wide={wide}
      style:--high={high}
      aria-label={describe(ship)}
      onpointerdown={(event) => grab(event, ship)}
      onpointermove={(event) => carry(event, hull)}
      onpointerup={drop}
      onpointercancel={() => (drag = undefined)}
      onclick={() => turn(ship)}
      onkeydown={(event) => nudge(event, ship, hull)}
      {@attach ownDrags}
    >
      <svg viewBox="0 0 {100 * wide} {100 * high}" aria-hidden="true">
        <g transform={hull.liesAcross ? undefined : 'rotate(90 50 50)'}>
          <Ship length={hull.length} />
        </g>
      </svg>
    </button>
  {/each}
  <p class="spoken" aria-live="polite">{moved === undefined ? '' : describe(moved)}</p>
</Frame>

<style>
  button {
    position: absolute;
    inset: 0 auto auto 0;
    width: calc(var(--tile) * var(--wide));
    height: calc(var(--tile) * var(--high));
    border-radius: calc(var(--tile) * 0.3);
    /* A ship in the hand stays on the water, so that the page never grows. */
    translate: calc(var(--tile) * clamp(-0.2, var(--x), var(--width) - var(--wide) + 0.2))
      calc(var(--tile) * clamp(-0.2, var(--y), var(--height) - var(--high) + 0.2));
    transition: translate 140ms ease-out;
    cursor: grab;
    touch-action: none;
  }

  /* A thin ship is still a target that a finger can take. */
  button::before {
    content: '';
    position: absolute;
    inset: min(0px, var(--tile) / 2 - 12px);
  }

  .held {
    z-index: 1;
    filter: drop-shadow(0 6px 5px #0008);
    transition: none;
    cursor: grabbing;
  }
</style>
