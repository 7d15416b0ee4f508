<!-- @component A fleet in small, with its sunk ships struck out. -->
<script lang="ts">
  import type { ShipView } from '../../pkg/parlour';

  const { ships, label }: { ships: ShipView[]; label: string } = $props();
</script>

<ul aria-label={label}>
  {#each ships as { name, length, isSunk }, place (place)}
    <li class={{ sunk: isSunk }} title={name}>
      {#each { length }, tile (tile)}<i></i>{/each}
      <span class="spoken">{name}, {length} long, {isSunk ? 'sunk' : 'afloat'}</span>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    justify-content: var(--justify, center);
    gap: 0.3rem 0.4rem;
  }

  li {
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.3rem;
    height: 1rem;
    padding: 0 0.7rem 0 0.35rem;
    border-radius: 0.4rem 1.1rem 1.1rem 0.4rem / 0.5rem;
    background: var(--soft);
    transition: background-color 400ms;
  }

  i {
    width: 0.35rem;
    height: 0.35rem;
    border-radius: 50%;
    background: var(--paper);
  }

  .sunk {
    background: var(--line);
  }

  .sunk::after {
    content: '';
    position: absolute;
    inset: calc(50% - 1px) -2px;
    background: var(--bad);
    rotate: -7deg;
  }
</style>
