<!-- @component The end of a daily puzzle: the streak, what the wins took, and the wait for the next. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { DailyRecord, Query } from '../../pkg/parlour';
  import { everyMinute } from '../browser/clock';
  import { useParlour } from '../core/parlour';
  import Tally from './Tally.svelte';

  const { daily }: { daily: Query } = $props();
  const parlour = useParlour();
  let record: DailyRecord | undefined = $state.raw();

  onMount(() => {
    void read();
    return everyMinute(read);
  });

  /** Reads the record. */
  async function read(): Promise<void> {
    record = await parlour.tryTo((app) => app.dailyRecord(daily));
  }
</script>

{#if record}
  <section aria-label={record.tally.heading}>
    <p class="strong">{record.next}</p>
    <Tally tally={record.tally} own={record.score} />
  </section>
{/if}

<style>
  section {
    --tallest: clamp(12px, 9dvh - 24px, 4rem);
    display: grid;
    gap: 0.25em;
    padding-inline: 3%;
    font-size: min(1em, 4.2vmin, 5.6cqw);
    text-align: center;
  }
</style>
