<!-- @component A ship from above, inside an SVG: 100 units to a tile, lying across with its bow to the right. -->
<script lang="ts">
  /** The least length of a ship that carries aircraft. */
  const CARRIER = 5;

  const { length, isSunk = false }: { length: number; isSunk?: boolean } = $props();
  const end = $derived(100 * length);
  const bow = $derived(Math.min(85, 42 * length));
  const hull = $derived(
    `M26 17H${end - bow}Q${end - 22} 19 ${end - 4} 50Q${end - 22} 81 ${end - bow} 83H26Q7 81 7 50T26 17Z`,
  );
  const deck = $derived(
    `M28 25H${end - bow}Q${end - 32} 27 ${end - 16} 50Q${end - 32} 73 ${end - bow} 75H28Q15 74 15 50T28 25Z`,
  );
  /** Where the bridge stands. */
  const middle = $derived(length === 2 ? 70 : length === 1 ? 46 : 150);
  /** Where each turret stands, and which way it points. */
  const turrets = $derived(
    [
      [50, -1],
      [250, 1],
      [322, 1],
    ]
      .slice(0, length - 1)
      .map(([x = 0, way = 1]) => (length === 2 ? [135, 1] : [Math.min(x, end - 72), way])),
  );
</script>

<g class={{ sunk: isSunk }}>
  <path class="shadow" d={hull} />
  <path class="hull" d={hull} />
  <path class="deck" d={deck} />
  {#if length >= CARRIER}
    <rect class="runway" x="26" y="36" width={end - 90} height="34" rx="5" />
    <path class="stripe" d="M40 53H{end - 76}" />
    <rect class="house" x={end / 2 - 40} y="19" width="74" height="19" rx="6" />
  {:else}
    {const half = $derived(length === 1 ? 17 : 34)}
    <rect class="house" x={middle - half} y="34" width={2 * half} height="32" rx="9" />
    <circle class="funnel" cx={middle - half / 3} cy="50" r="8" />
    {#each turrets as [x, way] (x)}
      <g transform="translate({x} 50) scale({way} 1)">
        <path class="barrel" d="M0 -5h30M0 5h30" />
        <circle class="house" r="14" />
      </g>
    {/each}
  {/if}
</g>

<style>
  g:first-child {
    --hull: #e3e9ec;
    --deck: #9fb0ba;
    --dark: #2c3b45;
  }

  g.sunk {
    --hull: #6c7078;
    --deck: #3c4048;
    --dark: #15181d;
  }

  .shadow {
    fill: #02131f66;
    translate: 3px 6px;
  }

  .hull,
  .house {
    fill: var(--hull);
    stroke: var(--dark);
    stroke-width: 3;
  }

  .deck {
    fill: var(--deck);
  }

  .funnel,
  .runway {
    fill: var(--dark);
  }

  .runway {
    opacity: 0.7;
  }

  .stripe {
    stroke: var(--hull);
    stroke-width: 3;
    stroke-dasharray: 18 12;
  }

  .barrel {
    stroke: var(--dark);
    stroke-width: 5;
    stroke-linecap: round;
  }
</style>
