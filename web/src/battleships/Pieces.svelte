<!-- @component All that lies on the water: ships, marks, stars and the aim. It lets taps through. -->
<script lang="ts">
  import type { Chart } from '../../pkg/parlour';
  import Mark from './Mark.svelte';
  import Ship from './Ship.svelte';

  interface Props {
    chart: Chart;
    /** The aimed tile, and the tiles that a shot at it would cover. */
    aim?: number;
    footprint?: number[];
    /** The tiles of the latest turn, those picked for a volley, the best ones, and any that can't be. */
    recent?: number[];
    picked?: number[];
    best?: number[];
    wrong?: number[];
    /** Whether its tiles are so small that a hit has to fill one to be seen. */
    isSmall?: boolean;
  }
  const {
    chart,
    aim,
    footprint = [],
    recent = [],
    picked = [],
    best = [],
    wrong = [],
    isSmall = false,
  }: Props = $props();

  /** Moves to a tile. */
  function at(place: number): string {
    return `translate(${100 * (place % chart.width)} ${100 * Math.floor(place / chart.width)})`;
  }
</script>

<svg viewBox="0 0 {100 * chart.width} {100 * chart.height}" aria-hidden="true">
  {#each recent as place (place)}<rect
      class="recent"
      transform={at(place)}
      width="100"
      height="100"
    />{/each}
  {#each chart.hulls as { column, row, length, liesAcross, isSunk } (`${column} ${row}`)}
    <g transform="{at(row * chart.width + column)} {liesAcross ? '' : 'rotate(90 50 50)'}">
      <g class="surfacing"><Ship {length} {isSunk} /></g>
    </g>
  {/each}
  {#each chart.tiles as { state, tag, hasShip }, place (place)}
    {#if state !== 'open'}
      <g transform={at(place)}>
        {#if isSmall && state === 'hit'}<rect
            class="ablaze"
            width="100"
            height="100"
            rx="14"
          />{/if}
        {#if recent.includes(place)}<circle class={['shock', state]} cx="50" cy="50" r="48" />{/if}
        <g class="landing"><Mark {state} {tag} isOnHull={hasShip} /></g>
      </g>
    {/if}
  {/each}
  {#each footprint as place (place)}
    {#each ['edge', 'footprint'] as layer (layer)}
      <rect class={layer} transform={at(place)} x="5" y="5" width="90" height="90" rx="12" />
    {/each}
  {/each}
  {#each wrong as place (place)}
    <rect class="wrong" transform={at(place)} x="5" y="5" width="90" height="90" rx="12" />
  {/each}
  {#each picked as place (place)}
    <path class="picked" transform={at(place)} d="M50 14L86 50 50 86 14 50zM50 34v32M34 50h32" />
  {/each}
  {#if aim !== undefined}
    <g transform={at(aim)}>
      {#each ['under', 'sight'] as layer (layer)}
        <path class={layer} d="M4 30V4h26M70 4h26v26M96 70v26H70M30 96H4V70" />
      {/each}
    </g>
  {/if}
  {#each best as place (place)}
    <path
      class="best"
      transform={at(place)}
      d="M79 0l5 11 12 2-9 8 2 12-10-6-10 6 2-12-9-8 12-2z"
    />
  {/each}
</svg>

<style>
  svg {
    position: absolute;
    inset: 0;
    overflow: visible;
    font-family: Figtree, sans-serif;
    pointer-events: none;
    will-change: transform;
  }

  .recent {
    fill: #ffffff26;
  }

  .ablaze {
    fill: #ff3d14;
  }

  .edge {
    fill: none;
    stroke: #04121c;
    stroke-width: 7;
  }

  .footprint {
    fill: #ffffff30;
    stroke: #fffd;
    stroke-width: 4;
    stroke-dasharray: 10 7;
  }

  .wrong {
    fill: #ff3b2f55;
    stroke: #ffd2ca;
    stroke-width: 8;
  }

  .picked,
  .best {
    fill: #fff;
    stroke: #1b1204;
    stroke-width: 5;
    stroke-linejoin: round;
    stroke-linecap: round;
  }

  .picked {
    fill: var(--brass);
  }

  .under,
  .sight {
    fill: none;
    stroke: #04121c;
    stroke-width: 14;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .sight {
    stroke: #fff;
    stroke-width: 7;
  }

  .landing,
  .shock {
    transform-origin: 50px 50px;
  }

  .landing {
    animation: land 260ms ease-out;
  }

  .shock {
    fill: none;
    stroke: #eaf8ff;
    stroke-width: 6;
    opacity: 0;
    animation: spread 520ms ease-out;
  }

  .shock:is(.hit, .sunk) {
    fill: #ffb24d;
    stroke: #ffe27a;
  }

  .surfacing {
    animation: surface 450ms ease-out;
  }

  @keyframes land {
    from {
      transform: scale(0.2);
    }

    60% {
      transform: scale(1.25);
    }
  }

  @keyframes spread {
    from {
      transform: scale(0.2);
      opacity: 1;
    }

    to {
      transform: scale(1.7);
    }
  }

  @keyframes surface {
    from {
      opacity: 0;
    }
  }
</style>
