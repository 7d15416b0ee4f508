<!-- @component What a solitaire's tile shows, by its sign in a puzzle file. It fills a square. -->
<script lang="ts">
  /** The shape of each part of a ship. */
  const SHAPES: Partial<Record<string, string>> = {
    o: 'single',
    '<': 'left',
    '>': 'right',
    '^': 'top',
    v: 'bottom',
    '+': 'middle',
    '#': 'part',
  };
  /** What the other signs show. */
  const TEXTS: Partial<Record<string, string>> = { '~': '≈', '?': '?' };

  const { sign }: { sign: string } = $props();
</script>

{#if SHAPES[sign]}
  <i class={SHAPES[sign]}></i>
{:else if TEXTS[sign]}
  <svg viewBox="0 0 10 10" aria-hidden="true">
    {#if sign === '~'}
      <path d="M2.4 4q1.3-1.3 2.6 0t2.6 0M2.4 6.4q1.3-1.3 2.6 0t2.6 0" />
    {:else}
      <path d="M3.6 3.8a1.4 1.4 0 112.2 1.1q-.8.5-.8 1.1M5 7.5v.1" />
    {/if}
  </svg>
{/if}

<style>
  i {
    position: absolute;
    inset: 9%;
    background: var(--hull, currentColor);
  }

  .single {
    border-radius: 50%;
  }

  .left {
    border-radius: 50% 0 0 50%;
  }

  .right {
    border-radius: 0 50% 50% 0;
  }

  .top {
    border-radius: 50% 50% 0 0;
  }

  .bottom {
    border-radius: 0 0 50% 50%;
  }

  .part {
    inset: 23%;
    border-radius: 14%;
    rotate: 45deg;
  }

  svg {
    position: absolute;
    inset: 0;
    fill: none;
    stroke: currentColor;
    stroke-width: 0.7;
    stroke-linecap: round;
  }
</style>
