<!-- @component The water in its wooden frame, with its coordinates. It is as large as the room allows. -->
<script lang="ts" module>
  /** The width of the frame's lettered side and of its plain one together, in tiles. */
  const RIM = 0.8;

  /** The width over the height of a board in its frame. */
  export function shapeOf({ width, height }: { width: number; height: number }): number {
    return Math.max(0.7, (width + RIM) / (height + RIM));
  }
</script>

<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Chart } from '../../pkg/parlour';

  interface Props {
    chart: Chart;
    /** Whether it is too small for coordinates. */
    isSmall?: boolean;
    children: Snippet;
  }
  const { chart, isSmall = false, children }: Props = $props();
</script>

<div class="fit">
  <div
    class={['frame', { small: isSmall }]}
    style:--width={chart.width}
    style:--height={chart.height}
    style:--rim={RIM}
  >
    {#if !isSmall}
      <div class="letters" aria-hidden="true">
        {#each chart.tiles.slice(0, chart.width) as tile (tile.name)}<span>
            {tile.name[0]}
          </span>{/each}
      </div>
      <div class="numbers" aria-hidden="true">
        {#each { length: chart.height }, row (row)}<span>{row + 1}</span>{/each}
      </div>
    {/if}
    <div class="water" data-takes-focus>{@render children()}</div>
  </div>
</div>

<style>
  .frame {
    --tile: min(
      100cqw / (var(--width) + var(--rim)),
      100cqh / (var(--height) + var(--rim)),
      7.5rem
    );
    --edge: calc(var(--tile) * 0.58);
    display: grid;
    grid-template: var(--edge) auto / var(--edge) auto;
    padding: 0 calc(var(--tile) * 0.22) calc(var(--tile) * 0.22) 0;
    border-radius: calc(var(--tile) * 0.36);
    background: var(--walnut) #4d2e18;
    box-shadow:
      inset 0 1px 0 #ffffff38,
      inset 0 -2px 0 #0005,
      0 10px 26px -10px #000b;
    color: var(--ivory);
    font: 600 calc(var(--tile) * 0.33) / 1 var(--display);
    user-select: none;
  }

  .frame.small {
    --edge: calc(var(--tile) * 0.4);
    padding: 0 var(--edge) var(--edge) 0;
  }

  .letters,
  .numbers {
    display: grid;
    grid-auto-columns: 1fr;
    grid-auto-rows: 1fr;
    place-items: center;
  }

  .letters {
    grid-area: 1 / 2;
    grid-auto-flow: column;
  }

  .numbers {
    grid-area: 2 / 1;
  }

  .water {
    position: relative;
    grid-area: 2 / 2;
    width: calc(var(--tile) * var(--width));
    height: calc(var(--tile) * var(--height));
    border-radius: calc(var(--tile) * 0.12);
    background:
      linear-gradient(90deg, #ffffff21 1px, transparent 0) 0 0 / var(--tile) var(--tile),
      linear-gradient(#ffffff21 1px, transparent 0) 0 0 / var(--tile) var(--tile),
      url('./waves.svg') 0 0 / calc(var(--tile) * 3.7),
      radial-gradient(110% 90% at 25% 15%, #1f86ab, #0f5a80 55%, #0a3f61) #0f5a80;
    box-shadow: inset 0 2px 8px #001424aa;
  }

  .water :global(:focus-visible) {
    outline-color: white;
    outline-offset: -2px;
  }
</style>
