<!-- @component The controls of a turn: the missiles, the coach, and the button that fires. -->
<script lang="ts">
  import type { Chart, TurnView } from '../../pkg/parlour';
  import { shortcuts } from '../core/keys';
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
  }
  const { turn, chart, aiming, counts = false }: Props = $props();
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
    if (aiming.aim !== undefined) aiming.choose(aiming.aim, true);
  }

  /** Does what a key asks, and tells whether it has a meaning here. */
  function press(key: string): boolean {
    const act = new Map<string, () => unknown>([
      ['m', () => aiming.toggleHeat(false)],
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
    {#if turn.coming.length > 0}<span class="then soft small">then</span>{/if}
    {#each turn.coming.slice(0, COMING) as name, place (place)}<Missile {name} />{/each}
  </div>
{/if}
<div class="row">
  <button class="button tool" aria-pressed={turn.showsHeat} onclick={() => aiming.toggleHeat(true)}>
    <Icon name="heat" />Odds
  </button>
  <button class="button tool" onclick={aiming.seekBest}>
    <Icon name="star" />Best
  </button>
  <button class="button primary grow" disabled={!isAimed || !aiming.canFire} onclick={fire}>
    {label}
  </button>
</div>

<style>
  .rack {
    --size: min(1.4rem, 6.2cqw);
    gap: 1.2cqw;
    padding: 4px 2.5cqw 4px 4px;
    border-radius: var(--radius);
    box-shadow: none;
  }

  .loaded {
    --size: calc(var(--touch) * 0.78);
    animation: rise 200ms ease-out;
  }

  p {
    display: grid;
    padding-left: 2px;
    line-height: 1.15;
    white-space: nowrap;
  }

  .tool {
    flex: none;
    gap: 0.25em;
    font-size: 0.875em;
  }

  @container (width < 230px) {
    .then {
      display: none;
    }
  }
</style>
