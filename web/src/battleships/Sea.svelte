<!--
@component A board whose every tile has a name. With `onchoose` its tiles are buttons, of which the
arrows move one aim: a mouse aims by pointing, and a finger by a first tap.
-->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import { ARROWS } from '../core/keys';
  import Frame from './Frame.svelte';
  import { heatColours, heatNumber, hottest } from './heat';
  import Pieces from './Pieces.svelte';

  /** What a screen reader is told of each state. */
  const STATES = { open: '', miss: 'miss', hit: 'hit', sunk: 'sunk', clear: 'no ship' };

  interface Props extends ComponentProps<typeof Pieces> {
    label: string;
    odds?: number[] | null;
    /** Whether new odds are on their way. The last ones stay until then, so that nothing flickers. */
    isCounting?: boolean;
    isSmall?: boolean;
    /** Whether a mouse aims just by pointing. */
    followsMouse?: boolean;
    /** Takes a tile, and whether it was aimed at before this press. */
    onchoose?: (place: number, wasAimed: boolean) => void;
  }
  let {
    label,
    odds,
    isCounting = false,
    isSmall,
    followsMouse = false,
    onchoose,
    aim = $bindable(),
    ...pieces
  }: Props = $props();
  const { chart, best = [], picked = [] } = $derived(pieces);
  let lastOdds: typeof odds;
  const heat = $derived.by(() => {
    if (odds || !isCounting) lastOdds = odds;
    return lastOdds;
  });
  const highest = $derived(heat ? hottest(heat, chart.tiles) : 0);
  /** The one tile that Tab stops at. */
  const stop = $derived(
    aim ?? Math.floor(chart.height / 2) * chart.width + Math.floor(chart.width / 2),
  );
  const buttons: (HTMLButtonElement | undefined)[] = $state([]);
  /** Whether the press under way began on a tile that wasn't aimed at. */
  let isFirstTap = false;

  // The focus follows the aim, but is never taken from another control.
  $effect(() => {
    const isWithin = buttons.some((button) => button === document.activeElement);
    if (aim !== undefined && isWithin) buttons[aim]?.focus({ preventScroll: true });
  });

  /** The chance on a tile, if it shows one. */
  function chanceAt(place: number): number | undefined {
    return chart.tiles[place]?.state === 'open' ? heat?.[place] : undefined;
  }

  /** Names a tile, with all that shows on it. */
  function nameOf(place: number): string {
    const [tile, chance] = [chart.tiles[place], chanceAt(place)];
    const facts = [
      tile?.name,
      tile?.hasShip && 'ship',
      tile && STATES[tile.state],
      tile?.tag,
      chance !== undefined && `${heatNumber(chance)}%`,
      picked.includes(place) && 'picked',
      best.includes(place) && 'best',
    ];
    return facts.filter(Boolean).join(', ');
  }

  /** Moves the aim with the arrows, if the focus is on the board or on no control. */
  function move(event: KeyboardEvent): void {
    const step = ARROWS[event.key];
    if (!step || !onchoose || event.altKey || document.querySelector('dialog[open]')) return;
    event.preventDefault();
    const within = (at: number, count: number): number => Math.max(0, Math.min(count - 1, at));
    const [across, down] = aim === undefined ? [0, 0] : step;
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
  <div class={{ counting: heat && !odds }} role={onchoose ? 'grid' : 'table'} aria-label={label}>
    {#each { length: chart.height }, row (row)}
      <div role="row">
        {#each { length: chart.width }, column (column)}
          {const place = $derived(row * chart.width + column)}
          {const chance = $derived(chanceAt(place))}
          {const colours = $derived(
            chance === undefined ? undefined : heatColours(chance / (highest || 1)),
          )}
          {const number = $derived(chance === undefined ? '' : heatNumber(chance))}
          <div
            role={onchoose ? 'gridcell' : 'cell'}
            aria-label={onchoose ? undefined : nameOf(place)}
          >
            {#if onchoose}
              <button
                bind:this={buttons[place]}
                class="tile"
                style:background-color={colours?.[0]}
                style:color={colours?.[1]}
                tabindex={place === stop ? 0 : -1}
                aria-label={nameOf(place)}
                onfocus={() => (aim = place)}
                onpointermove={(event) =>
                  followsMouse && event.pointerType === 'mouse' && (aim = place)}
                onpointerdown={(event) => press(event, place)}
                onkeydown={() => (isFirstTap = false)}
                onclick={() => choose(place)}
              >
                {number}
              </button>
            {:else}
              <span class="tile" style:background-color={colours?.[0]} style:color={colours?.[1]}>
                {number}
              </span>
            {/if}
          </div>
        {/each}
      </div>
    {/each}
  </div>
  <Pieces {aim} {...pieces} />
</Frame>

<style>
  /* Nested grids would take three times as long to lay out. */
  [role='row'] {
    display: flex;
    height: var(--tile);
  }

  .counting {
    animation: fade 150ms 250ms forwards;
  }

  @keyframes fade {
    to {
      opacity: 0.55;
    }
  }

  .tile {
    contain: strict;
    display: block;
    width: var(--tile);
    height: var(--tile);
    border: 1px solid transparent;
    border-radius: 14%;
    background-clip: padding-box;
    text-align: center;
    font:
      600 calc(var(--tile) * 0.38) / calc(var(--tile) - 2px) Figtree,
      sans-serif;
  }

  button {
    cursor: crosshair;
  }
</style>
