<!-- @component A fleet in small, with its sunk ships struck out. -->
<script lang="ts">
  import type { ShipView } from '../../pkg/parlour';

  interface Props {
    ships: Pick<ShipView, 'name' | 'length' | 'isSunk' | 'state'>[];
    label: string;
  }
  const { ships, label }: Props = $props();
</script>

<ul aria-label={label}>
  <li class="label soft" aria-hidden="true">{label}</li>
  {#each ships as { name, length, isSunk, state }, place (place)}
    <li class={['ship', { sunk: isSunk }]} title={name}>
      {#each { length }, tile (tile)}<i></i>{/each}
      <span class="spoken">{name}, {length} long, {state}</span>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0.3em 0.4em;
    padding-inline: 2px;
    font-size: min(1rem, 3.5vmin);
  }

  .label {
    font-size: min(0.75rem, 4.2vmin);
    line-height: 1;
  }

  .ship {
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.3em;
    height: 1em;
    padding: 0 0.7em 0 0.35em;
    border-radius: 0.4em 1.1em 1.1em 0.4em / 0.5em;
    background: var(--soft);
    transition: background-color 400ms;
  }

  i {
    width: 0.35em;
    height: 0.35em;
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
