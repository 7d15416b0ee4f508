<!-- @component A picture of one game, made of its own pieces, with its name over it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Mark from '../battleships/Mark.svelte';
  import Ship from '../battleships/Ship.svelte';
  import Keys from '../mastermind/Keys.svelte';
  import Peg from '../mastermind/Peg.svelte';

  /** A game of Mastermind: each guess, and its two counts. */
  const ROWS = [
    { pegs: [0, 0, 1, 3], exact: 0, partial: 2 },
    { pegs: [3, 2, 4, 0], exact: 2, partial: 1 },
    { pegs: [3, 5, 2, 0], exact: 4, partial: 0 },
  ];
  /** A floor, by the index of each tile's colour, with dots for none. */
  const FLOOR = [
    '....1..22.2',
    '..11.1222..',
    '.1.1133.22.',
    '...13.332.2',
    '..3333.3122',
    '.3..33.11.1',
    '...3.311.1.',
  ];
  const PAINTS: Partial<Record<string, string>> = { 1: '#e8623f', 2: '#5cc2a0', 3: '#f0c830' };

  const { game, children }: { game: string; children: Snippet } = $props();
</script>

<div class={['poster', game]}>
  <div class="picture" aria-hidden="true">
    {#if game === 'Mastermind'}
      {#each ROWS as { pegs, exact, partial } (pegs)}
        <div class="guess">
          {#each pegs as kind, place (place)}<Peg {kind} />{/each}
          <Keys {exact} {partial} length={pegs.length} />
        </div>
      {/each}
    {:else if game === 'Battleships'}
      <svg viewBox="0 0 560 400">
        <g transform="translate(20 40)"><Ship length={4} /></g>
        <g transform="translate(240 250)"><Ship length={3} /></g>
        <g transform="translate(220 40)"><Mark state="hit" /></g>
        <g transform="translate(120 170)"><Mark state="miss" /></g>
        <g transform="translate(440 130)"><Mark state="miss" /></g>
      </svg>
    {:else}
      <svg viewBox="0 0 11 7">
        {#each FLOOR as line, y (y)}
          {#each line as tile, x (x)}
            <rect {x} {y} width="0.88" height="0.88" rx="0.16" fill={PAINTS[tile] ?? '#fff1'} />
          {/each}
        {/each}
        <path d="M3.2 .14l.6 .3-.6 .3.14-.3zM7.14 1.2l.3 .6.3-.6-.3 .14z" fill="#fff" />
      </svg>
    {/if}
  </div>
  <div class="name">{@render children()}</div>
</div>

<style>
  .poster {
    position: relative;
    display: flex;
    align-items: end;
    height: clamp(6.25rem, 16dvh, 9.5rem);
    padding: 0.75rem 1rem;
    overflow: hidden;
    color: var(--ivory);
    font-size: 0.8125rem;
  }

  .Mastermind {
    background: var(--walnut) #4d2e18;
  }

  .Battleships {
    background: linear-gradient(160deg, #17739a, #0c4568) #0c4568;
  }

  .Robots {
    background: linear-gradient(160deg, #39366b, #211f45) #211f45;
  }

  .name {
    position: relative;
    text-shadow: 0 1px 6px #0008;
  }

  .picture {
    container-type: inline-size;
    position: absolute;
    inset: 0.25rem 0.25rem 0.25rem auto;
    display: grid;
    align-content: center;
    gap: 0.4rem;
    width: clamp(0px, 100% - 11rem, 11.5rem);
    rotate: -8deg;
  }

  .guess {
    --peg: 14cqw;
    justify-content: center;
    display: flex;
    align-items: center;
    gap: 2.2cqw;
  }
</style>
