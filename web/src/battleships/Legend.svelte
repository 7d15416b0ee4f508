<!-- @component What the heat map's colours mean, and what its odds rest on. It stays while they are
counted, so that the board keeps its place. -->
<script lang="ts">
  import type { AdviceView, Chart } from '../../pkg/parlour';
  import { GRADIENT, heatNumber, hottest, shownChances } from './heat';

  const {
    heat,
    chart,
    advice,
  }: { heat: number[] | null; chart: Chart; advice?: AdviceView | null } = $props();
</script>

<div class="legend soft">
  <p class="row">
    Chance of a ship: 0 <i style:background={GRADIENT}></i>
    <span>{heat ? `${heatNumber(hottest(shownChances(heat, chart.tiles)))}%` : '…'}</span>
  </p>
  {#if advice}<p class="basis">{advice.basis}</p>{/if}
</div>

<style>
  .legend {
    display: grid;
    justify-items: center;
    font-size: min(0.75rem, 4.2vmin);
    text-align: center;
    line-height: 1.3;
  }

  .row {
    justify-content: center;
    width: 100%;
    white-space: nowrap;
  }

  i {
    flex: 0 1 8em;
    min-width: 0;
    height: 0.7em;
    border-radius: 1rem;
  }

  span {
    min-width: 2.4em;
  }

  .basis {
    min-height: 1.3em;
  }
</style>
