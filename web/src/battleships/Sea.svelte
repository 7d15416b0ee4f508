<!--
@component A board whose every tile has a name. With `onchoose` its tiles are buttons, of which the
arrows move one aim: a mouse aims by pointing, and a finger by a first tap.
-->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import type { Chart } from '../../pkg/parlour';
  import { ARROWS } from '../core/keys';
  import Frame from './Frame.svelte';
  import { heatNumber, shownChances } from './heat';
  import HeatMap from './HeatMap.svelte';
  import Pieces from './Pieces.svelte';

  /** What a screen reader is told of each state. */
  const STATES = { open: '', miss: 'miss', hit: 'hit', sunk: 'sunk', clear: 'no ship' };

  interface Props extends ComponentProps<typeof Pieces> {
    label: string;
    odds?: number[] | null;

    /** Whether a mouse aims just by pointing. */
    followsMouse?: boolean;
    /** Takes a tile, and whether it was aimed at before this press. */
    onchoose?: (place: number, wasAimed: boolean) => void;
  }
  let {
    label,
    odds,
    isSmall,
    followsMouse = false,
    onchoose,
    aim = $bindable(),
    ...pieces
  }: Props = $props();
  const { chart, best = [], picked = [] } = $derived(pieces);
  const chances = $derived(odds && shownChances(odds, chart.tiles));
  const [width, height] = $derived([chart.width, chart.height]);
  /** The tile that was aimed at last, from which the arrows go on. */
  let last: number | undefined = $state();
  /** The one tile that Tab stops at. */
  const stop = $derived(
    aim ?? last ?? Math.floor(chart.height / 2) * chart.width + Math.floor(chart.width / 2),
  );
  const buttons: (HTMLButtonElement | undefined)[] = $state([]);
  /** Whether the press under way began on a tile that wasn't aimed at. */
  let isFirstTap = false;

  // The focus follows the aim, but is never taken from another control.
  $effect(() => {
    if (aim !== undefined) last = aim;
    const isWithin = buttons.some((button) => button === document.activeElement);
    if (aim !== undefined && isWithin) buttons[aim]?.focus({ preventScroll: true });
  });

  /** Names a tile, with all that shows on it. */
  function nameOf(
    tile: Chart['tiles'][number] | undefined,
    chance: number | undefined,
    role: string,
  ): string {
    const facts = [
      tile?.name,
      tile?.hasShip && 'ship',
      tile && STATES[tile.state],
      tile?.tag,
      chance !== undefined && `${heatNumber(chance)}%`,
      role,
    ];
    return facts.filter(Boolean).join(', ');
  }

  /** Moves the aim with the arrows, if the focus is on the board or on no control. */
  function move(event: KeyboardEvent): void {
    const step = ARROWS[event.key];
    if (!step || !onchoose || event.altKey || document.querySelector('dialog[open]')) return;
    event.preventDefault();
    const within = (at: number, count: number): number => Math.max(0, Math.min(count - 1, at));
    const [across, down] = (aim ?? last) === undefined ? [0, 0] : step;
    const column = within((stop % chart.width) + across, chart.width);
    aim = within(Math.floor(stop / chart.width) + down, chart.height) * chart.width + column;
    buttons[aim]?.focus();
  }

  /** Notes how a press begins, before the focus moves the aim. */
  function press(event: PointerEvent, place: number): void {
    isFirstTap = aim !== place && !(followsMouse && event.pointerType === 'mouse');
  }

  /** Passes on a press. */
  function choose(place: number): void {
    const wasAimed = !isFirstTap;
    [aim, isFirstTap] = [place, false];
    onchoose?.(place, wasAimed);
  }
</script>

<svelte:window onkeydown={move} />

<Frame {chart} {isSmall}>
  {#if chances}<HeatMap columns={width} {chances} />{/if}
  <div class="tiles" role={onchoose ? 'grid' : 'table'} aria-label={label}>
    {#each { length: height }, row (row)}
      <div role="row">
        {#each { length: width }, column (column)}
          {const place = $derived(row * width + column)}
          {const tile = $derived(chart.tiles[place])}
          {const chance = $derived(chances?.[place])}
          {const role = $derived(
            picked.includes(place) ? 'picked' : best.includes(place) ? 'best' : '',
          )}
          {const name = $derived(nameOf(tile, chance, role))}
          {const isStop = $derived(place === stop)}
          <div role={onchoose ? 'gridcell' : 'cell'} aria-label={onchoose ? undefined : name}>
            {#if onchoose}
              <button
                bind:this={buttons[place]}
                tabindex={isStop ? 0 : -1}
                aria-label={name}
                onfocus={() => (aim = place)}
                onpointermove={(event) =>
                  followsMouse && event.pointerType === 'mouse' && (aim = place)}
                onpointerdown={(event) => press(event, place)}
                onkeydown={() => (isFirstTap = false)}
                onclick={() => choose(place)}
              ></button>
            {/if}
          </div>
        {/each}
      </div>
    {/each}
  </div>
  <Pieces {aim} {isSmall} {...pieces} />
</Frame>

<style>
  .tiles {
    position: relative;
  }

  [role='row'] {
    display: flex;
    height: var(--tile);
  }

  [role='row'] > div {
    width: var(--tile);
  }

  button {
    display: block;
    width: 100%;
    height: 100%;
    border-radius: 14%;
    cursor: crosshair;
  }
</style>
