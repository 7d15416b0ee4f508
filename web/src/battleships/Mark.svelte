<!-- @component What a shot left on one tile, inside an SVG: 100 units to a tile. Each has its own shape. -->
<script lang="ts">
  import type { TileState } from '../../pkg/parlour';

  /** The outline of a blast. */
  const BLAST =
    'M50 12l9 19 20-9-7 20 18 9-19 8 8 21-21-9-8 19-8-19-21 8 8-20-19-9 19-8-8-21 21 9z';

  interface Props {
    state: TileState;
    /** The ship that a hit named. */
    tag?: string | null;
    /** Whether a wreck's whole hull is drawn under it. */
    isOnHull?: boolean;
  }
  const { state, tag, isOnHull = false }: Props = $props();
</script>

{#if state === 'miss'}
  <circle class="ripple" cx="50" cy="50" r="25" />
  <circle class="foam" cx="50" cy="50" r="11" />
{:else if state === 'hit'}
  <path class="blast" d={BLAST} />
  <circle class="core" cx="50" cy="50" r={tag ? 23 : 13} />
  {#if tag}<text x="50" y="61">{tag}</text>{/if}
{:else if state === 'sunk'}
  {#if !isOnHull}<rect class="wreck" x="10" y="10" width="80" height="80" rx="18" />{/if}
  <path class="cross" d="M37 37l26 26M63 37L37 63" />
{:else if state === 'clear'}
  <path class="wave" d="M28 52q11-13 22 0t22 0" />
{/if}

<style>
  .ripple {
    fill: #ffffff14;
    stroke: #d9f3ff77;
    stroke-width: 4;
  }

  .foam {
    fill: #eaf8ff;
  }

  .blast {
    fill: #ff5a2b;
    stroke: #5c1403;
    stroke-width: 3;
    stroke-linejoin: round;
  }

  .core {
    fill: #ffe27a;
  }

  text {
    fill: #3a1002;
    font-size: 32px;
    font-weight: 800;
    text-anchor: middle;
  }

  .wreck {
    fill: #3c4048;
    stroke: #15181d;
    stroke-width: 3;
  }

  .cross,
  .wave {
    fill: none;
    stroke: #ff8a63;
    stroke-width: 10;
    stroke-linecap: round;
  }

  .wave {
    stroke: #bfe6f7aa;
    stroke-width: 5;
  }
</style>
