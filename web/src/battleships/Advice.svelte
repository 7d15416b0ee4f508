<!-- @component The advisor's best target, or that it is still counting, or why it can't. -->
<script lang="ts">
  import type { AdviceView, Chart } from '../../pkg/parlour';
  import Working from '../kit/Working.svelte';
  import { wordedBest } from './words';

  const { advice, chart }: { advice: AdviceView | null | undefined; chart: Chart } = $props();
</script>

{#if advice?.state === 'counting'}
  <Working label="Counting" />
{:else if advice?.state === 'failed'}
  <p class="bad">{advice.reason}</p>
{:else if advice}
  <p>{wordedBest(advice.best, chart)}</p>
{/if}
