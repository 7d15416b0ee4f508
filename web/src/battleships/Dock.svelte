<!-- @component A fleet whose ships are dragged into place, and turned by a tap. The keyboard does both too. -->
<script lang="ts">
  import type { Hull, PlacingInput, PlacingView } from '../../pkg/parlour';
  import { ownDrags } from '../core/gestures';
  import { ARROWS } from '../core/keys';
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

  const { view, send }: { view: PlacingView; send: (input: PlacingInput) => Promise<boolean> } =
    $props();
  const { chart, positions, fleet } = $derived(view);
  let drag: Drag | undefined = $state();
  let wasDragged = false;
  let moved: number | undefined = $state();

  /** The position that is nearest to the ship in the hand. */
  const landing = $derived.by(() => {
    const hull = chart.hulls[drag?.ship ?? -1];
    if (!drag?.by || !hull) return undefined;
    const [x, y] = [hull.column + drag.by[0], hull.row + drag.by[1]];
    const distance = (place: number): number =>
      Math.hypot((place % chart.width) - x, Math.floor(place / chart.width) - y);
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

  /** Lets the ship go, into the nearest position. */
  async function drop(): Promise<void> {
    if (drag && landing !== undefined) await send({ slide: [drag.ship, landing] });
    [moved, drag] = [drag?.ship, undefined];
  }

  /** Turns a ship, unless the click only ends a drag. */
  function turn(ship: number): void {
    if (!wasDragged) void send({ turn: ship });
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
      Math.sign((place % chart.width) - x) === across &&
      Math.sign(Math.floor(place / chart.width) - y) === down;
    const next = positions[ship]?.filter(isAhead).at(across + down > 0 ? 0 : -1);
    if (next !== undefined) void send({ slide: [ship, next] });
    moved = ship;
  }
</script>

<Frame {chart}>
  <Pieces chart={{ ...chart, hulls: [] }} footprint={ghost} />
  {#each chart.hulls as hull, ship (ship)}
    {const by = $derived(drag?.ship === ship ? drag.by : undefined)}
    {const [wide, high] = $derived(hull.liesAcross ? [hull.length, 1] : [1, hull.length])}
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

  .held {
    z-index: 1;
    filter: drop-shadow(0 6px 5px #0008);
    transition: none;
    cursor: grabbing;
  }
</style>
