<!-- @component The controls of a turn: the missiles, the coach, and the button that fires. -->
<script lang="ts">
  import type { Chart, TurnView } from '../../pkg/parlour';
  import { keepFocus, shortcuts } from '../core/keys';
  import { capitalised } from '../core/words';
  import Icon from '../kit/Icon.svelte';
  import type { Aiming } from './aiming.svelte';
  import Missile from './Missile.svelte';

  /** How many of the coming missiles show. */
  const COMING = 5;

  interface Props {
    turn: TurnView;
    chart: Chart;
    aiming: Aiming;
    /** Whether the missiles run out, so that their number matters. */
    counts?: boolean;
    canFire?: boolean;
  }
  const { turn, chart, aiming, counts = false, canFire = true }: Props = $props();
  const isVaried = $derived(counts || turn.coming.some((name) => name !== turn.loaded));
  /** Whether the aim covers any tile that is still to be shot. */
  const isAimed = $derived(aiming.footprint.some((place) => chart.tiles[place]?.state === 'open'));
  const label = $derived.by(() => {
    if (aiming.aim === undefined || !isAimed) return 'Pick a tile';
    const verb = aiming.picked.includes(aiming.aim)
      ? 'Drop'
      : aiming.onlyPicks(aiming.aim)
        ? 'Pick'
        : 'Fire at';
    return `${verb} ${chart.tiles[aiming.aim]?.name ?? ''}`;
  });

  /** Fires at the aim. */
  function fire(): void {
    if (aiming.aim !== undefined && canFire) aiming.choose(aiming.aim, true);
  }

  /** Does what a key asks, and tells whether it has a meaning here. */
  function press(key: string): boolean {
    const act = new Map<string, () => unknown>([
      ['m', aiming.toggleHeat],
      ['t', aiming.seekBest],
      ['Enter', fire],
    ]).get(key);
    act?.();
    return act !== undefined;
  }
</script>

<svelte:window onkeydown={shortcuts(press)} />

{#if isVaried}
  <div class="rack card row" role="group" aria-label="Missiles">
    {#key turn.left}<span class="loaded"><Missile name={turn.loaded} /></span>{/key}
    <p class="grow" title={turn.meaning}>
      <strong>{capitalised(turn.loaded)}</strong>
      {#if counts}<span class="soft small">{turn.left} left</span>{/if}
    </p>
    {#if turn.coming.length > 0}<span class="soft small">then</span>{/if}
    {#each turn.coming.slice(0, COMING) as name, place (place)}<Missile {name} />{/each}
  </div>
{/if}
<div class="row">
  <button
    class="button tool"
    aria-pressed={turn.showsHeat}
    onmousedown={keepFocus}
    onclick={aiming.toggleHeat}
  >
    <Icon name="heat" />Odds
  </button>
  <button class="button tool" onmousedown={keepFocus} onclick={aiming.seekBest}>
    <Icon name="star" />Best
  </button>
  <button
    class="button primary grow"
    disabled={!isAimed || !canFire}
    onmousedown={keepFocus}
    onclick={fire}
  >
    {label}
  </button>
</div>

<style>
  .rack {
    --size: clamp(1.15rem, 5.5vw, 1.4rem);
    gap: 0.3rem;
    padding: 0.35rem 0.7rem 0.35rem 0.35rem;
    border-radius: var(--radius);
    box-shadow: none;
  }

  .loaded {
    --size: 2.25rem;
    animation: rise 200ms ease-out;
  }

  p {
    display: grid;
    padding-left: 0.25rem;
    line-height: 1.15;
  }

  .tool {
    flex: none;
    gap: 0.25em;
    padding: 0 0.65em;
    font-size: 0.875rem;
  }

  .primary {
    padding: 0;
  }
</style>
