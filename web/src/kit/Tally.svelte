<!-- @component The figures of a run of games, and the histogram of its wins. -->
<script lang="ts">
  import type { Tally } from '../../pkg/parlour';
  import Histogram from './Histogram.svelte';

  /** `own` is the moves of a win that is to stand out. */
  const { tally, own }: { tally: Tally; own?: number | null } = $props();
</script>

<dl>
  {#each tally.figures as [name, value] (name)}
    <div>
      <dt>{name}</dt>
      <dd>{value}</dd>
    </div>
  {/each}
</dl>
{#if tally.bars.length > 0}<Histogram bars={tally.bars} caption={tally.caption} {own} />{/if}

<style>
  dl {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: 0 0.25em;
    text-align: center;
  }

  dl div {
    display: flex;
    flex-direction: column-reverse;
  }

  dt {
    color: var(--soft);
    font-size: 0.75em;
  }

  dd {
    font: 600 1.5em/1.15 var(--display);
  }
</style>
