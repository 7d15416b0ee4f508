<!-- @component The player's own ships in small, with a blast on each tile that is hit. -->
<script lang="ts">
  import type { ShipView } from '../../pkg/parlour';

  const { ships }: { ships: ShipView[] } = $props();

  const hits = $derived(ships.reduce((sum, ship) => sum + ship.hits, 0));
  const tiles = $derived(ships.reduce((sum, ship) => sum + ship.length, 0));
</script>

<div role="img" aria-label="Your fleet: {hits} of {tiles} tiles hit">
  {#each ships as { length, hits, isSunk }, place (place)}
    <span class={{ sunk: isSunk }}>
      {#each { length }, tile (tile)}<i class={{ hit: tile < hits }}></i>{/each}
    </span>
  {/each}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    justify-content: var(--justify, start);
    gap: 0.25em 0.35em;
    margin-top: 0.15em;
    font-size: min(1rem, 3.5vmin);
  }

  span {
    display: flex;
    align-items: center;
    height: 1em;
    padding: 0 0.45em 0 0.15em;
    border-radius: 0.4em 1.1em 1.1em 0.4em / 0.5em;
    background: #66717a;
  }

  .sunk {
    background: #2a2d33;
  }

  i {
    width: 0.35em;
    height: 0.35em;
    margin: 0.17em;
    border-radius: 50%;
    background: #e8edf0;
  }

  .hit {
    border-radius: 0;
    background: #ffe27a;
    outline: 0.17em solid #ff5a2b;
    rotate: 45deg;
  }
</style>
