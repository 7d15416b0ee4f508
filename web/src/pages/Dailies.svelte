<!-- @component Today's puzzles, and how each stands. -->
<script lang="ts">
  import type { DailyOffer } from '../../pkg/parlour';
  import { address } from '../core/router.svelte';
  import { dated } from '../core/words';
  import Icon from '../kit/Icon.svelte';
  import Peg from '../mastermind/Peg.svelte';

  /** The pegs that stand for each series. */
  const EMBLEMS: Partial<Record<string, number[]>> = {
    boxed: [0, 3, 2, 1],
    'bulls-and-cows': [5, 6, 7, 9],
    brief: [4, 0, 5, 3, 1, 2],
    riddle: [3, 3, 3],
    solitaire: [2, 8, 8, 2],
  };

  const { dailies }: { dailies: DailyOffer[] } = $props();
  const today = $derived(dailies[0]?.day.date ?? '');
</script>

<section class="stack" aria-labelledby="today">
  <div class="row wrap">
    <h2 id="today">Today's puzzles</h2>
    <p class="date soft small grow">{dated(today, { day: 'numeric', month: 'short' })}</p>
    <a class="button slim quiet" href="#/archive"><Icon name="calendar" />Archive</a>
  </div>
  <ul>
    {#each dailies as { series, name, size, day, streak } (series)}
      <li>
        <a class="card" href={address('daily', day.options)}>
          <span class="emblem" aria-hidden="true">
            {#each EMBLEMS[series] ?? [] as kind, place (place)}<Peg {kind} />{/each}
          </span>
          <strong>{name}</strong>
          <span class="size soft">{size}</span>
          <span class={['state', day.standing === 'won' ? 'good' : 'soft']}>
            {day.state}
            {#if streak}
              <span class="streak">
                <Icon name="heat" /><span class="spoken">Streak:</span>{streak}
              </span>
            {/if}
          </span>
        </a>
      </li>
    {/each}
  </ul>
</section>

<style>
  section {
    gap: 0.375rem;
  }

  .date {
    padding-top: 0.2em;
  }

  .row .button {
    margin-right: -0.4rem;
  }

  ul {
    display: flex;
    flex-wrap: wrap;
    gap: clamp(0.5rem, 2vw, 1.25rem);
  }

  /* Three to a line on a phone, which keeps the codes together. */
  li {
    flex: 1 1 max(5.25rem, min(27%, 7rem));
  }

  .card {
    display: grid;
    grid-template-rows: auto auto 1fr auto;
    place-items: center;
    gap: 0.125rem;
    height: 100%;
    padding: 0.75rem 0.25rem 0.625rem;
    text-align: center;
    text-decoration: none;
    transition: translate 120ms;
  }

  .card:hover {
    translate: 0 -2px;
  }

  .emblem {
    --peg: clamp(0.7rem, 3.4vw, 1.3rem);
    display: flex;
    gap: 2px;
    margin-bottom: 0.25rem;
  }

  strong {
    font: 600 clamp(0.8rem, 3.7vw, 1.15rem) / 1.25 var(--display);
  }

  .size {
    align-self: start;
    font-size: 0.75rem;
    line-height: 1.2;
    text-wrap: balance;
  }

  .state {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0 0.5em;
    font-size: 0.8125rem;
    font-weight: 600;
  }

  .streak {
    display: flex;
    align-items: center;
  }
</style>
