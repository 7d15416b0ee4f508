<!-- @component How many wins took each number of moves. A wide range is gathered into bins. -->
<script lang="ts">
  /** The fewest columns, and the most. */
  const COLUMNS = { fewest: 7, most: 12 };

  const { histogram, moves }: { histogram: [number, number][]; moves: string } = $props();

  const bins = $derived.by(() => {
    const [least, most] = [histogram[0]?.[0] ?? 1, histogram.at(-1)?.[0] ?? 1];
    const width = Math.ceil((most - least + 1) / COLUMNS.most);
    const needed = Math.floor((most - least) / width) + 1;
    const spare = Math.max(0, COLUMNS.fewest - needed);
    const start = Math.max(Math.min(1, least), least - Math.floor(spare / 2) * width);
    return Array.from({ length: needed + spare }, (_, place) => {
      const from = start + place * width;
      const within = histogram.filter(([taken]) => taken >= from && taken < from + width);
      return { from, wins: within.reduce((sum, [, wins]) => sum + wins, 0) };
    });
  });
  const tallest = $derived(Math.max(...bins.map((bin) => bin.wins)));
  const spoken = $derived(histogram.map(([taken, wins]) => `${wins} in ${taken}`).join(', '));
</script>

<figure>
  <div class="columns" role="img" aria-label="Wins by {moves}: {spoken}">
    {#each bins as { from, wins } (from)}
      <div>
        <b>{wins || ''}</b>
        <i class={{ none: wins === 0 }} style:--share={wins / tallest}></i>
        <span class="soft">{from}</span>
      </div>
    {/each}
  </div>
  <figcaption class="soft">Wins, by {moves} taken</figcaption>
</figure>

<style>
  figure {
    font-size: 0.75rem;
    text-align: center;
  }

  .columns {
    display: flex;
    align-items: end;
    gap: 4px;
  }

  .columns div {
    flex: 1;
    display: grid;
    min-width: 0;
  }

  i {
    height: calc(3px + 4rem * var(--share));
    border-radius: 5px 5px 0 0;
    background: var(--accent);
  }

  .none {
    background: var(--line);
  }
</style>
