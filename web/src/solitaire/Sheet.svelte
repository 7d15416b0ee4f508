<!--
@component A solitaire's grid with its totals, as large as the room allows. A place is a column and a
row, and the totals are in the column and the row after the last.
-->
<script lang="ts" module>
  import type { Sheet } from '../../pkg/parlour';

  /** A column and a row. */
  export type Place = readonly [number, number];

  /** The width of the coordinates, the totals and the rim together, in tiles. */
  const RIM = 1.75;

  /** The width over the height of a grid in its frame. */
  export function shapeOf({ width, height }: Sheet): number {
    return Math.max(0.7, (width + RIM) / (height + RIM));
  }
</script>

<script lang="ts">
  import { on } from 'svelte/events';
  import { ARROWS } from '../core/keys';
  import Part from './Part.svelte';

  interface Props {
    sheet: Sheet;
    /** The place that has the keyboard, and whether that is to show without the focus too. */
    cursor: Place;
    showsCursor?: boolean;
    onmove: (step: Place) => void;
    /** Takes a press on a tile or a total, and whether it is of a mouse's other button. */
    onpress: (place: Place, isOther: boolean) => void;
    /** Takes each further tile that a press is dragged over. */
    ondrag?: (place: Place) => void;
  }
  const { sheet, cursor, showsCursor = false, onmove, onpress, ondrag }: Props = $props();
  const { width, height, tiles, totals } = $derived(sheet);
  let grid: HTMLElement;
  /** The tile that a drag has got to, while one is under way. */
  let dragged: Place | undefined;

  // The focus follows the cursor, but is never taken from another control.
  $effect(() => {
    const stop = grid.querySelector<HTMLElement>(`[data-place="${cursor.join()}"]`);
    if (grid.contains(document.activeElement)) stop?.focus({ preventScroll: true });
  });

  // Chromium takes a quick stroke for a fling unless it is claimed, and then drops the next tap.
  $effect(() => on(grid, 'touchmove', (it) => dragged && it.preventDefault(), { passive: false }));

  /** Moves the cursor with the arrows. */
  function move(event: KeyboardEvent): void {
    const step = ARROWS[event.key];
    if (!step || event.altKey || document.querySelector('dialog[open]')) return;
    event.preventDefault();
    grid.querySelector<HTMLElement>('[tabindex="0"]')?.focus({ preventScroll: true });
    onmove(step);
  }

  /** Starts a stroke on a tile, unless the page has only just changed under the finger. */
  function start(event: PointerEvent, place: Place): void {
    if (!event.isPrimary || grid.closest('[data-settling]')) return;
    dragged = place;
    onpress(place, event.button !== 0);
  }

  /** Follows a stroke tile by tile, so that a quick one skips none. */
  function follow(event: PointerEvent): void {
    if (!dragged || !event.isPrimary) return;
    const { left, top, width: span } = grid.getBoundingClientRect();
    const at = (offset: number, count: number): number =>
      Math.max(0, Math.min(count - 1, Math.floor((offset * (width + 1)) / span)));
    const [column, row] = [at(event.clientX - left, width), at(event.clientY - top, height)];
    while (dragged[0] !== column || dragged[1] !== row) {
      dragged = [
        dragged[0] + Math.sign(column - dragged[0]),
        dragged[1] + Math.sign(row - dragged[1]),
      ];
      ondrag?.(dragged);
    }
  }

  /** Ends a stroke. */
  function stop(): void {
    dragged = undefined;
  }
</script>

<svelte:window onkeydown={move} onpointermove={follow} onpointerup={stop} onpointercancel={stop} />

{#snippet cell(column: number, row: number)}
  {const tile = $derived(column < width && row < height ? tiles[row * width + column] : undefined)}
  {const total = $derived(tile ? undefined : totals[row < height ? row : height + column])}
  {const isStop = $derived(cursor[0] === column && cursor[1] === row)}
  <div role="gridcell">
    <button
      class={[
        total ? ['total', total.state] : 'tile',
        {
          sea: tile?.sign === '~',
          shown: tile?.isShown,
          wrong: tile?.isWrong,
          hinted: tile?.isHinted,
        },
        { cursor: showsCursor && isStop },
      ]}
      data-place="{column},{row}"
      tabindex={isStop ? 0 : -1}
      aria-label={(tile ?? total)?.label}
      onpointerdown={(event) => tile && start(event, [column, row])}
      oncontextmenu={(event) => event.preventDefault()}
      onclick={(event) => (total || event.detail === 0) && onpress([column, row], false)}
    >
      {#if tile}<Part sign={tile.sign} />{:else}{total?.text}{/if}
    </button>
  </div>
{/snippet}

<div class="fit">
  <div class="frame" style:--width={width} style:--height={height} style:--rim={RIM}>
    <div class="letters" aria-hidden="true">
      {#each sheet.letters as letter (letter)}<span>{letter}</span>{/each}
    </div>
    <div class="numbers" aria-hidden="true">
      {#each { length: height }, row (row)}<span>{row + 1}</span>{/each}
    </div>
    <div bind:this={grid} class="water" role="grid" aria-label="The grid and its totals">
      {#each { length: height + 1 }, row (row)}
        <div role="row">
          {#each { length: row < height ? width + 1 : width }, column (column)}
            {@render cell(column, row)}
          {/each}
        </div>
      {/each}
    </div>
  </div>
</div>

<style>
  .frame {
    --tile: min(
      100cqw / (var(--width) + var(--rim)),
      100cqh / (var(--height) + var(--rim)),
      5.5rem
    );
    --edge: calc(var(--tile) * 0.65);
    display: grid;
    grid-template: var(--edge) auto / var(--edge) auto;
    padding: 0 calc(var(--tile) * 0.1) calc(var(--tile) * 0.1) 0;
    border-radius: calc(var(--tile) * 0.36);
    background: var(--walnut) #4d2e18;
    box-shadow:
      inset 0 1px 0 #ffffff38,
      0 10px 26px -10px #000b;
    color: var(--ivory);
    font: 600 calc(var(--tile) * 0.38) / 1 var(--display);
    user-select: none;
  }

  .letters,
  .numbers {
    display: grid;
    grid-auto-columns: var(--tile);
    grid-auto-rows: var(--tile);
    place-items: center;
    color: #d9c3a3;
  }

  .letters {
    grid-area: 1 / 2;
    grid-auto-flow: column;
    grid-auto-rows: var(--edge);
  }

  .numbers {
    grid-area: 2 / 1;
    grid-auto-columns: var(--edge);
  }

  .water {
    grid-area: 2 / 2;
  }

  [role='row'] {
    display: flex;
  }

  button {
    position: relative;
    display: block;
    width: var(--tile);
    height: var(--tile);
  }

  button:focus-visible,
  .cursor {
    z-index: 1;
    outline: 3px solid #e8623f;
    outline-offset: -2px;
  }

  .tile {
    --hull: #35495a;
    background: #fbf5e7;
    box-shadow: inset 0 0 0 0.5px #8a7a5e;
    color: #64563f;
    touch-action: none;
  }

  .shown {
    --hull: #10161c;
    background: #e6d8b8;
  }

  .sea {
    background: #9fd2e8;
    color: #17739a;
  }

  .sea.shown {
    background: #5ba9cc;
    color: #082f48;
  }

  .hinted {
    background: #ffdf7e;
    box-shadow: inset 0 0 0 max(1.5px, var(--tile) * 0.05) #a06a0c;
  }

  .sea.hinted {
    background: #9fd2e8;
  }

  .wrong {
    --hull: #a52f1c;
    background: #ffc9bd;
    box-shadow: inset 0 0 0 max(2px, var(--tile) * 0.08) #a52f1c;
    color: #a52f1c;
  }

  .total {
    border-radius: 24%;
    font-size: calc(var(--tile) * 0.58);
  }

  .met {
    color: #b9a184;
    font-size: calc(var(--tile) * 0.46);
    text-decoration: line-through;
  }

  .broken {
    background: #a52f1c;
    color: white;
  }
</style>
