<!-- @component How many wins took each number of moves. -->
<script lang="ts">
  import type { Bar } from '../../pkg/parlour';
  import { capitalised } from '../core/words';

  interface Props {
    bars: Bar[];
    caption: string;
    /** The moves of a win that is to stand out. */
    own?: number | null;
  }
  const { bars, caption, own }: Props = $props();
  const tallest = $derived(Math.max(...bars.map((bar) => bar.wins)));
  const spoken = $derived(
    bars
      .filter((bar) => bar.wins > 0)
      .map(
        ({ labels: [from, to], wins }) => `${wins} in ${from === to ? from : `${from} to ${to}`}`,
      ),
  );
</script>

<figure>
  <div class="columns" role="img" aria-label="{capitalised(caption)}: {spoken.join(', ')}">
    {#each bars as { from, to, labels, wins } (from)}
      <div>
        <b>{wins || ''}</b>
        <i
          class={{ none: wins === 0, own: own && from <= own && own <= to }}
          style:--share={wins / tallest}
        ></i>
        <span class="soft">{labels[0]}</span>
      </div>
    {/each}
  </div>
  <figcaption class="soft">{capitalised(caption)}</figcaption>
</figure>

<style>
  figure {
    font-size: min(0.75em, 4.6vw);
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
    height: calc(3px + var(--tallest, 4rem) * var(--share));
    border-radius: 5px 5px 0 0;
    background: var(--accent);
  }

  .own {
    background: var(--luck);
  }

  .none {
    background: var(--line);
  }
</style>
